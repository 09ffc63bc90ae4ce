// Foundry's answer to each of the window's ports.
import { seatsOf } from "../table/save/save.ts";
import type { Session } from "../table/sync/session.ts";
import { Typing } from "../table/sync/typing.ts";
import { DraftBox } from "../window/base/memory.ts";
import { after } from "../window/base/tasks.ts";
import type { Host, Loan } from "../window/host.ts";
import { browsePictures, canBrowse } from "./applications/page/file-picker.ts";
import { showInFront } from "./applications/page/front.ts";
import { openRules } from "./applications/page/rules.ts";
import type { RienNeVaPlusTable } from "./applications/table-frame.ts";
import { broadcast, listen } from "./channel.ts";
import { users } from "./connection.ts";
import { actorAt, sitCommand } from "./data/characters.ts";
import { storedTable } from "./data/table-document.ts";
import { saveRaw } from "./files.ts";
import { SYSTEM_ID, messageId } from "./ids.ts";
import { say } from "./language.ts";
import { inform, notify } from "./notices.ts";
import { playsets, storePlayset } from "./playsets/library.ts";
import { startAfresh } from "./setup/provision.ts";
import { drawNow } from "./templates.ts";
import { Games } from "../table/keeping/games.ts";
import { deleteMessagesOf } from "./mirrors/chat.ts";
import { asked } from "./data/write-hooks.ts";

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
  memory: Host["memory"];
  /** The frame is made around the window, which is made from the host. */
  frame: () => RienNeVaPlusTable;
  follow: () => void;
}

export function foundryHost({ session, memory, frame, follow }: Parts): Host {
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
    playsets: {
      all: playsets,
      store: storePlayset,
      delete: async (key) => void (await game.journal.get(key)?.delete(asked())),
    },
    rescue: { download: () => saveRaw("save", storedTable()), startAfresh },
    rules: (screen) => openRules(screen.game, screen.stop !== null, frame()),
    sheets: {
      has: (seat) => actorOf(seat)?.visible ?? false,
      async open(seat) {
        const sheet = actorOf(seat)?.sheet;
        if (sheet instanceof foundry.applications.api.ApplicationV2) await showInFront(sheet, frame());
      },
    },
    pictures: { allowed: canBrowse, browse: (chosen) => browsePictures(frame(), chosen) },
    dice: diceLanded,
  };
}
