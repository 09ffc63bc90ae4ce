// The intents that are the same at any table. They know of none but the desk's.
import { at } from "../../engine/cards.ts";
import { seatAt } from "../../engine/state.ts";
import { editOf, wholeNumber } from "../../views/character/typed.ts";
import { DRAFTS, type TextField } from "../../views/common/drafts.ts";
import type { Intent } from "../../views/common/intent.ts";
import type { NoteTarget } from "../../views/common/local.ts";
import type { Screen } from "../../views/common/screen.ts";
import type { Host } from "../host.ts";
import type { Desk } from "./desk.ts";
import { post, reuseDraft } from "./writing.ts";
import type { Command } from "../../table/commands/commands.ts";

const DAY_MS = 86_400_000;

/** None of it can change a game. */
type Harmless = Pick<Host, "frame" | "preferences" | "language">;

/** Resolves to whether the table has what was typed in it. */
async function saveField(
  desk: Desk,
  { head, story, drafts }: Screen,
  seat: number,
  field: TextField,
): Promise<unknown> {
  const key = DRAFTS.field(DRAFTS.seat(head.gameId, seat), field);
  const text = drafts[key];
  if (text === undefined) return true;
  if (field === "details") return desk.table.carryOut(desk, { type: "saveDetails", seat }, text);
  if (text === String(at(story.people, seat)[field === "player" ? "userName" : field] ?? "")) {
    desk.table.drafts.set(key, null);
    desk.set({});
    return true;
  }
  return desk.submit(
    field === "player"
      ? { type: "renameGuest", seat, name: text }
      : { type: "describe", seat, character: editOf(field, text) },
  );
}

/** A character is ready only once all that was typed for it is saved. */
async function ready(desk: Desk, screen: Screen, command: Command<"ready">): Promise<unknown> {
  const fields = (["name", "age", "look"] as const).map((field) => saveField(desk, screen, command.seat, field));
  return (await Promise.all(fields)).every(Boolean) && desk.submit(command);
}

function saveText(desk: Desk, screen: Screen, type: "note" | "write", { gameId, telling }: NoteTarget): void {
  const target = { gameId, telling };
  const text = screen.drafts[DRAFTS.text(type, target, screen.strikesOf(target))];
  if (text !== undefined) void desk.submit({ type, ...target, text });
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

/** A time that has only just passed is today's, and any other is the next to come. */
async function saveEndTime(desk: Desk, { head, drafts, now }: Screen): Promise<void> {
  const key = DRAFTS.endTime(head.gameId);
  const typed = drafts[key];
  if (typed === undefined) return;
  const [hours = 0, minutes = 0] = typed.split(":").map(Number);
  const on = (day: number): number => new Date(now + day * DAY_MS).setHours(hours, minutes, 0, 0);
  const time = [-1, 0, 1].map(on).find((one) => one > now - DAY_MS / 8);
  const at = typed && time ? time / 60_000 : null;
  if (at === (head.endsAt ?? null) || (await desk.submit({ type: "endTime", at })))
    desk.table.drafts.dropSaved(key, typed);
}

/** Does what a control of the table's window asks. */
export async function carryOutIntent(host: Harmless, desk: Desk, intent: Intent, value: string): Promise<unknown> {
  const { table, screen } = desk;
  if (intent.type === "reload") {
    host.frame.reload();
    return;
  }
  if (intent.type === "downloadSave" || intent.type === "startAfresh") return table.carryOut(desk, intent, value);
  if (!screen) return;
  const { gameId } = screen.head;
  switch (intent.type) {
    case "local": {
      desk.set(intent.set);
      return;
    }
    case "skipReveal": {
      table.pacing.skip();
      return;
    }
    case "hideHints":
      return host.preferences.set("hints", false);
    case "language":
      return host.language.change(intent.lang);
    case "writeNote": {
      chooseNote(desk, intent, value);
      return;
    }
    case "saveNote": {
      saveText(desk, screen, "note", intent);
      return;
    }
    case "saveCreditor": {
      saveText(desk, screen, "write", intent);
      return;
    }
    case "saveEndTime":
      return saveEndTime(desk, screen);
    case "saveCorrection": {
      saveCorrection(desk, screen, intent.seat);
      return;
    }
    case "edit":
      return saveField(desk, screen, intent.seat, intent.field);
    case "ready":
      return ready(desk, screen, intent);
    case "portrait":
      return desk.submit({ type: "describe", seat: intent.seat, character: { portrait: intent.portrait } });
    case "post":
      return post(desk, intent.finish);
    case "reuseDraft": {
      reuseDraft(desk);
      return;
    }
    case "saveGuest":
      return desk.submit({ type: "seatGuest", name: screen.drafts[DRAFTS.guest(gameId)] ?? "" });
    case "saveLimit":
      return desk.submit({ type: "addLine", kind: intent.kind, text: screen.drafts[DRAFTS.limit(gameId)] ?? "" });
    default:
      return table.carryOut(desk, intent, value);
  }
}
