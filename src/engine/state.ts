import { type Card, type Face, type FaceSet, type Rank, at, fullShoe } from "./cards.ts";

export const STARTING_CHIPS = 4;
export const FORTUNE = 18;
export const MIN_PLAYERS = 3;
export const MAX_PLAYERS = 7;

export interface Options {
  decks: 1 | 2 | 3;
  naturalBeats21: boolean;
  themesFrom: "bank" | "hand";
  /** The Croupier turns the Bank's cards one by one. */
  slowBank: boolean;
}

export const DEFAULT_OPTIONS: Options = { decks: 1, naturalBeats21: false, themesFrom: "bank", slowBank: false };

export type Presence = "here" | "away" | "left";

export interface Seat {
  presence: Presence;
  /** The character card: its suit is the profile, its rank the problem. */
  character: Face | null;
  /** A character is made, then waits for a betting to open, then is introduced, then plays. */
  stage: "making" | "ready" | "entering" | "playing";
  /** The stake included. */
  chips: number;
  debts: number;
  bet: number;
  hand: Card[];
  doubled: boolean;
  /** Out of this round, by Remorse. */
  wandering: boolean;
  /** The themes told in earlier rounds. */
  told: FaceSet;
}

export type DebtEvent = 1 | 2 | 3 | 4 | 5 | 6;

export interface Loan {
  seat: number;
  /** The seat's debts, this one counted. */
  debts: number;
  dice: number[];
  event: DebtEvent | null;
  /** The chips that the collector took. */
  taken: number;
  told: boolean;
  swapped: ("source" | "scene")[];
}

/** What one seat has to say. `free` replaces a theme when all 52 are ruled out. */
export interface Part {
  seat: number;
  kind: "intro" | "theme" | "free" | "setting" | "wander" | "epilogue";
  face: Face | null;
  status: "waiting" | "told" | "passed";
  swaps: number;
}

export interface Talk {
  /** In speaking order. */
  parts: Part[];
  /** The seat that leads; those who share its theme hold the floor with it. */
  floor: number | null;
  /** The seats that have spoken, in order. */
  spoken: number[];
}

export type Ending = { kind: "fortune" | "game-over"; seat: number } | { kind: "called"; seat: null };

export type Phase =
  | { name: "lobby" }
  | { name: "limits" }
  | { name: "cast" }
  | { name: "intro"; talk: Talk }
  | { name: "betting" }
  | { name: "playing"; turn: number }
  | { name: "bank" }
  | { name: "narration"; talk: Talk }
  | { name: "epilogue"; talk: Talk; ending: Ending }
  | { name: "closing"; talk: Talk; ending: Ending };

export interface RuledOut {
  themes: FaceSet;
  problems: Rank[];
}

export interface Game {
  options: Options;
  phase: Phase;
  /** 0 until the first betting. */
  round: number;
  blind: number;
  /** Unordered: chance picks each card as it is drawn. */
  shoe: Card[];
  discards: Card[];
  bank: Card[];
  /** A seat keeps its index for the whole game, even after its player has left. */
  seats: Seat[];
  /** This round's loans. */
  loans: Loan[];
  /** The seats whose chips or debts the Croupier corrected this round. */
  corrected: number[];
  lastRound: boolean;
  /** House rule: the group went on after a fortune, so fortunes end nothing any more. */
  playedOn: boolean;
  ruledOut: RuledOut;
}

export function newGame(options: Options = DEFAULT_OPTIONS, ruledOut: RuledOut = { themes: 0, problems: [] }): Game {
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
