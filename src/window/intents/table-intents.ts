// The intents that are the same at any table. They know of none but the desk's.
import { at } from "../../engine/cards.ts";
import { seatAt } from "../../engine/state.ts";
import type { Character } from "../../story/evening.ts";
import { editOf, wholeNumber } from "../../views/character/typed.ts";
import { DRAFTS, type TextField } from "../../views/common/drafts.ts";
import type { Intent } from "../../views/common/intent.ts";
import type { NoteTarget } from "../../views/common/local.ts";
import type { Screen } from "../../views/common/screen.ts";
import type { Host } from "../host.ts";
import type { Desk } from "./desk.ts";
import { post, reuseDraft } from "./writing.ts";

/** None of it can change a game. */
type Harmless = Pick<Host, "frame" | "preferences" | "language" | "rules">;

function describe(desk: Desk, { seat }: Screen, character: Partial<Character>): void {
  if (seat !== null) void desk.submit({ type: "describe", seat, character });
}

function saveField(desk: Desk, screen: Screen, field: TextField, text: string): void {
  const { seat, head, story, drafts } = screen;
  if (field === "details" || seat === null) return;
  const key = DRAFTS.field(DRAFTS.seat(head.gameId, seat), field);
  if (!(key in drafts)) return;
  if (text === String(at(story.people, seat)[field] ?? "")) desk.table.drafts.set(key, null);
  else describe(desk, screen, editOf(field, text));
}

/** A shared screen may have gone on to someone else while a field was being filled in, leaving it unsaved. */
function saveFields(desk: Desk, screen: Screen, seat: number): void {
  for (const field of ["name", "age", "look"] as const)
    saveField(desk, screen, field, screen.drafts[DRAFTS.field(DRAFTS.seat(screen.head.gameId, seat), field)] ?? "");
}

function saveNote(desk: Desk, screen: Screen, { gameId, telling }: NoteTarget): void {
  const target = { gameId, telling };
  const text = screen.drafts[DRAFTS.text("note", target, screen.strikesOf(target))];
  if (text !== undefined) void desk.submit({ type: "note", ...target, text });
}

function chooseNote(desk: Desk, { gameId, telling }: NoteTarget, listed: string): void {
  const [game = gameId, id = telling] = telling ? [] : listed.split("/");
  desk.set({ noteFor: { gameId: game, telling: id } });
  desk.focus(telling ? "rnvp-note" : "rnvp-note-for");
}

function saveCorrection(desk: Desk, { head, game, drafts }: Screen, seat: number): void {
  const typed = (field: "chips" | "debts"): number =>
    wholeNumber(drafts[DRAFTS.field(DRAFTS.seat(head.gameId, seat), field)] ?? String(seatAt(game, seat)[field]));
  void desk.submit({ type: "correct", seat, chips: typed("chips"), debts: typed("debts") });
}

/** Does what a control of the table's window asks. */
export async function carryOutIntent(host: Harmless, desk: Desk, intent: Intent, value: string): Promise<unknown> {
  const { table, screen } = desk;
  if (intent.type === "reload") return host.frame.reload();
  if (intent.type === "downloadSave" || intent.type === "startAfresh") return table.carryOut(desk, intent, value);
  if (!screen) return;
  const { gameId } = screen.head;
  switch (intent.type) {
    case "local":
      return desk.set(intent.set);
    case "skipReveal":
      return table.pacing.skip();
    case "hideHints":
      return host.preferences.set("hints", false);
    case "language":
      return host.language.change(intent.lang);
    case "rules":
      return host.rules(screen);
    case "writeNote":
      return chooseNote(desk, intent, value);
    case "saveNote":
      return saveNote(desk, screen, intent);
    case "saveCorrection":
      return saveCorrection(desk, screen, intent.seat);
    case "edit":
      return saveField(desk, screen, intent.field, value);
    case "ready":
      saveFields(desk, screen, intent.seat);
      return desk.submit(intent);
    case "portrait":
      return describe(desk, screen, { portrait: intent.portrait });
    case "post":
      return post(desk, intent.finish);
    case "reuseDraft":
      return reuseDraft(desk);
    case "saveGuest":
      return desk.submit({ type: "seatGuest", name: screen.drafts[DRAFTS.guest(gameId)] ?? "" });
    case "saveLimit":
      return desk.submit({ type: "addLine", kind: intent.kind, text: screen.drafts[DRAFTS.limit(gameId)] ?? "" });
    default:
      return table.carryOut(desk, intent, value);
  }
}
