import type { Face, Rank } from "./cards.ts";
import type { Options, Presence } from "./state.ts";

/** A move made by a seat or about one. */
export type SeatMove = { seat: number } & (
  | { type: "draw" | "ready" | "borrow" | "scene" | "hit" | "stand" | "double" | "pass" | "spoken" | "floor" }
  | { type: "bet"; amount: number }
  /** No face lets chance pick. */
  | { type: "pick"; face: Face | null }
  | { type: "swap"; prompt: "part" | "scene" | "source" }
  | { type: "presence"; presence: Presence }
  | { type: "correct"; chips: number; debts: number }
);

export type TableMove =
  /** `advance` leaves the lobby, the limits, the character draw, the introductions or the epilogues. */
  | { type: "advance" | "deal" | "reveal" | "close" | "end" | "playOn" }
  /** After an X-card: swaps whatever prompt is on the table. */
  | { type: "replace" }
  | { type: "lastRound"; on: boolean }
  | { type: "options"; options: Partial<Options> }
  | { type: "ruleOutTheme"; face: Face; out: boolean }
  | { type: "ruleOutProblem"; rank: Rank; out: boolean };

export type Move = SeatMove | TableMove;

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
  | "lastProblem"
  | "badCorrection"
  | "belowStake"
  | "noChange";
