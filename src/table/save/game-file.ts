// A game as it travels between worlds, and what becomes of it where a copy is already known.
import * as v from "valibot";
import { whole } from "../../engine/schema.ts";
import { MAX_PLAYERS, closedRounds, seated } from "../../engine/state.ts";
import { BOUNDS, fits } from "../../story/bounds.ts";
import { type Evening, type Person, evening } from "../../story/evening.ts";
import { Story } from "../../story/gate.ts";
import { NOBODY } from "../../story/owner.ts";
import { withLocalPictures } from "./playset-file.ts";
import { draws } from "./save-schema.ts";
import { type Save, noDraws } from "./save.ts";

/** As many as the journal has pages for. */
const MOST_ROUNDS = 990;
/** The last moment that a date can name. */
const LAST_DATE = 8.64e15;

/** The id is used as a key, in the save and in plain objects. */
const isGameId = (id: string): boolean => /^[A-Za-z0-9]{8,32}$/.test(id) && !(id in {});

function withinBounds({ game, people, notes, writings, limits, title = "" }: Evening): boolean {
  return (
    fits(title, BOUNDS.label) &&
    people.every(({ name, look }) => fits(name, BOUNDS.name) && fits(look, BOUNDS.look)) &&
    Object.values(notes).every((note) => fits(note, BOUNDS.note)) &&
    limits.every(({ text }) => fits(text, BOUNDS.line)) &&
    Object.values(writings).every(
      ({ text, answers }) =>
        fits(text, BOUNDS.writing) &&
        answers.every((answer) => answer.seat < game.seats.length && fits(answer.text, BOUNDS.answer)),
    )
  );
}

/** Whether a save made of it could be read and played. */
function isWhole({ gameId, started, game, rounds }: Evening): boolean {
  const closed = closedRounds(game);
  return (
    isGameId(gameId) &&
    started <= LAST_DATE &&
    rounds.length === closed &&
    closed <= MOST_ROUNDS &&
    seated(game).length <= MAX_PLAYERS
  );
}

const play = v.object({
  croupier: v.optional(v.nullable(whole), null),
  rotate: v.optional(v.boolean(), false),
  /** What undos took back, so that moving a game deals nobody other cards. */
  queued: v.optional(draws, noDraws),
});

/** A game on its way to the table. Its `number` is 0 unless this world has given it one. */
export const broughtGame = v.pipe(
  v.intersect([evening, v.object({ play: v.optional(play, {}) })]),
  v.check((game) => isWhole(game) && withinBounds(game)),
);
export type BroughtGame = v.InferOutput<typeof broughtGame>;

export interface Asked {
  withLimits: boolean;
  withPlayers: boolean;
}

/** Ids of users and Actors mean nothing in another world. */
function stranger({ origin, ...person }: Person): Person {
  return {
    ...person,
    owner: NOBODY,
    actor: null,
    formerly: undefined,
    ...(origin?.kind === "readyMade" && { origin: { ...origin, actor: undefined } }),
  };
}

/** The file's content. The group's limits and its accounts' names are in it only if they are asked for (ruling 24). */
export function gameFile(save: Save, game: Evening, asked: Asked, unnamed: (seat: number) => string): object {
  const { gameId, croupier, rotate, queued } = save.head;
  const people = game.people.map((one, seat) =>
    stranger(asked.withPlayers ? one : { ...one, name: one.name || unnamed(seat), userName: "" }),
  );
  // What was prepared and never heard is its author's alone.
  const heard = new Story(game, { ruledOut: game.game.ruledOut, stopped: false }).strikable;
  return {
    ...game,
    writings: Object.fromEntries(heard.flatMap(({ id, writing }) => (writing ? [[id, writing]] : []))),
    people,
    limits: asked.withLimits ? game.limits : [],
    ...(game.gameId === gameId && { play: { croupier, rotate, queued } }),
  };
}

/** A file's game as a newcomer to this world, with only the pictures that `picture` lets through. */
export function arrived(game: BroughtGame, picture: (address: string) => string): BroughtGame {
  return {
    ...game,
    number: 0,
    people: game.people.map((one) => ({ ...stranger(one), portrait: picture(one.portrait) })),
    playset: game.playset && withLocalPictures(game.playset, picture),
  };
}

/** The game without any text that these marks say was struck since. */
export function withoutStruck<T extends Evening>(game: T, marks: Evening["strikes"]): T {
  const later = Object.entries(marks).filter(([id, count]) => count > (game.strikes[id] ?? 0));
  const struck = new Set(later.map(([id]) => id));
  const kept = <Text>(texts: Record<string, Text>): Record<string, Text> =>
    Object.fromEntries(Object.entries(texts).filter(([id]) => !struck.has(id)));
  const strikes = { ...game.strikes, ...Object.fromEntries(later) };
  return { ...game, notes: kept(game.notes), writings: kept(game.writings), strikes };
}

const progressOf = ({ rounds, game }: Evening): number =>
  2 * rounds.length + (game.phase.name === "closing" ? 1 : 0) + (game.round > 0 ? 1 : 0);

/**
 * For a game that this world has already. If the file has gone further, it comes back with this world's people and
 * texts in it. `known` if it has not, and `parted` if both were played on, so that one would destroy the other.
 */
export function reunited(own: Evening, file: BroughtGame): BroughtGame | "known" | "parted" {
  const shared = Math.min(own.rounds.length, file.rounds.length);
  const [ours, theirs] = [own, file].map(({ rounds }) => JSON.stringify(rounds.slice(0, shared)));
  if (ours !== theirs) return "parted";
  if (progressOf(file) <= progressOf(own)) return "known";
  if (own.people.length > file.people.length) return "parted";
  const [kept, brought] = [withoutStruck(own, file.strikes), withoutStruck(file, own.strikes)];
  return {
    ...brought,
    number: own.number,
    title: [own.title, file.title].find(Boolean),
    people: file.people.map((one, seat) => {
      const { owner, userName, actor } = own.people[seat] ?? one;
      return { ...one, owner, userName, actor };
    }),
    notes: { ...kept.notes, ...brought.notes },
    writings: { ...kept.writings, ...brought.writings },
    limits: file.limits.length > 0 ? file.limits : own.limits,
  };
}
