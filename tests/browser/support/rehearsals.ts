// The usual places for a test to start, for `Party.rehearse`.
import type { Face } from "../../../src/engine/cards.ts";
import type { Rehearsal } from "../../../tools/common/rehearsal.ts";

export type Play = (game: Rehearsal) => unknown;

/** Every character is ready, and the Croupier has yet to call the introductions. */
export const toFullCast = (game: Rehearsal) =>
  game.sit().until(({ phase, seats }) => phase.name === "cast" && seats.every(({ stage }) => stage !== "making"));

export const toBetting = (game: Rehearsal) => game.begin();

/** Everyone has bet the blind. The cards go two to each seat, one to the Bank, and then to whoever draws. */
export const toHand = (faces: Face[]) => (game: Rehearsal) => game.begin().rig(faces).until("playing");

/** The same, and everyone has stood. */
export const toNarration = (faces: Face[]) => (game: Rehearsal) => toHand(faces)(game).until("narration");
