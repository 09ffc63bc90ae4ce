// A game as it travels between worlds, and what becomes of it where a copy is already known.
import { isEqual } from "es-toolkit";
import * as v from "valibot";
import { MAX_PLAYERS, closedRounds, seated } from "../../engine/state.ts";
import { BOUNDS, fits, isOwnPicture } from "../../story/bounds.ts";
import { type Evening, type Person, evening } from "../../story/evening.ts";
import { Story } from "../../story/gate.ts";
import { NOBODY } from "../../story/owner.ts";
import type { Playset } from "../../story/playset.ts";
import { roundOf } from "../../story/telling-id.ts";
import { withLocalPictures } from "./playset-file.ts";
import { play } from "./save-schema.ts";
import type { Save } from "./save.ts";
import { UNDO_SLOTS } from "./keys.ts";
import { type Facts, factsOf, hasAll, markOf, progressOf } from "./story-facts.ts";

/** The last moment that a date can name. */
const LAST_DATE = 8.64e15;

/** The id is used as a key, in the save and in plain objects. */
const isGameId = (id: string): boolean => /^[A-Za-z0-9]{8,32}$/.test(id) && !(id in {});

const isAge = (age: number | null): boolean => age === null || (age >= BOUNDS.youngest && age <= BOUNDS.oldest);

/** A text waits for its round if that was undone, and may have been sent for one that was undone already. */
const inItsRounds = (texts: object, { game }: Evening): boolean =>
  Object.keys(texts).every((id) => roundOf(id) <= game.round + 2 * UNDO_SLOTS);

/** The path of the first part that no table could have made. `file-sizes.ts` has bounded each part by then. */
function flawIn(file: Evening): (string | number)[] | null {
  const { gameId, started, game, rounds, people, notes, writings } = file;
  const ageless = people.findIndex(({ age }) => !isAge(age));
  const answers = Object.values(writings).flatMap((writing) => writing.answers);
  if (!isGameId(gameId) || started > LAST_DATE) return [];
  if (rounds.length !== closedRounds(game)) return ["rounds"];
  if (seated(game).length > MAX_PLAYERS) return ["people"];
  if (ageless >= 0) return ["people", ageless, "age"];
  if (!inItsRounds(notes, file)) return ["notes"];
  return inItsRounds(writings, file) && answers.every(({ seat }) => seat < people.length) ? null : ["writings"];
}

