// One game's story as it is stored. Views never see this: they read it through `gate.ts`.
import * as v from "valibot";
import type { RoundRecord } from "../engine/record.ts";
import { game, round, whole } from "../engine/schema.ts";
import { limit } from "./limits.ts";
import { NOBODY, owner } from "./owner.ts";
import { playset, problemText } from "./playset.ts";
import { identityOf, tellingId } from "./telling-id.ts";

export const character = v.object({ name: v.string(), age: v.nullable(whole), look: v.string(), portrait: v.string() });
export type Character = v.InferOutput<typeof character>;
export const BLANK_CHARACTER: Character = { name: "", age: null, look: "", portrait: "" };

const someId = v.pipe(v.string(), v.maxLength(64));

/** Where a character that came whole is from: a place in a playset's cast, or a seat of an earlier game with its Actor. */
export const origin = v.object({
  kind: v.picklist(["readyMade", "returning"]),
  from: someId,
  place: whole,
  actor: v.optional(someId),
});
export type Origin = v.InferOutput<typeof origin>;

/** A seat's public text. It is in the save so that neither play nor a chronicle depends on an Actor or a User. */
export const person = v.object({
  ...character.entries,
  owner: v.optional(owner, NOBODY),
  /** The player's name: their account's, or the one that a guest gave. */
  userName: v.string(),
  /** The Actor that the player sat down with, if any. */
  actor: v.nullable(v.string()),
  /** The last user who had an Actor here before the seat changed hands. */
  formerly: v.optional(v.object({ user: someId, actor: someId })),
  origin: v.optional(origin),
  /** For a character who came back: their problem in the words that it had. Blank for the standard one. */
  problem: v.optional(problemText),
});
export type Person = v.InferOutput<typeof person>;

/** As people hear them, whatever the capitals and accents. */
export const sameName = (a: string, b: string): boolean =>
  a.trim().localeCompare(b.trim(), "en", { sensitivity: "base" }) === 0;

/** One line that somebody noted of each telling. */
export const notes = v.record(tellingId, v.string());

/** A telling that was typed instead of spoken, and the others' answers in character. */
const writing = v.object({
  text: v.string(),
  answers: v.array(v.object({ seat: whole, text: v.string() })),
  /** It was written before its turn, and stays its author's own if that turn never comes. */
  ahead: v.optional(v.literal(true)),
});
export type Writing = v.InferOutput<typeof writing>;
export const writings = v.record(tellingId, writing);

/** How often each telling was struck. This mark has no text: it tells a draft, a late write or a mirror that its copy is dead. */
export const strikes = v.record(tellingId, whole);

/** What a chronicle needs of the head of the save. */
export const summary = v.object({
  gameId: v.string(),
  /** 1 for a world's first game. */
  number: whole,
  /** When play left the lobby, in milliseconds since 1970; 0 before that. */
  started: whole,
  game,
  /** For an imported game. It tells a copy that nobody has added to from one that has gone its own way. */
  arrival: v.optional(
    v.object({
      /** A digest of its story as it came. */
      mark: someId,
      /** The `mark` of the copy that the file was made from, if that one was imported too. */
      via: v.optional(someId),
      /** The revision of the save that the file was made from; 0 if that is not known. */
      rev: whole,
    }),
  ),
});
export type Summary = v.InferOutput<typeof summary>;

const story = v.object({
  people: v.array(person),
  rounds: v.array(round),
  notes,
  writings: v.optional(writings, () => ({})),
  strikes: v.optional(strikes, () => ({})),
  playset: v.optional(v.nullable(playset), null),
  title: v.optional(v.string()),
});
export type StoredStory = v.InferOutput<typeof story>;

export const isSoundRound = (record: RoundRecord, round: number, seats: number): boolean =>
  record.round === round &&
  [...record.seats, ...record.loans, ...record.tellings].every(({ seat }) => seat < seats) &&
  record.corrected.every((seat) => seat < seats);

export const namesSeats = (byTelling: object, seats: number): boolean =>
  Object.keys(byTelling).every((id) => (identityOf(id)?.seat ?? seats) < seats);

/** One game, whole, with the limits that it was played under: enough for its chronicle. */
export const evening = v.pipe(
  v.object({ ...summary.entries, ...story.entries, limits: v.array(limit) }),
  v.check(
    ({ game: { seats }, people, rounds, notes, writings }) =>
      people.length === seats.length &&
      rounds.every((record, index) => isSoundRound(record, index + 1, seats.length)) &&
      [notes, writings].every((texts) => namesSeats(texts, seats.length)),
  ),
);
export type Evening = v.InferOutput<typeof evening>;
