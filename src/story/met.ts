// The questions that a group has met, so that it gets the others first.
import * as v from "valibot";
import { type Face, suitOf } from "../engine/cards.ts";
import { type Tone, toneOf } from "../engine/hand.ts";
import type { RoundRecord } from "../engine/record.ts";
import { ECHO_ANGLES, THEME_ANGLES } from "../engine/schema.ts";
import type { Angle } from "../engine/state.ts";
import { once } from "./once.ts";

/** Questions by their keys, the one that was met longest ago first. There are fewer than 400. */
export const met = v.array(v.string());
export type Met = readonly string[];

export const isAmong = (angles: readonly Angle[], angle: Angle | null | undefined): boolean =>
  angles.some((one) => one === angle);

/** A theme's questions are its own, an echo is anyone's, and the rest are shared by a suit. */
export function questionKey(face: Face, tone: Tone, angle: Angle): string {
  const owner = isAmong(THEME_ANGLES, angle) ? face : isAmong(ECHO_ANGLES, angle) ? "" : suitOf(face);
  return `${owner}-${tone}-${angle}`;
}

/** Those that were told, passed or turned down. One that is still waiting is not met yet. */
export const metIn = once(({ tellings, seats }: RoundRecord): string[] =>
  tellings.flatMap(({ seat, face, angle, offers, status }) => {
    const outcome = seats.find((one) => one.seat === seat)?.outcome;
    const tone = outcome && toneOf(outcome);
    const offered = offers?.angles ?? (angle ? [angle] : []);
    const angles = status === "waiting" ? offered.filter((one) => one !== angle) : offered;
    return face && tone ? angles.map((one) => questionKey(face, tone, one)) : [];
  }),
);

/** What is remembered once these rounds are played too. */
export function metAfter(before: Met, rounds: readonly RoundRecord[]): Met {
  const latestFirst = [...before, ...rounds.flatMap(metIn)].reverse();
  return [...new Set(latestFirst)].reverse();
}
