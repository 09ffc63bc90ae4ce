import { type Face, faceOf } from "../../src/engine/cards.ts";
import { epilogueOf } from "../../src/engine/epilogue.ts";
import { type Outcome, toneOf } from "../../src/engine/hand.ts";
import { type GameEvent, isCorrection, outcomeAt } from "../../src/engine/record.ts";
import { type DebtEvent, type Game, type Phase, endingOf, seatAt } from "../../src/engine/state.ts";
import { partOf } from "../../src/engine/talk.ts";

/** The table after a step, as `replay` prints it. */
export interface Snapshot {
  phase: Phase["name"];
  blind: number;
  turn: number | null;
  event: DebtEvent | null;
  shoe: number;
  bank: Face[];
  seats: { chips: number; debts: number; bet: number; hand: Face[]; outcome: Outcome | null; prompt: string | null }[];
}

function promptOf(game: Game, seat: number): string | null {
  const ending = endingOf(game);
  if (ending) {
    const { fate, chips, debts } = epilogueOf(seatAt(game, seat), seat, ending);
    return `${fate} ${chips} ${debts}`;
  }
  const part = partOf(game, seat);
  if (part?.kind !== "theme") return part?.kind ?? null;
  const outcome = outcomeAt(game, seat);
  const tone = outcome && toneOf(outcome);
  return part.face && tone && `${isCorrection(game, part) ? "correction" : "theme"} ${part.face} ${tone}`;
}

export function snapshotOf(game: Game, events: readonly GameEvent[]): Snapshot {
  return {
    phase: game.phase.name,
    blind: game.blind,
    turn: game.phase.name === "playing" ? game.phase.turn : null,
    event: events.find((event) => event.type === "loan")?.loan.event ?? null,
    shoe: game.shoe.length,
    bank: game.bank.map(faceOf),
    seats: game.seats.map(({ chips, debts, bet, hand }, seat) => ({
      chips,
      debts,
      bet,
      hand: hand.map(faceOf),
      outcome: outcomeAt(game, seat),
      prompt: promptOf(game, seat),
    })),
  };
}
