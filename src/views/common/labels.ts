import { type Card, type Face, faceOf, rankOf, suitOf } from "../../engine/cards.ts";
import { GAME_OVER } from "../../engine/debt.ts";
import { type Outcome, gainOf, isBlackjack, isBust, total } from "../../engine/hand.ts";
import type { DebtEvent } from "../../engine/state.ts";
import type { Evening, Words } from "../../table/save/save.ts";
import { type Say, count, dotted } from "./say.ts";

export const SYSTEM_PATH = "systems/rien-ne-va-plus";
export const NO_PORTRAIT = `${SYSTEM_PATH}/assets/portraits/none.svg`;

export interface CardView {
  index: string;
  suit: string;
  name: string;
}

const SIGNS = { S: "♠", H: "♥", C: "♣", D: "♦" };

export function cardView(t: Say, face: Face): CardView {
  const [rank, suit] = [rankOf(face), suitOf(face)];
  const name = t("Card.Name", { rank: t(`Card.Rank.${rank}`), suit: t(`Card.Suit.${suit}`) });
  return { index: t(`Card.Index.${rank}`), suit, name };
}

export const cardViews = (t: Say, cards: readonly Card[]): CardView[] => cards.map((card) => cardView(t, faceOf(card)));
export const shortCard = (t: Say, face: Face): string => t(`Card.Index.${rankOf(face)}`) + SIGNS[suitOf(face)];
export const shortCards = (t: Say, cards: readonly Card[]): string =>
  cards.map((card) => shortCard(t, faceOf(card))).join(" ");

export const themeOf = (t: Say, words: Words, face: Face): string => words.themes[face] ?? t(`Theme.${face}.Label`);
export const profileOf = (t: Say, face: Face): string => t(`Profile.${suitOf(face)}`);
export const problemOf = (t: Say, words: Words, face: Face): string =>
  words.problems[rankOf(face)] ?? t(`Problem.${rankOf(face)}`);

export function sceneOf(t: Say, words: Words, event: DebtEvent, swapped: boolean): { title: string; text: string } {
  if (swapped)
    return { title: t("Scene.OtherTitle"), text: t(event === GAME_OVER ? "Talk.OtherEpilogue" : "Scene.OtherText") };
  return words.debts[event] ?? { title: t(`Debt.${event}.Title`), text: t(`Debt.${event}.Text`) };
}

/** A character goes by their player's name until they have one. */
export function nameOf({ people }: Pick<Evening, "people">, seat: number): string {
  const person = people[seat];
  return person?.name || (person?.userName ?? "");
}

/** Empty if the group has since ruled that problem out. */
export function seatProblem(t: Say, { game, words }: Evening, seat: number): string {
  const face = game.seats[seat]?.character;
  return face && !game.ruledOut.problems.includes(rankOf(face)) ? problemOf(t, words, face) : "";
}

export const purse = (t: Say, { chips, debts }: { chips: number; debts: number }): string =>
  dotted(count(t, "Count.Chips", chips), count(t, "Count.Debts", debts));

export function bankScore(t: Say, bank: readonly Card[]): string {
  return t(isBust(bank) ? "Bank.Bust" : isBlackjack(bank) ? "Bank.Blackjack" : "Bank.Has", { total: total(bank) });
}

/** Why a hand won or lost, and how much. */
export function explain(t: Say, hand: readonly Card[], bank: readonly Card[], outcome: Outcome, bet: number): string {
  const values = {
    total: total(hand),
    bank: total(bank),
    chips: count(t, "Count.Chips", Math.abs(gainOf(outcome, bet))),
  };
  if (isBust(hand)) return t("Result.bust", values);
  if (outcome === "win" && isBust(bank)) return t("Result.bankBust", values);
  if (outcome === "loss" && values.total === values.bank) return t("Result.bankBlackjack", values);
  return t(`Result.${outcome}`, values);
}
