// The one place where the system's parts are made, and handed to each other.
import { EventWatch } from "../views/api/events.ts";
import { DraftBox, Memory } from "../window/base/memory.ts";
import { start } from "../window/base/tasks.ts";
import { TableWindow } from "../window/table-window.ts";
import { callHooks, offerApi } from "./api.ts";
import { refreshSheets, registerSheet } from "./applications/character/character-sheet.ts";
import { ChatCards } from "./applications/chat-cards.ts";
import { addDirectoryButton, addSidebarButtons, registerKeys } from "./applications/page/launchers.ts";
import { RienNeVaPlusTable } from "./applications/table-frame.ts";
import { connect } from "./connection.ts";
import { CharacterModel } from "./data/character-model.ts";
import "./data/configuration.ts";
import { throwAsBorrower } from "./data/dice.ts";
import { foundryHost } from "./host.ts";
import { SYSTEM_ID } from "./ids.ts";
import { offerLanguages } from "./language.ts";
import { answerProbes } from "./self-check/sender.ts";
import { registerSelfCheck } from "./self-check/window.ts";
import { registerSettings } from "./setup/settings.ts";
import { templatesLoaded } from "./templates.ts";
import { guardStories } from "./setup/guards.ts";
import type { GameFiles } from "../window/host.ts";
import { Session } from "../table/sync/session.ts";
import { SelfCheck } from "./self-check/run.ts";
import { Upkeep } from "./setup/upkeep.ts";

/** What there is from `ready` on. */
interface Running {
  session: Session;
  upkeep: Upkeep;
  selfCheck: SelfCheck;
  drafts: DraftBox;
  table: TableWindow;
  games: GameFiles;
  frame: RienNeVaPlusTable;
  begin(): void;
}

function build(chatCards: ChatCards): Running {
  const prefix = `${SYSTEM_ID}.${game.user.id}`;
  const memory = { tab: new Memory("sessionStorage", prefix), browser: new Memory("localStorage", prefix) };
  const session = connect(memory.tab, {
    changed,
    mirror: () => upkeep.mirrors.update(),
    settled: (command, refusal) => table.settled(command, refusal),
  });
  const upkeep: Upkeep = new Upkeep(session);
  const events = new EventWatch();
  const host = foundryHost({ session, upkeep, memory, frame: () => frame, follow });
  const table = new TableWindow(host);
  const frame: RienNeVaPlusTable = new RienNeVaPlusTable(table);

  function follow(): void {
    refreshSheets();
    chatCards.refresh();
    callHooks(events, table.real);
  }

  function changed(): void {
    table.changed();
    upkeep.follow();
  }

  function begin(): void {
    session.start();
    if (!game.socket.connected) session.onDisconnect();
    upkeep.watch(changed);
    guardStories(session, (panel) => {
      table.set({ panel });
      frame.open();
    });
    // Every world starts paused. That stops nothing here, but its banner says otherwise.
    if (game.user.isGM && game.paused) game.togglePause(false, { broadcast: true });
    frame.open();
    answerProbes(session);
  }

  const selfCheck = new SelfCheck(session, upkeep.problems);
  return { session, upkeep, selfCheck, drafts: host.drafts, table, games: host.games, frame, begin };
}

/** For `init`. Foundry wants keys, settings and sheets then, though they have no table to act on until `ready`. */
export function install(): void {
  let running: Running | undefined;
  const chatCards = new ChatCards(() => running?.table.real);
  const open = (): void => running?.frame.open();

  function pressXCard(): void {
    running?.table.pressXCard(running.frame.rendered && !running.frame.minimized);
  }

  CONFIG.Actor.dataModels.character = CharacterModel;
  registerSheet(() => running);
  registerSettings(
    () => running?.table.redraw(),
    () => running?.upkeep.reconsider(),
  );
  registerKeys(open, pressXCard);
  offerApi(
    open,
    () => running?.table.real,
    () => running?.games,
  );
  offerLanguages();
  registerSelfCheck(() => running?.selfCheck);

  Hooks.once("setup", () => start(templatesLoaded()));
  Hooks.once("ready", () => {
    running = build(chatCards);
    running.begin();
  });
  Hooks.on("renderSidebar", (_app, element) => addSidebarButtons(element, open, pressXCard));
  Hooks.on("renderActorDirectory", (_app, element) => addDirectoryButton(element, open));
  Hooks.on("renderChatMessageHTML", (message, element) => chatCards.onRender(message, element));
  Hooks.on("diceSoNiceRollStart", throwAsBorrower);
}
