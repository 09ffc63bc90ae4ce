import * as v from "valibot";
import type { Face } from "../../engine/cards.ts";
import type { Move, RuleRefusal } from "../../engine/moves.ts";
import { face, options, presence, rank, whole } from "../save/game-schema.ts";
import { lineKind } from "../save/save-schema.ts";
import type { Character, Line } from "../save/save.ts";
import { SPEECH_ID } from "../speech.ts";

/** What people ask of the table besides the moves of the game. */
export type TableCommand =
  | { type: "sit"; actor: string | null; card: Face | null; character: Partial<Character> }
  | { type: "describe"; seat: number; character: Partial<Character> }
  | { type: "croupier" | "undo" | "restart" | "x-card" | "break" | "resume" }
  | { type: "rotate"; on: boolean }
  | { type: "note"; speech: string; text: string }
  | { type: "strike"; speech: string }
  | ({ type: "addLine" | "removeLine" } & Line);

export type Command = Move | TableCommand;

export type Refusal =
  | RuleRefusal
  | "notSeated"
  | "notYourSeat"
  | "notCroupier"
  | "floorTaken"
  | "stopped"
  | "notStopped"
  | "hasCharacter"
  | "nothingToUndo"
  | "noSuchSpeech"
  | "emptyLine"
  | "tooManyLines"
  | "badAge"
  | "badPortrait"
  | "nameTooLong"
  | "lookTooLong"
  | "noteTooLong"
  | "lineTooLong"
  | "movedOn"
  | "tooLate"
  | "malformed"
  | "busy"
  | "notSaved"
  | "offline"
  | "needsGM"
  | "noTable";

const type = <const T extends readonly string[]>(...names: T): v.PicklistSchema<T, undefined> => v.picklist(names);
const seat = whole;
const speech = v.pipe(v.string(), v.regex(SPEECH_ID));
const id = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{1,32}$/));
const character = v.partial(
  v.strictObject({ name: v.string(), age: v.nullable(v.number()), look: v.string(), portrait: v.string() }),
);

/** Shapes only. Lengths and amounts are for `judge`, which can say what is wrong with them. */
export const command: v.GenericSchema<unknown, Command> = v.variant("type", [
  v.strictObject({
    type: type("draw", "ready", "borrow", "scene", "hit", "stand", "double", "pass", "spoken", "floor"),
    seat,
  }),
  v.strictObject({ type: type("bet"), seat, amount: v.number() }),
  v.strictObject({ type: type("pick"), seat, face: v.nullable(face) }),
  v.strictObject({ type: type("swap"), seat, prompt: v.picklist(["part", "scene", "source"]) }),
  v.strictObject({ type: type("presence"), seat, presence }),
  v.strictObject({ type: type("correct"), seat, chips: v.number(), debts: v.number() }),
  v.strictObject({ type: type("advance", "deal", "reveal", "close", "end", "playOn") }),
  v.strictObject({ type: type("replace") }),
  v.strictObject({ type: type("lastRound"), on: v.boolean() }),
  v.strictObject({ type: type("options"), options: v.partial(options) }),
  v.strictObject({ type: type("ruleOutTheme"), face, out: v.boolean() }),
  v.strictObject({ type: type("ruleOutProblem"), rank, out: v.boolean() }),
  v.strictObject({ type: type("sit"), actor: v.nullable(id), card: v.nullable(face), character }),
  v.strictObject({ type: type("describe"), seat, character }),
  v.strictObject({ type: type("croupier", "undo", "restart", "x-card", "break", "resume") }),
  v.strictObject({ type: type("rotate"), on: v.boolean() }),
  v.strictObject({ type: type("note"), speech, text: v.string() }),
  v.strictObject({ type: type("strike"), speech }),
  v.strictObject({ type: type("addLine", "removeLine"), kind: lineKind, text: v.string() }),
]);

/** A command on its way. It never names its sender: the server does. */
export interface Request {
  id: string;
  /** The revision on the sender's screen when it was first sent. */
  since: number;
  /** The moment that it was meant for. */
  moment: string;
  command: Command;
}

const requestEntries = { id, since: whole, moment: v.string(), command };
export const request: v.GenericSchema<unknown, Request> = v.strictObject(requestEntries);

/** Addressed to one term, so that a copy which reaches a later authority cannot undo an earlier one's refusal. */
export const ask = v.strictObject({ ask: id, ...requestEntries });
export const askHeader = v.object({ ask: id, id });

/** The authority's word after each save, refusal or repeat. Its revision lets a screen see that it missed an update. */
export interface Answer {
  answer: string;
  rev: number;
  id: string | null;
  refusal: Refusal | null;
}

export const answer: v.GenericSchema<unknown, Answer> = v.strictObject({
  answer: id,
  rev: whole,
  id: v.nullable(id),
  // A reason that this version does not know is still a refusal, and is only ever used as a language key.
  refusal: v.nullable(v.custom<Refusal>((value) => typeof value === "string" && /^[A-Za-z]{1,40}$/.test(value))),
});

/** The revision that a tab held when someone's claim reached it. */
export const witness = v.strictObject({ witness: id, rev: whole });

export type Message = ({ ask: string } & Request) | Answer | v.InferOutput<typeof witness>;
