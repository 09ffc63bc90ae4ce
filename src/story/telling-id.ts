import * as v from "valibot";
import type { Tone } from "../engine/hand.ts";
import { partKind, promptKey, tone } from "../engine/schema.ts";
import type { Part, PromptKey } from "../engine/state.ts";

/**
 * What makes a telling the one that it is. Its id spells these out, so a swap begins another telling, and an undo or
 * a replay that gives the same character the same prompt brings the same one back, with its note (ruling 23).
 */
export interface Identity {
  /** Introductions are in round 0. */
  round: number;
  seat: number;
  kind: Part["kind"] | "loan" | "scene";
  /** For a loan or a scene: this seat's earlier loans in the round. For a theme: the questions that it was offered first. */
  nth: number;
  key: PromptKey;
  tone: Tone | null;
}

export const idOf = ({ round, seat, kind, nth, key, tone }: Identity): string =>
  [round, seat, kind + (nth > 0 ? String(nth) : ""), key, ...(tone ? [tone] : [])].join("-");

const PATTERN = /^(\d{1,5})-(\d{1,3})-([a-z]+)(\d{0,3})-(\w+)(?:-(\w+))?$/;
const spelt = v.object({
  kind: v.union([partKind, v.picklist(["loan", "scene"])]),
  key: promptKey,
  tone: v.nullable(tone),
});

/** Null for a text that is no telling's id. */
export function identityOf(id: string): Identity | null {
  const [, round, seat, kind, nth, key, tone = null] = PATTERN.exec(id) ?? [];
  const parsed = v.safeParse(spelt, { kind, key, tone });
  const identity = parsed.success
    ? { ...parsed.output, round: Number(round), seat: Number(seat), nth: Number(nth) }
    : null;
  return identity && idOf(identity) === id ? identity : null;
}

export const roundOf = (id: string): number => parseInt(id);

export const tellingId = v.pipe(
  v.string(),
  v.check((id) => identityOf(id) !== null),
);