/** A game on its way to the table. Its `number` is 0 unless this world has given it one. */
export const broughtGame = v.pipe(
  v.intersect([evening, v.object({ play: v.optional(play, {}) })]),
  v.rawCheck(({ dataset, addIssue }) => {
    const flaw = dataset.typed ? flawIn(dataset.value) : null;
    const key = flaw?.join(".");
    if (flaw) addIssue({ path: [{ type: "unknown", origin: "value", input: dataset.value, key, value: undefined }] });
  }),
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

const sharedFacts = (game: Evening): Facts => factsOf({ ...game, people: game.people.map(stranger) });

const pickBy = <Text>(texts: Record<string, Text>, test: (text: Text, id: string) => boolean): Record<string, Text> =>
  Object.fromEntries(Object.entries(texts).filter(([id, text]) => test(text, id)));

/** What was prepared and never heard is its author's alone. */
function heardIn(game: Evening): Evening["writings"] {
  const heard = new Story(game, { ruledOut: game.game.ruledOut, stopped: false }).strikable;
  return Object.fromEntries(heard.flatMap(({ id, writing }) => (writing ? [[id, writing]] : [])));
}

const withoutSecrets = (one: Playset): Playset => ({
  ...one,
  characters: one.characters.map((character) => ({ ...character, details: "" })),
});

/** The file's content. The group's limits and its accounts' names are in it only if they are asked for (ruling 24). */
export function gameFile(save: Save, game: Evening, asked: Asked, unnamed: (seat: number) => string): object {
  const { gameId, croupier, rotate, queued, rev } = save.head;
  const people = game.people.map((one, seat) => {
    const account = fits(one.userName, BOUNDS.label) ? one.userName : one.userName.slice(0, BOUNDS.label);
    return stranger({ ...one, userName: asked.withPlayers ? account : one.name ? "" : unnamed(seat) });
  });
  return {
    ...game,
    writings: heardIn(game),
    people,
    playset: game.playset && withoutSecrets(game.playset),
    limits: asked.withLimits ? game.limits : [],
    ...(game.gameId === gameId && { play: { croupier, rotate, queued, rev } }),
  };
}

/** A file's game as a newcomer to this world, with only the pictures that `picture` lets through. */
export function arrived(game: BroughtGame, picture: (address: string) => string): BroughtGame {
  return {
    ...game,
    number: 0,
    arrival: { mark: markOf(sharedFacts(game), game.game), via: game.arrival?.mark, rev: game.play.rev ?? 0 },
    people: game.people.map((one) => ({
      ...stranger(one),
      portrait: isOwnPicture(one.portrait) ? one.portrait : picture(one.portrait),
    })),
    playset: game.playset && withLocalPictures(game.playset, picture),
  };
}

/** The game without any text that these marks say was struck since. */
export function withoutStruck<T extends Evening>(game: T, marks: Evening["strikes"]): T {
  const later = Object.entries(marks).filter(([id, count]) => count > (game.strikes[id] ?? 0));
  const struck = new Set(later.map(([id]) => id));
  const kept = <Text>(texts: Record<string, Text>): Record<string, Text> => pickBy(texts, (_, id) => !struck.has(id));
  const strikes = { ...game.strikes, ...Object.fromEntries(later) };
  return { ...game, notes: kept(game.notes), writings: kept(game.writings), strikes };
}

/** A ready-made character's secret is in no file. It comes back from a playset of this world that has that character. */
export function withSecrets<T extends Evening>(game: T, known: readonly (Playset | null)[]): T {
  const { playset } = game;
  if (!playset) return game;
  const cast = known.flatMap((one) => (one?.id === playset.id ? one.characters : []));
  const characters = playset.characters.map((one) => {
    const same = cast.find(({ name, card, details }) => details && card === one.card && isEqual(name, one.name));
    return { ...one, details: one.details || (same?.details ?? "") };
  });
  return { ...game, playset: { ...playset, characters } };
}

/** Which copy has all that the other has. Where their stories cannot tell, their arrivals can. */
function furtherOn(own: Evening, file: BroughtGame): "own" | "file" | "neither" {
  const heard = heardIn(own);
  // A text that waits for its turn counts only if the file would write over it.
  const writings = pickBy(own.writings, (_, id) => id in heard || id in file.writings);
  const ours = sharedFacts(withoutStruck({ ...own, writings }, file.strikes));
  const theirs = sharedFacts(withoutStruck(file, own.strikes));
  const lead = progressOf(file.game) - progressOf(own.game);
  const struckMore = Object.entries(file.strikes).some(([id, count]) => count > (own.strikes[id] ?? 0));
  const ownHasAll = lead <= 0 && !struckMore && hasAll(ours, theirs);
  const fileHasAll = lead >= 0 && hasAll(theirs, ours);
  if (ownHasAll && fileHasAll && isEqual(own.game, file.game) && (own.title || !file.title)) return "own";

  // People also reword, remove and undo, and then the later copy lacks something of the earlier one.
  const mark = markOf(sharedFacts({ ...own, writings }), own.game);
  const [had, came] = [own.arrival, file.arrival];
  const sameRounds = own.rounds.every((record, index) => isEqual(record, file.rounds[index] ?? record));
  const later = had?.rev && came?.rev && had.via === came.via ? came.rev - had.rev : 0;
  if (sameRounds && (later < 0 || (later === 0 && had && had.mark === came?.mark))) return "own";
  if (sameRounds && later > 0 && had?.mark === mark) return "file";
  if (came?.via === mark && came.mark !== mark && !(ownHasAll && lead < 0)) return "file";
  return ownHasAll ? "own" : fileHasAll ? "file" : "neither";
}

/**
 * For a game that this world has already. If the file has gone further, it comes back with this world's people and
 * texts in it. `known` if it has not, and `parted` if each copy has something that the other lacks.
 */
export function reunited(own: Evening, file: BroughtGame): BroughtGame | "known" | "parted" {
  const further = furtherOn(own, file);
  if (further !== "file") return further === "own" ? "known" : "parted";
  const [kept, brought] = [withoutStruck(own, file.strikes), withoutStruck(file, own.strikes)];
  const heard = heardIn(own);
  const merged = {
    ...withSecrets(brought, [own.playset]),
    number: own.number,
    title: [own.title, file.title].find(Boolean),
    people: file.people.map((one, seat) => {
      const { owner, userName, actor, portrait } = own.people[seat] ?? one;
      return { ...one, owner, userName, actor, portrait: one.portrait || portrait };
    }),
    writings: { ...pickBy(kept.writings, (_, id) => !(id in heard)), ...brought.writings },
    limits: file.limits.length > 0 ? file.limits : own.limits,
  };
  return { ...merged, arrival: file.arrival && { ...file.arrival, mark: markOf(sharedFacts(brought), file.game) } };
}
