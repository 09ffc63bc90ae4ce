import type { Card } from "./cards.ts";

/** All of the game's randomness, given by the caller. */
export interface Chance {
  /** One of these cards. */
  card(shoe: readonly Card[]): Card;
  /** That many results from 1 to 6. */
  dice(count: number): number[];
  /** A whole number from 0 to `count - 1`. */
  pick(count: number): number;
}
