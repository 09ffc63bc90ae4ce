import type * as v from "valibot";
import { type Card, RANKS } from "./cards.ts";
import type { outcome, tone } from "./schema.ts";
import type { Options } from "./state.ts";

export const TARGET = 21;
export const BANK_STANDS = 17;

export type Outcome = v.InferOutput<typeof outcome>;
export type Tone = v.InferOutput<typeof tone>;

const points = (card: Card): number => Math.min((card % RANKS.length) + 1, 10);

/** The total with every ace counted as 1. */
export const lowTotal = (hand: readonly Card[]): number => hand.reduce((sum, card) => sum + points(card), 0);

export function total(hand: readonly Card[]): number {
  const low = lowTotal(hand);
  return hand.some((card) => points(card) === 1) && low + 10 <= TARGET ? low + 10 : low;
}

export const isBlackjack = (hand: readonly Card[]): boolean => hand.length === 2 && total(hand) === TARGET;
export const isBust = (hand: readonly Card[]): boolean => total(hand) > TARGET;
export const bankStands = (bank: readonly Card[]): boolean => total(bank) >= BANK_STANDS;

export function outcomeOf(hand: readonly Card[], bank: readonly Card[], options: Options): Outcome {
  if (isBust(hand)) return "loss";
  const score = (cards: readonly Card[]): number =>
    isBust(cards) ? 0 : total(cards) + (options.naturalBeats21 && isBlackjack(cards) ? 1 : 0);
  if (score(hand) === score(bank)) return "tie";
  if (score(hand) < score(bank)) return "loss";
  return isBlackjack(hand) ? "blackjack" : "win";
}

const PAYS: Record<Outcome, number> = { blackjack: 2, win: 1, tie: 0, loss: -1 };
export const gainOf = (outcome: Outcome, bet: number): number => PAYS[outcome] * bet;

export const toneOf = (outcome: Outcome): Tone | null =>
  outcome === "tie" ? null : outcome === "loss" ? "dark" : "bright";
