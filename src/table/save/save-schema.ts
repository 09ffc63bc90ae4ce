// The shape of each entry of the save that is not the story's. The types in `save.ts` are inferred from here.
import * as v from "valibot";
import { MOVE_TYPES } from "../../engine/moves.ts";
import {
  card,
  ending,
  face,
  game,
  loan,
  options,
  partKind,
  pips,
  seatRecord,
  tone,
  whole,
} from "../../engine/schema.ts";
import { summary } from "../../story/evening.ts";
import { limit } from "../../story/limits.ts";
import { playset } from "../../story/playset.ts";
import { tellingId } from "../../story/telling-id.ts";

const move = v.picklist(MOVE_TYPES);
/** A document's, a user's, a claim's or a request's. */
export const id = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{1,32}$/));

export const gameId = v.pipe(v.string(), v.regex(/^\w{1,32}$/));
export const draws = v.object({ cards: v.array(card), dice: v.array(pips), picks: v.array(whole) });

/** What a game that has left the table needs to go on as it would have. */
export const play = v.object({
  croupier: v.optional(v.nullable(whole), null),
  rotate: v.optional(v.boolean(), false),
  /** What undos took back, so that moving a game deals nobody other cards. */
  queued: v.optional(draws, () => ({ cards: [], dice: [], picks: [] })),
  /** In a file: the revision of the save that it left. */
  rev: v.optional(whole),
});
export type Play = v.InferOutput<typeof play>;

/** The part of the save that every move rewrites. Its size does not grow with the evening. */
export const head = v.pipe(
  v.object({
    ...summary.entries,
    rev: whole,
    /** The last commands applied. */
    ids: v.array(v.string()),
    croupier: v.nullable(whole),
    rotate: v.boolean(),
    stop: v.nullable(v.picklist(["x-card", "break"])),
    stops: whole,
    /** While the X-card is up: the tellings that were on the stage when it went up, the likeliest cause first. */
    stopAbout: v.optional(v.array(tellingId)),
    /** What was posted in this round on a telling that had left the stage: its text, or the answer at this place. */
    latePosts: v.optional(v.array(v.object({ telling: tellingId, answer: v.nullable(whole), rev: whole })), () => []),
    /** Moves made and not undone, how many of them can be undone, and undos so far. */
    moves: whole,
    undoable: whole,
    undos: whole,
    /** What undos took back: it comes out again before anything new. */
    queued: draws,
    /** News slots written so far. */
    news: whole,
    /** When the last move was played, in minutes since 1970; 0 if that is not known. */
    movedAt: v.optional(whole, 0),
    /** The game has gone on after hours without a move, or has come from a record or a file. */
    resumed: v.optional(v.literal(true)),
    /** When the Croupier would like it to be over, in minutes since 1970, and when its last few rounds began, in seconds. */
    endsAt: v.optional(whole),
    pace: v.optional(v.array(whole)),
    /** The highest number given to a game, once one has been imported or taken up again. */
    games: v.optional(whole),
  }),
  v.check(({ game, croupier }) => (croupier ?? -1) < game.seats.length),
);

export const undoSlot = v.object({
  move,
  seat: v.nullish(whole, null),
  /** The revision that the move made; 0 if that is not known. */
  rev: v.optional(whole, 0),
  game,
  draws,
  /** The Croupier before the move, if the move passed the role on. */
  croupier: v.nullish(whole, null),
});

export const limits = v.array(limit);
export const undone = v.array(v.string());

export const title = v.string();

const told = v.object({
  seat: whole,
  kind: partKind,
  face: v.nullable(face),
  tone: v.nullable(tone),
  correction: v.boolean(),
});

/** What the chat reports. */
export const news = v.variant("kind", [
  v.object({
    kind: v.literal("dealt"),
    round: whole,
    blind: whole,
    bets: v.array(v.object({ seat: whole, bet: whole })),
  }),
  v.object({ kind: v.literal("settled"), round: whole, bank: v.array(card), seats: v.array(seatRecord) }),
  v.object({ kind: v.literal("told"), round: whole, tellings: v.array(told) }),
  v.object({ kind: v.literal("shuffled"), blind: whole }),
  v.object({ kind: v.literal("loan"), round: whole, index: whole, loan }),
  v.object({ kind: v.literal("ended"), ending, fortunes: v.optional(v.array(whole)) }),
  v.object({ kind: v.literal("undo"), by: whole, move, seat: v.nullable(whole) }),
  v.object({
    kind: v.literal("correct"),
    by: whole,
    seat: whole,
    chips: whole,
    debts: whole,
    withdrawn: v.optional(v.boolean()),
  }),
  // Only in messages of formats 1 and 2.
  v.object({ kind: v.literal("missing") }),
  v.object({ kind: v.literal("lastRound"), on: v.boolean() }),
  v.object({ kind: v.literal("playOn") }),
]);

export const newsSlot = v.object({ gameId: v.string(), rev: whole, items: v.array(news) });

/** What a chat message stores, to be worded in each reader's language. It never holds a note. */
export const bulletin = v.object({
  gameId: v.string(),
  /** The revision that its move made; 0 if that is not known. */
  rev: v.optional(whole, 0),
  news,
  names: v.array(v.string()),
  /** The words of the playset that this news needs, and no more. */
  playset: v.optional(v.nullable(playset), null),
  themesFrom: options.entries.themesFrom,
});
