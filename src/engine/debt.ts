import { finishRound } from "./flow.ts";
import { SOURCES, nextAllowed, scenesFor } from "./prompts.ts";
import { DEBT_EVENTS } from "./schema.ts";
import { type Game, type Loan, type Question, seatAt } from "./state.ts";
import type { Step } from "./step.ts";

export const LOAN_CHIPS = 2;
const COLLECTED = 3;
export const REMORSE = 2;
export const PAWNED = 4;
export const COLLECTOR = 5;
export const GAME_OVER = 6;
export { DEBT_EVENTS };

/** The dice rolled for the loan that brings a seat to this many debts. */
export const diceFor = (debts: number): number => 1 + Math.max(0, debts - GAME_OVER);

/**
 * The chance that one of the next `loans` loans is Game over, for a seat that has `debts` now. `known` are the dice
 * that come first, since an undo never rerolls.
 */
export function gameOverChance(debts: number, loans = 1, known: readonly number[] = []): number {
  const left = [...known];
  let safe = 1;
  for (let next = debts + 1; next <= debts + loans; next++) {
    const seen = left.splice(0, diceFor(next));
    if (next >= GAME_OVER) safe *= seen.includes(GAME_OVER) ? 0 : (5 / 6) ** (diceFor(next) - seen.length);
  }
  return 1 - safe;
}

/** The fewest loans that cover the blind: the collector may make it more. */
export const loansNeeded = (chips: number, blind: number): number =>
  Math.max(0, Math.ceil((blind - chips) / LOAN_CHIPS));

/** The debt scenes still to tell, oldest first. */
export const queuedScenes = (game: Game): Loan[] =>
  game.phase.name === "betting" ? game.loans.filter((loan) => loan.event !== null && !loan.told) : [];

/** The loan whose scene, or whose source, this seat is being asked about. */
export function loanAsked(game: Game, seat: number, about: "scene" | "source"): Loan | undefined {
  if (game.phase.name !== "betting") return undefined;
  const loan = about === "scene" ? queuedScenes(game)[0] : game.loans.findLast((one) => one.seat === seat);
  return loan?.seat === seat ? loan : undefined;
}

export const nextQuestion = (game: Game, loan: Loan, about: "scene" | "source"): Question =>
  nextAllowed(game, about === "scene" && loan.event ? scenesFor(loan.event) : SOURCES, loan[about]);

export function borrow(step: Step, index: number): void {
  const { game } = step;
  const seat = seatAt(game, index);
  seat.bet = 0;
  seat.chips += LOAN_CHIPS;
  seat.debts += 1;
  const dice = step.chance.dice(diceFor(seat.debts));
  const event = DEBT_EVENTS.find((face) => face === Math.max(...dice) && face <= seat.debts) ?? null;
  const taken = event === COLLECTOR ? Math.min(COLLECTED, seat.chips) : 0;
  seat.chips -= taken;
  if (event === REMORSE) seat.wandering = true;
  const prompts = { source: nextAllowed(game, SOURCES), scene: event && nextAllowed(game, scenesFor(event)) };
  const loan: Loan = { seat: index, debts: seat.debts, dice, event, taken, told: false, ...prompts };
  game.loans.push(loan);
  step.events.push({ type: "loan", loan });
  if (event === GAME_OVER) finishRound(step, { kind: "game-over", seat: index });
}
