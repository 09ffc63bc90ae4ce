import * as v from "valibot";
import { FACES, MAX_DECKS, RANKS } from "../../engine/cards.ts";
import { DEBT_EVENTS } from "../../engine/debt.ts";
import type { RoundRecord } from "../../engine/record.ts";
import type { Game } from "../../engine/state.ts";

export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const card = v.pipe(whole, v.maxValue(MAX_DECKS * FACES.length - 1));
export const die = v.picklist(DEBT_EVENTS);
export const face = v.picklist(FACES);
export const rank = v.picklist(RANKS);
export const presence = v.picklist(["here", "away", "left"]);
export const partKind = v.picklist(["intro", "theme", "free", "setting", "wander", "epilogue"]);

export const options = v.strictObject({
  decks: v.picklist([1, 2, 3]),
  naturalBeats21: v.boolean(),
  themesFrom: v.picklist(["bank", "hand"]),
  slowBank: v.boolean(),
});

export const loan = v.object({
  seat: whole,
  debts: whole,
  dice: v.array(die),
  event: v.nullable(die),
  taken: whole,
  told: v.boolean(),
  swapped: v.array(v.picklist(["source", "scene"])),
});

export const ending = v.variant("kind", [
  v.object({ kind: v.picklist(["fortune", "game-over"]), seat: whole }),
  v.object({ kind: v.literal("called"), seat: v.null() }),
]);

const part = v.object({
  seat: whole,
  kind: partKind,
  face: v.nullable(face),
  status: v.picklist(["waiting", "told", "passed"]),
  swaps: whole,
});

const talk = v.object({ parts: v.array(part), floor: v.nullable(whole), spoken: v.array(whole) });

const phase = v.variant("name", [
  v.object({ name: v.picklist(["lobby", "limits", "cast", "betting", "bank"]) }),
  v.object({ name: v.literal("playing"), turn: whole }),
  v.object({ name: v.picklist(["intro", "narration"]), talk }),
  v.object({ name: v.picklist(["epilogue", "closing"]), talk, ending }),
]);

const seat = v.object({
  presence,
  character: v.nullable(face),
  stage: v.picklist(["making", "ready", "entering", "playing"]),
  chips: whole,
  debts: whole,
  bet: whole,
  hand: v.array(card),
  doubled: v.boolean(),
  wandering: v.boolean(),
  told: whole,
});

/** Each card is in exactly one place, and whatever names a seat names one that exists. */
function isSound(game: Game): boolean {
  const { phase } = game;
  const cards = [...game.shoe, ...game.discards, ...game.bank, ...game.seats.flatMap((seat) => seat.hand)];
  const size = game.options.decks * FACES.length;
  const named = [
    ...game.corrected,
    ...game.loans.map((loan) => loan.seat),
    ...("turn" in phase ? [phase.turn] : []),
    ...("talk" in phase ? [phase.talk.floor, ...phase.talk.spoken, ...phase.talk.parts.map((part) => part.seat)] : []),
    ...("ending" in phase ? [phase.ending.seat] : []),
  ];
  return (
    cards.length === size &&
    new Set(cards.filter((card) => card < size)).size === size &&
    named.every((seat) => seat === null || seat < game.seats.length)
  );
}

const gameShape: v.GenericSchema<unknown, Game> = v.object({
  options,
  phase,
  round: whole,
  blind: v.pipe(whole, v.minValue(1)),
  shoe: v.array(card),
  discards: v.array(card),
  bank: v.array(card),
  seats: v.array(seat),
  loans: v.array(loan),
  corrected: v.array(whole),
  lastRound: v.boolean(),
  playedOn: v.boolean(),
  ruledOut: v.object({ themes: whole, problems: v.pipe(v.array(rank), v.maxLength(RANKS.length - 1)) }),
});

export const game = v.pipe(gameShape, v.check(isSound));

export const seatRecord = v.object({
  seat: whole,
  bet: whole,
  hand: v.array(card),
  outcome: v.nullable(v.picklist(["blackjack", "win", "tie", "loss"])),
  chips: whole,
  debts: whole,
});

export const round: v.GenericSchema<unknown, RoundRecord> = v.object({
  round: whole,
  blind: whole,
  bank: v.array(card),
  seats: v.array(seatRecord),
  loans: v.array(loan),
  tellings: v.array(v.object({ ...part.entries, correction: v.boolean() })),
  corrected: v.array(whole),
});
