import type { Card, Face, Rank } from "../../engine/cards.ts";
import type { Tone } from "../../engine/hand.ts";
import type { Move } from "../../engine/moves.ts";
import type { RoundRecord, SeatRecord } from "../../engine/record.ts";
import { type DebtEvent, type Ending, type Game, type Loan, type Part, newGame } from "../../engine/state.ts";

export const UNDO_SLOTS = 10;
export const NEWS_SLOTS = 8;
/** How many command ids the head remembers, and so how many revisions a command stays fresh. */
export const REMEMBERED = 32;

export interface Character {
  name: string;
  age: number | null;
  look: string;
  portrait: string;
}

/** A seat's public text. It is in the save so that neither play nor a chronicle depends on an Actor or a User. */
export interface Person extends Character {
  userName: string;
  /** The Actor that the player sat down with, if any. */
  actor: string | null;
}

/** The entries that a group changed in its own tables. The rest are standard, and follow each reader's language. */
export interface Words {
  themes: Partial<Record<Face, string>>;
  problems: Partial<Record<Rank, string>>;
  debts: Partial<Record<`${DebtEvent}`, { title: string; text: string }>>;
}

export interface MissingEntry {
  table: keyof Words;
  /** Its number on the table's die; null when the whole table is gone. */
  entry: number | null;
}

export interface Line {
  kind: "line" | "veil" | "exclusion";
  text: string;
}

export interface Draws {
  cards: Card[];
  dice: number[];
  picks: number[];
}

export interface UndoSlot {
  move: Move["type"];
  seat: number | null;
  game: Game;
  draws: Draws;
  /** The Croupier before the move, if the move passed the role on. */
  croupier: number | null;
}

/** What the chat reports. */
export type News =
  | { kind: "dealt"; round: number; blind: number; bets: { seat: number; bet: number }[] }
  | { kind: "settled"; round: number; bank: Card[]; seats: SeatRecord[] }
  | {
      kind: "told";
      round: number;
      tellings: { seat: number; kind: Part["kind"]; face: Face | null; tone: Tone | null; correction: boolean }[];
    }
  | { kind: "shuffled"; blind: number }
  | { kind: "loan"; round: number; index: number; loan: Loan }
  | { kind: "ended"; ending: Ending }
  | { kind: "undo"; by: number; move: Move["type"]; seat: number | null }
  | { kind: "correct"; by: number; seat: number; chips: number; debts: number }
  | { kind: "missing"; entries: MissingEntry[] }
  | { kind: "lastRound"; on: boolean }
  | { kind: "playOn" };

export interface NewsSlot {
  gameId: string;
  rev: number;
  items: News[];
}

/** What a chronicle needs of the head, and all that is kept of it once the game is over. */
export interface Summary {
  gameId: string;
  /** 1 for a world's first game. */
  number: number;
  /** When play left the lobby, in milliseconds since 1970; 0 before that. */
  started: number;
  game: Game;
}

/** The part of the save that every move rewrites. Its size does not grow with the evening. */
export interface Head extends Summary {
  rev: number;
  /** The last commands applied. */
  ids: string[];
  /** The user at each seat. */
  users: string[];
  croupier: number | null;
  rotate: boolean;
  stop: "x-card" | "break" | null;
  stops: number;
  /** Moves made and not undone, how many of them can be undone, and undos so far. */
  moves: number;
  undoable: number;
  undos: number;
  /** What undos took back: it comes out again before anything new. */
  queued: Draws;
  /** News slots written so far. */
  news: number;
  lastNote: string | null;
}

export interface Story {
  people: Person[];
  rounds: RoundRecord[];
  /** By speech id. */
  notes: Record<string, string>;
  words: Words;
}

/** One game, whole: enough for its chronicle. */
export interface Evening extends Summary, Story {}

export interface Save {
  head: Head;
  story: Story;
  lines: Line[];
  undo: Record<number, UndoSlot>;
  /** Oldest first. */
  news: NewsSlot[];
  /** Earlier games that have not reached the journal yet. */
  finished: Evening[];
}

export const NO_WORDS: Words = { themes: {}, problems: {}, debts: {} };
export const BLANK_CHARACTER: Character = { name: "", age: null, look: "", portrait: "" };
export const noDraws = (): Draws => ({ cards: [], dice: [], picks: [] });

export function firstHead(gameId: string): Head {
  return {
    gameId,
    number: 1,
    started: 0,
    game: newGame(),
    rev: 0,
    ids: [],
    users: [],
    croupier: null,
    rotate: false,
    stop: null,
    stops: 0,
    moves: 0,
    undoable: 0,
    undos: 0,
    queued: noDraws(),
    news: 0,
    lastNote: null,
  };
}

export const summaryOf = ({ gameId, number, started, game }: Summary): Summary => ({ gameId, number, started, game });
export const eveningOf = (save: Save): Evening => ({ ...summaryOf(save.head), ...save.story });

/** The seat that a user holds now. */
export function seatOf(head: Head, user: string): number | null {
  const seat = head.users.indexOf(user);
  return seat >= 0 && head.game.seats[seat]?.presence !== "left" ? seat : null;
}
