// The intents that are the same at any table. They know of none but the desk's.
import { at } from "../../../engine/cards.ts";
import { seatAt } from "../../../engine/state.ts";
import type { Character } from "../../../story/evening.ts";
import { DRAFTS, type TextField } from "../../../views/common/drafts.ts";
import type { Intent } from "../../../views/common/intent.ts";
import type { NoteTarget } from "../../../views/common/local.ts";
import type { Screen } from "../../../views/common/screen.ts";
import { SYSTEM_ID } from "../../ids.ts";
import { start } from "../../tasks.ts";
import type { Desk, ShownTable } from "./desk.ts";
import { editOf, wholeNumber } from "../character/editing.ts";
import { openRules } from "./rules.ts";
import { post, reuseDraft } from "./writing.ts";

function describe(table: ShownTable, { seat }: Screen, character: Partial<Character>): void {
  if (seat !== null) table.submit({ type: "describe", seat, character });
}

function saveField(table: ShownTable, screen: Screen, field: TextField, text: string): void {
  const { seat, head, story, drafts } = screen;
  if (field === "details" || seat === null) return;
  const key = DRAFTS.field(DRAFTS.seat(head.gameId, seat), field);
  if (!(key in drafts)) return;
  if (text === String(at(story.people, seat)[field] ?? "")) table.drafts.set(key, null);
  else describe(table, screen, editOf(field, text));
}

/** A shared screen may have gone on to someone else while a field was being filled in, leaving it unsaved. */
function saveFields(table: ShownTable, screen: Screen, seat: number): void {
  for (const field of ["name", "age", "look"] as const)
    saveField(table, screen, field, screen.drafts[DRAFTS.field(DRAFTS.seat(screen.head.gameId, seat), field)] ?? "");
}

function saveNote(table: ShownTable, screen: Screen, { gameId, telling }: NoteTarget): void {
  const target = { gameId, telling };
  const text = screen.drafts[DRAFTS.text("note", target, screen.strikesOf(target))];
  if (text !== undefined) table.submit({ type: "note", ...target, text });
}

function chooseNote(desk: Desk, { gameId, telling }: NoteTarget, listed: string): void {
  const [game = gameId, id = telling] = telling ? [] : listed.split("/");
  desk.set({ noteFor: { gameId: game, telling: id } });
  desk.focus(telling ? "rnvp-note" : "rnvp-note-for");
}

function saveCorrection(table: ShownTable, { head, game, drafts }: Screen, seat: number): void {
  const typed = (field: "chips" | "debts"): number =>
    wholeNumber(drafts[DRAFTS.field(DRAFTS.seat(head.gameId, seat), field)] ?? String(seatAt(game, seat)[field]));
  table.submit({ type: "correct", seat, chips: typed("chips"), debts: typed("debts") });
}

async function changeLanguage(lang: string): Promise<void> {
  await game.settings.set("core", "language", lang);
  foundry.utils.debouncedReload();
}

/** Does what a control of the table's window asks. */
export function carryOutIntent(desk: Desk, intent: Intent, value: string): void {
  const { table, screen } = desk;
  if (intent.type === "reload") return foundry.utils.debouncedReload();
  if (intent.type === "downloadSave" || intent.type === "startAfresh") return table.carryOut(desk, intent, value);
  if (!screen) return;
  switch (intent.type) {
    case "local":
      return desk.set(intent.set);
    case "skipReveal":
      return table.pacing.skip();
    case "hideHints":
      return start(game.settings.set(SYSTEM_ID, "hints", false));
    case "language":
      return start(changeLanguage(intent.lang));
    case "rules":
      return start(openRules(screen.game, screen.stop !== null, desk.window));
    case "writeNote":
      return chooseNote(desk, intent, value);
    case "saveNote":
      return saveNote(table, screen, intent);
    case "saveCorrection":
      return saveCorrection(table, screen, intent.seat);
    case "edit":
      return saveField(table, screen, intent.field, value);
    case "ready":
      saveFields(table, screen, intent.seat);
      return table.submit(intent);
    case "portrait":
      return describe(table, screen, { portrait: intent.portrait });
    case "post":
      return post(desk, intent.finish);
    case "reuseDraft":
      return reuseDraft(desk, intent);
    case "saveGuest":
      return table.submit({ type: "seatGuest", name: screen.drafts[DRAFTS.guest] ?? "" });
    case "saveLimit":
      return table.submit({ type: "addLine", kind: intent.kind, text: screen.drafts[DRAFTS.line] ?? "" });
    default:
      table.carryOut(desk, intent, value);
  }
}
