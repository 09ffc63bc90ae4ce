import * as v from "valibot";
import { face, options, presence, question, rank, whole } from "./schema.ts";
import type { Options } from "./state.ts";

const seat = whole;

/** Only those that are named change, so no default may fill in the rest. */
const someOptions = v.custom<Partial<Options>>((given) => v.is(options, given));

/** What each move carries. These are shapes only: `refusalOf` can say what is wrong with an amount. */
export const MOVES = {
  presence: { seat, presence },
  draw: { seat },
  /** Takes this character card instead of drawing one. */
  choose: { seat, face },
  ready: { seat },
  bet: { seat, amount: v.number() },
  /** Marks as away a seat whose bet is awaited. */
  skip: { seat },
  borrow: { seat },
  /** The debt scene on the table has been told. */
  scene: { seat },
  hit: { seat },
  stand: { seat },
  double: { seat },
  /** No face lets chance pick. */
  pick: { seat, face: v.nullable(face) },
  swap: { seat, prompt: v.picklist(["part", "scene", "source"]) },
  /** Asks for another question on the same theme. */
  reask: { seat },
  /** The card that has come back was never told (ruling 16). */
  neverTold: { seat },
  pass: { seat },
  spoken: { seat },
  floor: { seat },
  /** Asks for a turn to speak after passing or being away. */
  rejoin: { seat },
  correct: { seat, chips: v.number(), debts: v.number() },
  /** Leaves the lobby, the limits, the character draw, the introductions or the epilogues. */
  advance: {},
  deal: {},
  reveal: {},
  close: {},
  end: {},
  playOn: {},
  lastRound: { on: v.boolean() },
  options: { options: someOptions },
  ruleOutTheme: { face, out: v.boolean() },
  ruleOutProblem: { rank, out: v.boolean() },
  ruleOutQuestion: { question, out: v.boolean() },
};

export type MoveType = keyof typeof MOVES;
export type Fields<Shape extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Shape, undefined>>;
export type Move<Type extends MoveType = MoveType> = { [T in Type]: { type: T } & Fields<(typeof MOVES)[T]> }[Type];

/** A move made by a seat or about one. */
export type SeatMove = Extract<Move, { seat: number }>;
export type TableMove = Exclude<Move, SeatMove>;

// `Object.keys` forgets the type of the keys.
export const MOVE_TYPES = Object.keys(MOVES) as MoveType[];

export type RuleRefusal =
  | "wrongPhase"
  | "noSuchSeat"
  | "notInPlay"
  | "away"
  | "tableFull"
  | "nobodyHere"
  | "noCharacter"
  | "problemRuledOut"
  | "notReady"
  | "optionsLocked"
  | "wandering"
  | "notWhole"
  | "belowBlind"
  | "tooFewChips"
  | "awaitingBets"
  | "sceneWaits"
  | "noScene"
  | "notYourTurn"
  | "doubleNeedsTwoCards"
  | "doubleNeedsChips"
  | "noTheme"
  | "notOffered"
  | "themeRuledOut"
  | "alreadySpoken"
  | "notYourFloor"
  | "pickFirst"
  | "awaitingPicks"
  | "nothingToSwap"
  | "notALie"
  | "lastProblem"
  | "badCorrection"
  | "belowStake"
  | "noChange";
