import { type Face, type Rank, rankOf } from "../engine/cards.ts";
import type { Tone } from "../engine/hand.ts";
import { isTheme } from "../engine/prompts.ts";
import { DEBT_EVENTS } from "../engine/schema.ts";
import type { Angle, PromptKey, Question } from "../engine/state.ts";
import { digest } from "./digest.ts";
import type { Person, StoredStory } from "./evening.ts";
import type { Playset, Text } from "./playset.ts";
import type { Epilogue } from "../engine/epilogue.ts";

declare const cleared: unique symbol;

/** A prompt that may be shown. Only the gate makes one, and the views can word nothing else. */
export interface Prompt {
  readonly [cleared]: true;
  key: PromptKey;
  /** The group's own words, where it has any. The rest follow each reader's language. */
  own: { label?: Text; text?: Text; bright?: Text; dark?: Text };
  /** In a telling: the very question that it was asked. */
  asked?: Asked;
}

export interface Asked {
  /** Null if no record says. */
  angle: Angle | null;
  /** A confession's question has the tone of its time. */
  tone: Tone | null;
  /** Whom it turns to. */
  to: { seat: number; people: readonly Person[] } | null;
  /** For an epilogue: how things stand for the character. */
  ending?: Epilogue & { problem: Problem | null };
}

/** The same for a character's problem. */
export interface Problem {
  readonly [cleared]: true;
  rank: Rank;
  own: Text | undefined;
}

/** Whose words a game is played with. */
export type Wording = Pick<StoredStory, "playset">;

/** By its words and not its place, so that it stays ruled out when its playset is reordered. */
const settingKey = (question: Text): Question => `setting${digest(JSON.stringify(question)).slice(0, 8)}`;

export const questionsOf = (playset: Playset | null): Question[] => [...new Set(playset?.questions.map(settingKey))];

export function ownWords({ playset }: Wording, key: PromptKey): Prompt["own"] {
  if (isTheme(key)) return playset?.themes[key] ?? {};
  const event = DEBT_EVENTS.find((one) => key === `scene${one}`);
  const scene = event && playset?.debts[event];
  if (scene) return { label: scene.title, text: scene.text };
  return key.startsWith("setting") ? { text: playset?.questions.find((question) => settingKey(question) === key) } : {};
}

// The brand exists only for the compiler, so these two casts are the only way to get one.
export const clearedPrompt = (wording: Wording, key: PromptKey): Prompt =>
  ({ key, own: ownWords(wording, key) }) as Prompt;

export function clearedProblem({ playset }: Wording, face: Face, own?: Text): Problem {
  const rank = rankOf(face);
  return { rank, own: own ?? playset?.problems[rank] } as Problem;
}
