import type * as v from "valibot";
import { type Game, newGame } from "../../engine/state.ts";
import { digest } from "../../story/digest.ts";
import type { Evening, Person, StoredStory, Summary } from "../../story/evening.ts";
import type { Limit } from "../../story/limits.ts";
import { accountOf } from "../../story/owner.ts";
import type { Met } from "../../story/met.ts";
import type * as schema from "./save-schema.ts";
import type { PastGames } from "./past-games.ts";

/** With no move for this many minutes, a game is being resumed. */
export const BETWEEN_SITTINGS = 180;
/** How many command ids the head remembers, and so how many revisions a command stays fresh. */
export const REMEMBERED = 32;

export type Draws = v.InferOutput<typeof schema.draws>;
export type UndoSlot = v.InferOutput<typeof schema.undoSlot>;
export type News = v.InferOutput<typeof schema.news>;
export type NewsSlot = v.InferOutput<typeof schema.newsSlot>;
export type Bulletin = v.InferOutput<typeof schema.bulletin>;
export type Head = v.InferOutput<typeof schema.head>;

/** All the entries of the save, read. */
export interface Save {
  head: Head;
  story: StoredStory;
  limits: Limit[];
  /** The questions that the group met in its earlier games. */
  met: Met;
  undo: Record<number, UndoSlot>;
  /** The latest moves that were undone, each as `moveId` names it. */
  undone: string[];
  /** Oldest first. */
  news: NewsSlot[];
  /** The keys of the present game, with those of rounds that were undone. */
  gameKeys: string[];
  past: PastGames;
}

export const noDraws = (): Draws => ({ cards: [], dice: [], picks: [] });

export function firstHead(gameId: string): Head {
  return {
    gameId,
    number: 1,
    started: 0,
    game: newGame(),
    rev: 0,
    ids: [],
    croupier: null,
    rotate: false,
    stop: null,
    stops: 0,
    latePosts: [],
    moves: 0,
    undoable: 0,
    undos: 0,
    queued: noDraws(),
    news: 0,
    movedAt: 0,
    // `Object.assign` takes these over the last game's.
    ...{ resumed: undefined, endsAt: undefined, pace: undefined, stopAbout: undefined, arrival: undefined },
  };
}

export const moveId = (gameId: string, rev: number): string => `${gameId}-${rev}`;

export const summaryOf = ({ gameId, number, started, game, arrival }: Summary): Summary => ({
  gameId,
  number,
  started,
  game,
  ...(arrival && { arrival }),
});

export const lastNumber = ({ number, games = 0 }: Head): number => Math.max(number, games);

/** Whether another game could take its place only by interrupting it. */
export const isUnderWay = ({ game: { phase } }: Head): boolean => phase.name !== "lobby" && phase.name !== "closing";

export const eveningOf = ({ head, story, limits }: Save): Evening => ({ ...summaryOf(head), ...story, limits });

/** The game at the table, or a past one. */
export const gameOf = (save: Save, gameId: string): Evening | undefined =>
  gameId === save.head.gameId ? eveningOf(save) : save.past.game(gameId);

/** How often a telling of any game was struck. */
export const strikesOf = ({ head, story, past }: Save, gameId: string, telling: string): number =>
  (gameId === head.gameId ? story : past.records.get(gameId)?.header)?.strikes[telling] ?? 0;

/** All that says who sits where. A save has it, and so has a screen. */
export interface Seating {
  head: { game: Game };
  story: { people: readonly Person[] };
}

/** The user whose screen plays this seat. */
export const userOf = ({ story }: Seating, seat: number | null): string => story.people[seat ?? -1]?.owner.user ?? "";

/** The seats that a user plays now: their own, and those of any guests around their screen. */
export const seatsOf = (table: Seating, user: string): number[] =>
  table.head.game.seats.flatMap(({ presence }, seat) =>
    presence !== "left" && userOf(table, seat) === user ? seat : [],
  );

/** A user's own seat, even if they have left it. */
export function ownSeatOf({ story }: Seating, user: string): number | null {
  const seat = story.people.findIndex((person) => accountOf(person) === user);
  return seat < 0 ? null : seat;
}

/** The seat that a user holds now for themselves. */
export const seatOf = (table: Seating, user: string): number | null =>
  seatsOf(table, user).find((seat) => seat === ownSeatOf(table, user)) ?? null;

/** The Actor that a seat came with, or else the one that a GM will make for it. */
export const actorIdOf = (gameId: string, person: Person | undefined, seat: number, user = accountOf(person)): string =>
  person?.actor ?? digest("character", gameId, seat, user);
