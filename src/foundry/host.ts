// Foundry's answer to each of the window's ports.
import { seatsOf } from "../table/save/save.ts";
import type { Session } from "../table/sync/session.ts";
import { Typing } from "../table/sync/typing.ts";
import { DraftBox } from "../window/base/memory.ts";
import { after } from "../window/base/tasks.ts";
import type { Host, Loan } from "../window/host.ts";
import { browsePictures, canBrowse } from "./applications/page/file-picker.ts";
import { showInFront } from "./applications/page/front.ts";
import type { RienNeVaPlusTable } from "./applications/table-frame.ts";
import { broadcast, listen } from "./channel.ts";
import { users } from "./connection.ts";
import { actorAt, isKeeper, sitCommand, writeDetails } from "./data/characters.ts";
import { storedTable } from "./data/table-document.ts";
import { saveRaw } from "./files.ts";
import { SYSTEM_ID, messageId } from "./ids.ts";
import { say } from "./language.ts";
import { inform, notify } from "./notices.ts";
import { foundryPlaysets } from "./playsets/library.ts";
import { drawNow } from "./templates.ts";
import { Games } from "../table/keeping/games.ts";
import { deleteMessagesOf } from "./mirrors/chat.ts";
import { Upkeep } from "./setup/upkeep.ts";

function listenForTyping(session: Session, changed: () => void): Typing {
  const typing = new Typing({ send: broadcast, now: () => Date.now(), after, changed });
  listen((message, sender) => {
    const { save } = session;
    if (save && typeof sender === "string") typing.hear(message, seatsOf(save, sender));
  });
  return typing;
}

/** Dice So Nice shows the dice of the loan's message. */
function diceLanded({ gameId, rev, index }: Loan): Promise<void> | null {
  if (!Reflect.get(game, "dice3d")) return null;
  return new Promise((resolve) => {
    const hook = Hooks.on("diceSoNiceRollComplete", (message) => {
      if (message !== messageId(gameId, rev, index)) return;
      Hooks.off("diceSoNiceRollComplete", hook);
      resolve();
    });
  });
}

function play(src: string): void {
  // Until the first gesture Foundry would queue it, and then play everything at once.
  if (!game.audio.locked) void foundry.audio.AudioHelper.play({ src, volume: 0.8, channel: "interface" }, false);
}

async function changeLanguage(lang: string): Promise<void> {
  await game.settings.set("core", "language", lang);
  foundry.utils.debouncedReload();
}

interface Parts {
  session: Session;
  upkeep: Upkeep;
  memory: Host["memory"];
  /** The frame is made around the window, which is made from the host. */
  frame: () => RienNeVaPlusTable;
  follow: () => void;
}

export function foundryHost({ session, upkeep, memory, frame, follow }: Parts): Host {
  const redraw = (): void => frame().refresh();
  const actorOf = (seat: number): ReturnType<typeof actorAt> =>
    session.save ? actorAt(session.save, seat) : undefined;
  return {
    table: session,
    people: { me: game.user.id, all: users, sitCommand, typing: listenForTyping(session, redraw) },
    language: { t: say(), change: changeLanguage },
    notices: { inform, warn: notify },
    preferences: {
      get: (name) => game.settings.get(SYSTEM_ID, name),
      set: (name, on) => game.settings.set(SYSTEM_ID, name, on),
    },
    memory,
    drafts: new DraftBox(memory.tab, "drafts"),
    assets: { address: (path) => foundry.utils.getRoute(path), play },
    templates: { draw: drawNow },
    frame: {
      redraw,
      follow,
      reload: () => foundry.utils.debouncedReload(),
      download: (name, type, text) => foundry.utils.saveDataToFile(text, type, name),
    },
    games: Object.assign(new Games(session), { deleted: deleteMessagesOf }),
    // Playsets are read on demand, so this is when one turns out to be unreadable.
    playsets: foundryPlaysets(() => {
      redraw();
      upkeep.problems.tell();
    }),
    rescue: { download: () => saveRaw("save", storedTable()), startAfresh: upkeep.startAfresh },
    sheets: {
      has: (seat) => actorOf(seat)?.visible ?? false,
      details(seat) {
        const actor = actorOf(seat);
        return actor && isKeeper(actor)
          ? { text: actor.system.notes, write: (text) => writeDetails(actor, text) }
          : undefined;
      },
      async open(seat) {
        const sheet = actorOf(seat)?.sheet;
        if (sheet instanceof foundry.applications.api.ApplicationV2) await showInFront(sheet, frame());
      },
    },
    pictures: { allowed: canBrowse, browse: (chosen) => browsePictures(frame(), chosen) },
    dice: diceLanded,
  };
}
