import { type Face, faceOf } from "../../src/engine/cards.ts";
import type { Chance } from "../../src/engine/chance.ts";
import { BadScenario } from "./scenario.ts";

/** Gives these cards and dice, in order. */
export function scriptedChance(cards: readonly Face[], dice: readonly number[]): Chance {
  let drawn = 0;
  let rolled = 0;
  return {
    card(shoe) {
      const face = cards[drawn++];
      if (face === undefined) throw new BadScenario(`too few cards: ${cards.length} given, and another is needed`);
      const card = shoe.find((other) => faceOf(other) === face);
      if (card === undefined) throw new BadScenario(`card ${drawn}, ${face}, is not in the shoe`);
      return card;
    },
    dice(count) {
      rolled += count;
      if (rolled > dice.length) throw new BadScenario(`too few dice: ${dice.length} given, ${rolled} needed so far`);
      return dice.slice(rolled - count, rolled);
    },
    pick() {
      throw new Error("A scripted game leaves no choice to chance");
    },
  };
}
