import * as v from "valibot";
import { at, fullShoe } from "./cards.ts";
import * as schema from "./schema.ts";

export const STARTING_CHIPS = 4;
export const FORTUNE = 18;
export const MIN_PLAYERS = 3;
export const MAX_PLAYERS = 7;

export type Options = v.InferOutput<typeof schema.options>;
export type Presence = v.InferOutput<typeof schema.presence>;
export type Seat = v.InferOutput<typeof schema.seat>;
export type DebtEvent = v.InferOutput<typeof schema.die>;
export type Loan = v.InferOutput<typeof schema.loan>;
export type Part = v.InferOutput<typeof schema.part>;
export type Talk = v.InferOutput<typeof schema.talk>;
export type Ending = v.InferOutput<typeof schema.ending>;
export type Question = v.InferOutput<typeof schema.question>;
export type Angle = v.InferOutput<typeof schema.angle>;
export type PromptKey = v.InferOutput<typeof schema.promptKey>;
export type RuledOut = v.InferOutput<typeof schema.ruledOut>;
export type Game = v.InferOutput<typeof schema.game>;
export type Phase = Game["phase"];

export const DEFAULT_OPTIONS: Options = v.parse(schema.options, {});
export const NOTHING_RULED_OUT: RuledOut = v.parse(schema.ruledOut, {});

export function newGame(options: Options = DEFAULT_OPTIONS, ruledOut: RuledOut = NOTHING_RULED_OUT): Game {
  return {
    options,
    phase: { name: "lobby" },
    round: 0,
    blind: 1,
    shoe: fullShoe(options.decks),
    discards: [],
    bank: [],
    seats: [],
    loans: [],
    corrected: [],
    lastRound: false,
    playedOn: false,
    asked: 0,
    ruledOut,
  };
}

export function newSeat(): Seat {
  return {
    presence: "here",
    character: null,
    stage: "making",
    chips: STARTING_CHIPS,
    debts: 0,
    bet: 0,
    hand: [],
    doubled: false,
    wandering: false,
    told: 0,
  };
}

/** A draft to change, leaving the original as it was. The cast holds because state is plain JSON. */
export const copy = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export const seatAt = (game: Game, index: number): Seat => at(game.seats, index);
export const hasEntered = (seat: Seat): boolean => seat.stage === "entering" || seat.stage === "playing";
export const seatsWhere = (game: Game, test: (seat: Seat) => boolean): number[] =>
  game.seats.flatMap((seat, index) => (test(seat) ? [index] : []));
export const seated = (game: Game): number[] => seatsWhere(game, (seat) => seat.presence !== "left");
export const inPlay = (game: Game): number[] => seatsWhere(game, (s) => s.presence !== "left" && hasEntered(s));
export const endingOf = (game: Game): Ending | null => ("ending" in game.phase ? game.phase.ending : null);

/** The round in progress is not among them, unless the game ended in it. */
export const closedRounds = (game: Game): number => (endingOf(game) ? game.round : Math.max(0, game.round - 1));
