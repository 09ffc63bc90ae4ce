import { type Game, closedRounds } from "../engine/state.ts";
import type { Writing } from "./evening.ts";
import { type BareTelling, isAhead } from "./tellings.ts";

/**
 * - `asked`: its turn is on or still to come, and it has no text.
 * - `kept`: its text was written ahead, and only its author has seen it.
 * - `shown`: everyone can read its text, and its turn is not over. It is never kept again.
 * - `told`: it counts as told (ruling 16).
 * - `setAside`: it was passed, swapped or undone. A text that was shown stays in the record.
 */
export type TellingState = "asked" | "kept" | "shown" | "told" | "setAside";

function hasItsTurn(game: Game, telling: BareTelling): boolean {
  // A debt scene is left waiting for good when the game ends first.
  const over = telling.kind === "scene" && telling.round <= closedRounds(game);
  return !over && game.seats[telling.seat]?.presence === "here" && !isAhead(game, telling);
}

export function stateOf(game: Game, telling: BareTelling, writing: Writing | undefined): TellingState {
  const { status } = telling;
  if (status === "told") return status;
  const prepared = writing?.ahead === true && writing.answers.length === 0;
  if (status !== "waiting") return prepared ? "kept" : "setAside";
  if (!writing) return "asked";
  return prepared && !hasItsTurn(game, telling) ? "kept" : "shown";
}
