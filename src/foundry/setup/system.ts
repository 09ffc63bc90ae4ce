import { isMyMove, myTurn } from "../../views/common/my-move.ts";
import { refreshSheets } from "../applications/character/sheet-edits.ts";
import { CharacterModel } from "../data/character-model.ts";
import { ChatCards } from "../applications/chat-cards.ts";
import "../data/configuration.ts";
import { callHooks, offerApi } from "../api.ts";
import { connect, session, submit } from "../connection.ts";
import { SYSTEM_ID } from "../ids.ts";
import { registerKeys } from "../applications/page/launchers.ts";
import { followChat } from "../mirrors/chat.ts";
import { updateActors, updateLockedPages, updateMirrors } from "../mirrors/mirrors.ts";
import { Pacing } from "../applications/drawing/pacing.ts";
import { tellProblems } from "./problems.ts";
import { provision, provisionIfNeeded } from "./provision.ts";
import { registerSettings } from "./settings.ts";
import { watchWorld } from "./watch-world.ts";
import { assignCharacters } from "./assignment.ts";
import { cue } from "../applications/page/sounds.ts";
import { markTab } from "../applications/page/tab-title.ts";
import { say } from "../language.ts";
import { listenForTyping } from "../typing.ts";
import { start } from "../tasks.ts";
import { templatesLoaded } from "../applications/templates.ts";
import { RienNeVaPlusSheet } from "../applications/character/character-sheet.ts";
import { drafts, dropDrafts } from "../applications/page/tab-memory.ts";
import { savedDrafts } from "../../views/common/drafts.ts";
import { RienNeVaPlusTable } from "../applications/table/table-window.ts";
import { Tables } from "../applications/table/tables.ts";
import { dropBrought } from "../data/game-file.ts";
import { watchShelf } from "../data/shelf.ts";
import { tidyShelfIfNeeded } from "../keeping/shelving.ts";
import { followMusic, giveDetails } from "../playsets/follow.ts";
import { watchPlaysets } from "../playsets/library.ts";

export const pacing = new Pacing(redraw);
export const chatCards = new ChatCards(pacing);

let table: RienNeVaPlusTable | undefined;
let tables: Tables | undefined;
let stopped = false;

export const openTable = (): void => table?.open();

/** It stops the table that is on the screen. With the window closed or minimised, that is the real one. */
export function pressXCard(): void {
  if (tables && table?.rendered && !table.minimized) tables.shown.submit({ type: "x-card" });
  else submit({ type: "x-card" });
}

function redrawTable(): void {
  table?.follow();
  table?.refresh();
}

function redraw(): void {
  const { save, stop } = session() ?? {};
  redrawTable();
  refreshSheets();
  chatCards.refresh();
  markTab(save && isMyMove(save.head, game.user.id) ? say()("Tab.YourMove") : null);
  if (!save) return;
  callHooks(pacing);
  stopped = stop === "x-card";
  cue("x-card", stopped ? "pressed" : null);
  if (pacing.bankShown === null && !pacing.held) cue("turn", myTurn(save.head, game.user.id));
}

function onChange(): void {
  const current = session();
  if (current?.save) followChat(current.save);
  tables?.practice.followReal();
  pacing.follow(current?.save ?? null, current?.stop === "x-card");
  redraw();
  updateActors();
  giveDetails();
  updateLockedPages();
  assignCharacters();
  provisionIfNeeded();
  tidyShelfIfNeeded();
}

/** Past games and playsets are read on demand, so this is when one turns out to be unreadable. */
function onShelves(): void {
  redraw();
  tellProblems();
}

export function onInit(): void {
  CONFIG.Actor.dataModels.character = CharacterModel;
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, RienNeVaPlusSheet, {
    types: ["character"],
    makeDefault: true,
    label: "RNVP.Character.Sheet",
  });
  registerSettings(redraw);
  registerKeys(openTable, pressXCard);
  offerApi(openTable, pacing);
}

export function onSetup(): void {
  start(templatesLoaded());
}

export function onReady(): void {
  tables = new Tables(pacing, redrawTable, (command) => table?.onApplied(command));
  table = new RienNeVaPlusTable(tables);
  connect({
    changed: onChange,
    mirror: updateMirrors,
    applied(command) {
      const save = session()?.save;
      // Only now, so that a refusal or a reload loses nothing.
      if (save) dropDrafts(savedDrafts(drafts(), save, command));
      if (tables?.shown === tables?.real) table?.onApplied(command);
      if (command.type === "playset") start(followMusic(command.playset));
    },
  });
  listenForTyping(() => table?.refresh());
  watchWorld(onChange);
  watchShelf(onShelves);
  watchPlaysets(onShelves);
  document.addEventListener("visibilitychange", redraw);
  provision();
  start(dropBrought());
  // Every world starts paused. That stops nothing here, but its banner says otherwise.
  if (game.user.isGM && game.paused) game.togglePause(false, { broadcast: true });
  openTable();
}
