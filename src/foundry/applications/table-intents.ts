import { at } from "../../engine/cards.ts";
import { seatAt } from "../../engine/state.ts";
import type { Character } from "../../story/evening.ts";
import type { Save } from "../../table/save/save.ts";
import { DRAFTS, type TextField } from "../../views/common/drafts.ts";
import type { Intent } from "../../views/common/intent.ts";
import type { Screen } from "../../views/common/screen.ts";
import type { NoteTarget } from "../../views/common/local.ts";
import { downloadSave } from "../data/archives.ts";
import { actorAt, sitCommand } from "../data/characters.ts";
import { session, submit } from "../connection.ts";
import { SYSTEM_ID } from "../ids.ts";
import { importTable, useTable } from "../data/own-tables.ts";
import { startAfresh } from "../setup/provision.ts";
import type { Desk } from "./desk.ts";
import { openRules } from "./rules.ts";
import { drafts, setDraft } from "./tab-memory.ts";
import { start } from "../tasks.ts";
import { browsePortrait, editOf, wholeNumber } from "./editing.ts";
import { showInFront } from "./front.ts";
import { keep } from "../keeping/intents.ts";
import { post, reuseDraft } from "./writing.ts";
import { doPlayset } from "../playsets/actions.ts";

function describe({ seat }: Screen, character: Partial<Character>): void {
  if (seat !== null) submit({ type: "describe", seat, character });
}

function saveField(screen: Screen, field: TextField, text: string): void {
  const { seat, head, story } = screen;
  if (field === "details" || seat === null) return;
  const key = DRAFTS.field(DRAFTS.seat(head.gameId, seat), field);
  if (!(key in drafts())) return;
  if (text === String(at(story.people, seat)[field] ?? "")) setDraft(key, null);
  else describe(screen, editOf(field, text));
}

function saveNote(screen: Screen, { gameId, telling }: NoteTarget): void {
  const target = { gameId, telling };
  const text = drafts()[DRAFTS.text("note", target, screen.strikesOf(target))];
  if (text !== undefined) submit({ type: "note", ...target, text });
}

function chooseNote(desk: Desk, { gameId, telling }: NoteTarget, listed: string): void {
  const [game = gameId, id = telling] = telling ? [] : listed.split("/");
  desk.set({ noteFor: { gameId: game, telling: id } });
  desk.focus(telling ? "rnvp-note" : "rnvp-note-for");
}

function saveCorrection({ head, game }: Screen, seat: number): void {
  const typed = (field: "chips" | "debts"): number =>
    wholeNumber(drafts()[DRAFTS.field(DRAFTS.seat(head.gameId, seat), field)] ?? String(seatAt(game, seat)[field]));
  submit({ type: "correct", seat, chips: typed("chips"), debts: typed("debts") });
}

function openSheet(desk: Desk, save: Save, seat: number): void {
  const sheet = actorAt(save, seat)?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) start(showInFront(sheet, desk.window));
}

async function changeLanguage(lang: string): Promise<void> {
  await game.settings.set("core", "language", lang);
  foundry.utils.debouncedReload();
}

/** Does what a control of the table's window asks. */
export function carryOutIntent(desk: Desk, intent: Intent, value: string): void {
  if (intent.type === "reload") return foundry.utils.debouncedReload();
  if (intent.type === "downloadSave") return downloadSave();
  if (intent.type === "startAfresh") return start(startAfresh());
  const save = session()?.save;
  const { screen } = desk;
  if (!save || !screen) return;
  switch (intent.type) {
    case "local":
      return desk.set(intent.set);
    case "skipReveal":
      return desk.skipReveal();
    case "playsets":
      return doPlayset(desk, intent);
    case "useTable":
      return start(useTable(intent.table, value));
    case "importTable":
      return start(importTable(intent.table));
    case "hideHints":
      return start(game.settings.set(SYSTEM_ID, "hints", false));
    case "language":
      return start(changeLanguage(intent.lang));
    case "rules":
      return start(openRules(screen.game, screen.stop !== null, desk.window));
    case "download":
    case "importGame":
    case "takeUp":
    case "deleteGame":
    case "saveTitle":
      return start(keep(desk, screen, intent));
    case "sheet":
      return openSheet(desk, save, intent.seat);
    case "writeNote":
      return chooseNote(desk, intent, value);
    case "saveNote":
      return saveNote(screen, intent);
    case "saveCorrection":
      return saveCorrection(screen, intent.seat);
    case "edit":
      return saveField(screen, intent.field, value);
    case "portrait":
      return describe(screen, { portrait: intent.portrait });
    case "browse":
      return start(browsePortrait(desk.window, (portrait) => describe(screen, { portrait })));
    case "takeSeat":
      submit(sitCommand());
      break;
    case "post":
      return post(desk, intent.finish);
    case "reuseDraft":
      return reuseDraft(desk, intent);
    case "saveGuest":
      submit({ type: "seatGuest", name: drafts()[DRAFTS.guest] ?? "" });
      break;
    case "saveLine":
      submit({ type: "addLine", kind: intent.kind, text: drafts()[DRAFTS.line] ?? "" });
      break;
    default:
      submit(intent);
  }
}
