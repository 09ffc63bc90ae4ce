import { NEWS_SLOTS, UNDO_SLOTS } from "./save.ts";

/** A save as it is stored: one JSON string a key, which Foundry neither merges nor cleans. Null is a removed key. */
export type Entries = Record<string, string | null>;

/** Each takes a save from one format to the next, starting from format 1, and needs a fixture of the format it reads. */
const MIGRATIONS: readonly ((entries: Entries) => Entries)[] = [];

export const FORMAT = MIGRATIONS.length + 1;

export const migrate = (entries: Entries, format: number): Entries =>
  MIGRATIONS.slice(format - 1).reduce((older, migration) => migration(older), entries);

export const RECEIPT_PAGES = 32;

export const KEYS = {
  head: "head",
  lines: "lines",
  undo: (move: number): string => `u${move % UNDO_SLOTS}`,
  news: (count: number): string => `c${count % NEWS_SLOTS}`,
  receipts: (page: number): string => `i${page % RECEIPT_PAGES}`,
  /** What begins every key of one game. */
  game: (number: number): string => `g${number}-`,
  person: (number: number, seat: number): string => `g${number}-p${seat}`,
  round: (number: number, round: number): string => `g${number}-r${round}`,
  /** One key for a round's notes, since Foundry copies every key at every update. */
  notes: (number: number, round: number | ""): string => `g${number}-n${round}`,
  words: (number: number): string => `g${number}-words`,
  end: (number: number): string => `g${number}-end`,
};
