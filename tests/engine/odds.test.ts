import { expect, test } from "vitest";
import { apply } from "../../src/engine/apply.ts";
import { RANKS } from "../../src/engine/cards.ts";
import { diceFor, gameOverChance } from "../../src/engine/debt.ts";
import { isBlackjack, total } from "../../src/engine/hand.ts";
import { type Game, endingOf } from "../../src/engine/state.ts";
import { bettingGame, seededChance, tableOf } from "./table.ts";

// Wizard of Odds, "Dealer Probabilities in Blackjack", appendix 2B: one deck, standing on soft 17, no peek.
// The columns are 17, 18, 19, 20, 21, blackjack and bust.
const PUBLISHED = {
  A: [0.126128, 0.131003, 0.129486, 0.131553, 0.0515646, 0.313726, 0.11654],
  2: [0.138976, 0.131762, 0.131815, 0.123948, 0.120526, 0, 0.352973],
  3: [0.130313, 0.130946, 0.123761, 0.123345, 0.116047, 0, 0.375588],
  4: [0.130973, 0.114163, 0.120679, 0.116286, 0.115096, 0, 0.402803],
  5: [0.119687, 0.123483, 0.116909, 0.104694, 0.106321, 0, 0.428905],
  6: [0.166948, 0.106454, 0.107192, 0.100705, 0.0978785, 0, 0.420823],
  7: [0.372345, 0.138583, 0.0773344, 0.0788967, 0.072987, 0, 0.259854],
  8: [0.130857, 0.362989, 0.129445, 0.0682898, 0.0697914, 0, 0.238627],
  9: [0.121886, 0.103921, 0.357391, 0.12225, 0.0611088, 0, 0.233442],
  10: [0.114418, 0.112879, 0.114662, 0.328879, 0.0364661, 0.0784314, 0.214264],
};

const rankIndex = (card: number) => card % RANKS.length;
const known = new Map<string, number[]>();

/** The chance of each column, from every rank that the Bank could turn next. The engine says when it stops. */
function finalTotals(game: Game): number[] {
  const odds = Array<number>(7).fill(0);
  if (game.phase.name !== "bank") {
    odds[isBlackjack(game.bank) ? 5 : total(game.bank) > 21 ? 6 : total(game.bank) - 17] = 1;
    return odds;
  }
  const key = game.bank.map(rankIndex).sort().join();
  const seen = known.get(key);
  if (seen) return seen;
  for (const rank of RANKS.keys()) {
    const cards = game.shoe.filter((card) => rankIndex(card) === rank);
    if (cards.length === 0) continue;
    const result = apply(game, { type: "reveal" }, { ...seededChance(0), card: () => cards[0] });
    if ("refusal" in result) throw new Error(result.refusal);
    finalTotals(result.game).forEach((odd, column) => (odds[column] += (odd * cards.length) / game.shoe.length));
  }
  known.set(key, odds);
  return odds;
}

test.each(Object.entries(PUBLISHED))("the Bank's totals from a first %s match the published table", (rank, row) => {
  const game = bettingGame(1, { slowBank: true });
  const first = RANKS.findIndex((other) => other === rank);
  const shoe = game.shoe.filter((card) => card !== first);
  const odds = finalTotals({ ...game, phase: { name: "bank" }, bank: [first], shoe });
  expect(Math.max(...row.map((cell, column) => Math.abs(cell - odds[column])))).toBeLessThan(1e-6);
});

const rolls = (count: number): number[][] =>
  count === 0 ? [[]] : rolls(count - 1).flatMap((roll) => [1, 2, 3, 4, 5, 6].map((die) => [...roll, die]));

test.each([
  [1, 0, 6],
  [2, 0, 6],
  [3, 0, 6],
  [4, 0, 6],
  [5, 0, 6],
  [6, 1, 6],
  [7, 11, 36],
  [8, 91, 216],
])("debt number %i is Game over on %i rolls in %i, as announced", (debts, fatal, possible) => {
  const endings = rolls(diceFor(debts)).map((dice) =>
    endingOf(tableOf([{ debts: debts - 1 }]).borrow(0, ...dice).game),
  );
  expect(endings).toHaveLength(possible);
  expect(endings.filter((ending) => ending?.kind === "game-over")).toHaveLength(fatal);
  expect(gameOverChance(debts - 1)).toBeCloseTo(fatal / possible, 12);
});

test("the chances of several loans in a row compound", () => {
  expect(gameOverChance(4, 3)).toBeCloseTo(1 - (5 / 6) * (25 / 36), 12);
});
