import * as v from "valibot";
import { type Command, command, fieldsOf } from "../../table/commands/commands.ts";
import type { Screen } from "../common/screen.ts";

/** The moves of docs/api.md. Each is a promise to macros, which the table's other commands are not. */
export const API_MOVES = [
  ...(["x-card", "break", "resume", "sit"] as const),
  ...(["draw", "ready", "bet", "borrow", "scene", "hit", "stand", "double"] as const),
  ...(["swap", "pass", "spoken", "croupier", "pick", "note"] as const),
  ...(["advance", "deal", "reveal", "close", "undo", "end", "restart", "lastRound"] as const),
] satisfies Command["type"][];

const asked = v.looseObject({ type: v.picklist(API_MOVES) });

/** A macro's move as a command. What it leaves out is what the button on this screen would have carried. */
export function commandOf(screen: Screen, move: unknown): Command | "malformed" | "notSeated" {
  if (!v.is(asked, move)) return "malformed";
  const { story, game, seat } = screen;
  const usual: Record<string, unknown> = {
    seat,
    gameId: story.gameId,
    telling: story.onStage?.id,
    face: null,
    prompt: game.phase.name === "betting" ? "scene" : "part",
  };
  const whole = { ...Object.fromEntries(fieldsOf(move.type).map((field) => [field, usual[field]])), ...move };
  if (v.is(command, whole)) return whole;
  return Reflect.get(whole, "seat") === null ? "notSeated" : "malformed";
}
