import type * as v from "valibot";
import { hasFace } from "./cards.ts";
import { type Outcome, outcomeOf } from "./hand.ts";
import type { round } from "./schema.ts";
import { type Ending, type Game, type Loan, type Part, inPlay, seatAt } from "./state.ts";

export type RoundRecord = v.InferOutput<typeof round>;

export type GameEvent =
  | { type: "dealt" | "settled" | "closed"; record: RoundRecord }
  | { type: "shuffled"; blind: number }
  | { type: "loan"; loan: Loan }
  | { type: "ended"; ending: Ending };

export function outcomeAt(game: Game, index: number): Outcome | null {
  const { hand } = seatAt(game, index);
  return game.phase.name === "narration" && hand.length > 0 ? outcomeOf(hand, game.bank, game.options) : null;
}

export const isCorrection = (game: Game, part: Part): boolean =>
  part.face !== null && hasFace(seatAt(game, part.seat).told, part.face);

/** The round as it stands now. */
export function recordOf(game: Game): RoundRecord {
  const talk = game.phase.name === "narration" ? game.phase.talk : { parts: [], spoken: [] };
  const spoken: readonly number[] = talk.spoken;
  const rank = (part: Part): number => (spoken.includes(part.seat) ? spoken.indexOf(part.seat) : spoken.length);
  // Someone who has left stays in the record of a round that they had a part in.
  const involved = [...inPlay(game), ...game.loans.map((loan) => loan.seat), ...game.corrected];
  const played = game.seats.flatMap(({ hand }, seat) => (hand.length > 0 || involved.includes(seat) ? [seat] : []));
  return {
    round: game.round,
    blind: game.blind,
    bank: [...game.bank],
    seats: played.map((seat) => {
      const { bet, hand, chips, debts } = seatAt(game, seat);
      return { seat, bet, hand: [...hand], outcome: outcomeAt(game, seat), chips, debts };
    }),
    loans: [...game.loans],
    tellings: talk.parts
      .toSorted((a, b) => rank(a) - rank(b))
      .map((part) => ({ ...part, correction: part.status !== "passed" && isCorrection(game, part) })),
    corrected: [...game.corrected],
    ...(game.neverTold && { neverTold: game.neverTold }),
  };
}
