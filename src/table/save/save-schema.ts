import * as v from "valibot";
import { card, die, ending, face, game, loan, partKind, rank, round, seatRecord, whole } from "./game-schema.ts";
import type { Evening, Head, Line, News, NewsSlot, Person, Summary, UndoSlot, Words } from "./save.ts";

type Schema<T> = v.GenericSchema<unknown, T>;

/** The moves that an undo takes back. */
export const UNDOABLE = [
  "advance",
  "bet",
  "borrow",
  "scene",
  "deal",
  "hit",
  "stand",
  "double",
  "reveal",
  "pick",
  "swap",
  "pass",
  "spoken",
  "floor",
  "close",
  "correct",
  "lastRound",
  "end",
  "playOn",
] as const;

const move = v.picklist(UNDOABLE);
const draws = v.object({ cards: v.array(card), dice: v.array(die), picks: v.array(whole) });
const summaryEntries = { gameId: v.string(), number: whole, started: whole, game };

export const summary: Schema<Summary> = v.object(summaryEntries);

export const head: Schema<Head> = v.pipe(
  v.object({
    ...summaryEntries,
    rev: whole,
    ids: v.array(v.string()),
    users: v.array(v.string()),
    croupier: v.nullable(whole),
    rotate: v.boolean(),
    stop: v.nullable(v.picklist(["x-card", "break"])),
    stops: whole,
    moves: whole,
    undoable: whole,
    undos: whole,
    queued: draws,
    news: whole,
    lastNote: v.nullable(v.string()),
  }),
  v.check(({ users, game, croupier }) => users.length === game.seats.length && (croupier ?? -1) < users.length),
);

export const undoSlot: Schema<UndoSlot> = v.object({
  move,
  seat: v.nullable(whole),
  game,
  draws,
  croupier: v.nullable(whole),
});

export const person: Schema<Person> = v.object({
  name: v.string(),
  age: v.nullable(whole),
  look: v.string(),
  portrait: v.string(),
  userName: v.string(),
  actor: v.nullable(v.string()),
});

export const words: Schema<Words> = v.object({
  themes: v.record(face, v.string()),
  problems: v.record(rank, v.string()),
  debts: v.record(v.picklist(["1", "2", "3", "4", "5", "6"]), v.object({ title: v.string(), text: v.string() })),
});

export const notes = v.record(v.string(), v.string());
export const lineKind = v.picklist(["line", "veil", "exclusion"]);
export const lines: Schema<Line[]> = v.array(v.object({ kind: lineKind, text: v.string() }));

const telling = v.object({
  seat: whole,
  kind: partKind,
  face: v.nullable(face),
  tone: v.nullable(v.picklist(["bright", "dark"])),
  correction: v.boolean(),
});

export const news: Schema<News> = v.variant("kind", [
  v.object({
    kind: v.literal("dealt"),
    round: whole,
    blind: whole,
    bets: v.array(v.object({ seat: whole, bet: whole })),
  }),
  v.object({ kind: v.literal("settled"), round: whole, bank: v.array(card), seats: v.array(seatRecord) }),
  v.object({ kind: v.literal("told"), round: whole, tellings: v.array(telling) }),
  v.object({ kind: v.literal("shuffled"), blind: whole }),
  v.object({ kind: v.literal("loan"), round: whole, index: whole, loan }),
  v.object({ kind: v.literal("ended"), ending }),
  v.object({ kind: v.literal("undo"), by: whole, move, seat: v.nullable(whole) }),
  v.object({ kind: v.literal("correct"), by: whole, seat: whole, chips: whole, debts: whole }),
  v.object({
    kind: v.literal("missing"),
    entries: v.array(v.object({ table: v.picklist(["themes", "problems", "debts"]), entry: v.nullable(whole) })),
  }),
  v.object({ kind: v.literal("lastRound"), on: v.boolean() }),
  v.object({ kind: v.literal("playOn") }),
]);

export const newsSlot: Schema<NewsSlot> = v.object({ gameId: v.string(), rev: whole, items: v.array(news) });

export const evening: Schema<Evening> = v.object({
  ...summaryEntries,
  people: v.array(person),
  rounds: v.array(round),
  notes,
  words,
});
