import { at } from "../../engine/cards.ts";
import type { Chance } from "../../engine/chance.ts";
import { type Draws, noDraws } from "../save/save.ts";
import type { Means } from "./change.ts";

/** A pick is kept as a number in this range, so that it can be replayed against a list of any length. */
const PICK_RANGE = 2 ** 30;

export interface QueuedChance extends Chance {
  /** What this move has used so far. */
  used: Draws;
}

/** Chance for one move. It empties `queued` before using anything new, so that an undo never rerolls. */
export function queuedChance(queued: Draws, random: () => number, rolled: number[]): QueuedChance {
  const used = noDraws();
  const dice = [...rolled];
  return {
    used,
    card(shoe) {
      // After a different round, a queued card may be missing from the next shuffle.
      let card = queued.cards.shift();
      while (card !== undefined && !shoe.includes(card)) card = queued.cards.shift();
      card ??= at(shoe, Math.floor(random() * shoe.length));
      used.cards.push(card);
      return card;
    },
    dice(count) {
      const results = Array.from({ length: count }, () => queued.dice.shift() ?? at(dice.splice(0, 1), 0));
      used.dice.push(...results);
      return results;
    },
    pick(count) {
      const pick = queued.picks.shift() ?? Math.floor(random() * PICK_RANGE);
      used.picks.push(pick);
      return pick % count;
    },
  };
}

/** For what no undo takes back, and so never waits in the queue. */
export const freshChance = (means: Means): Chance => queuedChance(noDraws(), () => means.random(), []);
