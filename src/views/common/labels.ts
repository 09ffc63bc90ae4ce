import { type Card, type Face, faceOf, rankOf, suitOf } from "../../engine/cards.ts";

import { type Outcome, gainOf, isBlackjack, isBust, lowTotal, total } from "../../engine/hand.ts";
import type { MoveType } from "../../engine/moves.ts";
import type { Ending } from "../../engine/state.ts";
import { BOUNDS, lengthOf } from "../../story/bounds.ts";
import { Story } from "../../story/gate.ts";
import { textIn } from "../../story/playset.ts";
import { isUndoable } from "../../table/commands/declared/moves.ts";
import type { Person } from "../../story/evening.ts";
import type { Refusal } from "../../table/commands/refusals.ts";
import { type Say, count, dotted, list } from "./say.ts";
import type { Epilogue } from "../../engine/epilogue.ts";

export const SYSTEM_PATH = "systems/rien-ne-va-plus";
export const portraitPath = (name: string): string => `${SYSTEM_PATH}/assets/portraits/${name}.svg`;
export const NO_PORTRAIT = portraitPath("none");

export const CARD_BACK = `${SYSTEM_PATH}/cards/back.svg`;

export interface CardView {
  index: string;
  suit: string;
  name: string;
  src: string;
}

const SIGNS = { S: "♠", H: "♥", C: "♣", D: "♦" };

export function cardView(t: Say, face: Face): CardView {
  const [rank, suit] = [rankOf(face), suitOf(face)];
  const name = t("Card.Name", { rank: t(`Card.Rank.${rank}`), suit: t(`Card.Suit.${suit}`) });
  return { index: t(`Card.Index.${rank}`), suit, name, src: `${SYSTEM_PATH}/cards/${t.lang}/${face}.svg` };
}

export const cardViews = (t: Say, cards: readonly Card[]): CardView[] => cards.map((card) => cardView(t, faceOf(card)));
export const shortCard = (t: Say, face: Face): string => t(`Card.Index.${rankOf(face)}`) + SIGNS[suitOf(face)];
export const shortCards = (t: Say, cards: readonly Card[]): string =>
  cards.map((card) => shortCard(t, faceOf(card))).join(" ");

export const profileOf = (t: Say, face: Face): string => t(`Profile.${suitOf(face)}`);

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]/;

/** A name written from right to left would otherwise reorder the words and figures around it. */
const isolated = (name: string): string => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** A character goes by their player's name until they have one. Namesakes are numbered in the order of their seats. */
export function nameOf({ people }: { people: readonly Person[] }, seat: number): string {
  const names = people.map((person) => person.name || person.userName);
  const name = names[seat] ?? "";
  const namesakes = names.flatMap((other, index) => (other.toLowerCase() === name.toLowerCase() ? [index] : []));
  return namesakes.length > 1 ? `${isolated(name)}\u00a0(${namesakes.indexOf(seat) + 1})` : isolated(name);
}

const SHORT_NAME = 17;

/** For a button or a status line. A long name goes by its first word, unless someone else's begins with it too. */
export function shortNameOf(story: { people: readonly Person[] }, seat: number): string {
  const firstOf = (person: Person): string => (person.name || person.userName).split(" ")[0] ?? "";
  const whole = nameOf(story, seat);
  const person = story.people[seat];
  if (!person || lengthOf(whole) <= SHORT_NAME) return whole;
  const first = firstOf(person);
  const alone = story.people.every((other) => other === person || firstOf(other) !== first);
  if (alone && first.length > 3 && lengthOf(first) <= SHORT_NAME) return isolated(first);
  const letters = [...new Intl.Segmenter().segment(person.name || person.userName)].slice(0, SHORT_NAME - 1);
  const short = `${letters
    .map(({ segment }) => segment)
    .join("")
    .trim()}…`;
  // Namesakes keep their numbers.
  return isolated(short) + (/\u00a0\(\d+\)$/.exec(whole)?.[0] ?? "");
}

export const portraitOf = ({ people }: { people: readonly Person[] }, seat: number): string =>
  people[seat]?.portrait || NO_PORTRAIT;

/** For a seat that has no name to go by. */
export const seatLabel = (t: Say, seat: number): string => t("Document.Hand", { n: seat + 1 });

export const ageText = (t: Say, age: number | null | undefined): string => (age ? t("Story.Age", { n: age }) : "");

/** The playset's, which begin the setting. */
export const factsOf = (t: Say, { playset }: Story): string[] =>
  playset?.facts.map((fact) => textIn(t.lang, fact)) ?? [];

/** Why the game ended. `fortunes` are the seats that hold one now, which a correction may have changed. */
export function endingText(t: Say, name: (seat: number) => string, ending: Ending, fortunes: number[]): string {
  if (ending.kind === "game-over") return t("Ending.game-over", { name: name(ending.seat) });
  if (ending.kind === "called" || fortunes.length === 0) return t("Ending.called");
  return count(t, "Ending.fortune", fortunes.length, { names: list(t, fortunes.map(name)) });
}

export const purse = (t: Say, { chips, debts }: { chips: number; debts: number }): string =>
  dotted(count(t, "Count.Chips", chips), count(t, "Count.Debts", debts));

/** A hand that is still in play, with both totals if an ace gives it two. Not 8/18, which is how a purse shows its chips. */
export function openScore(t: Say, hand: readonly Card[]): string {
  const [low, high] = [lowTotal(hand), total(hand)];
  return low < high ? t("Status.Soft", { low, high }) : String(high);
}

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

export const undoneText = (t: Say, move: MoveType, name: string | null): string =>
  dotted(isUndoable(move) && t(`Move.${move}`), name);

export const refusalText = (t: Say, refusal: Refusal): string => t(`Refusal.${refusal}`, BOUNDS);

/** All that the people at the table go by, shortened or not. */
export const namesIn = (story: { people: readonly Person[] }): string[] =>
  story.people.flatMap(({ name, userName }, seat) => [name, userName, shortNameOf(story, seat)]).filter(Boolean);

/** How the evening leaves a character, in a few words. */
export function bandOf(t: Say, { fate, chips, debts }: Epilogue): string {
  const means = fate !== "onward" ? t(`Band.Fate.${fate}`) : chips !== "fortune" && t(`Band.Chips.${chips}`);
  return dotted(means, fate !== "game-over" && t(`Band.Debts.${debts}`));
}
