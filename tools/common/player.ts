// The headless player: the engine's habits, and one that takes a seed.
import { CAUTIOUS, type Habits } from "../../src/engine/habits.ts";
import { total } from "../../src/engine/hand.ts";
import { seatAt } from "../../src/engine/state.ts";
import type { Random } from "./random.ts";

export * from "../../src/engine/habits.ts";

/** Varies its stakes, and doubles on eleven. */
export const lively = (random: Random): Habits => ({
  ...CAUTIOUS,
  stake: (game, seat) => random.between(game.blind, Math.min(seatAt(game, seat).chips, game.blind + 3)),
  play(game, seat) {
    const { hand, chips, bet } = seatAt(game, seat);
    if (total(hand) === 11 && hand.length === 2 && chips >= 2 * bet) return "double";
    return total(hand) < 16 ? "hit" : "stand";
  },
});
