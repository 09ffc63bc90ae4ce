import type { Chance } from "./chance.ts";
import type { GameEvent } from "./record.ts";
import type { Game } from "./state.ts";

/** One move being played out. `game` is a private draft, changed in place. */
export interface Step {
  game: Game;
  chance: Chance;
  events: GameEvent[];
}
