import type { RuleRefusal } from "../../engine/moves.ts";

/** Why a command is not carried out. Each has a sentence under `Refusal` in the language files. */
export type Refusal =
  | RuleRefusal
  | "notSeated"
  | "notYourSeat"
  | "notCroupier"
  | "floorTaken"
  | "stopped"
  | "notStopped"
  | "hasCharacter"
  | "playsAnother"
  | "characterTaken"
  | "playsetFixed"
  | "playsetTooLong"
  | "nothingToUndo"
  | "noSuchSpeech"
  | "noSuchUser"
  | "emptyName"
  | "emptyLine"
  | "emptyAnswer"
  | "tooManyLines"
  | "tooManyAnswers"
  | "badAge"
  | "badPortrait"
  | "nameTooLong"
  | "lookTooLong"
  | "noteTooLong"
  | "writingTooLong"
  | "answerTooLong"
  | "lineTooLong"
  | "titleTooLong"
  | "noSuchGame"
  | "notGM"
  | "practice"
  | "movedOn"
  | "tooLate"
  | "malformed"
  | "busy"
  | "notSaved"
  | "offline"
  | "needsGM"
  | "noTable";

/** Null allows it. */
export type Verdict = Refusal | null;

export const need = (condition: boolean, refusal: Refusal): Verdict => (condition ? null : refusal);
