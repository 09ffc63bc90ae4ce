import type { Game } from "../../engine/state.ts";
import type { Command, Refusal } from "../../table/commands/commands.ts";
import type { TableUser } from "../../table/commands/judge.ts";
import type { Character, Evening, Head, Line, MissingEntry, Words } from "../../table/save/save.ts";
import type { Link } from "../../table/sync/session.ts";
import type { Say } from "./say.ts";

export type Panel =
  | { name: "limits" | "croupier" }
  | { name: "chronicle"; gameId: string }
  | { name: "seat"; seat: number }
  | { name: "confirm"; what: "few" | "end" | "restart" };

/** What one screen has opened or chosen, which nobody else sees. */
export interface Local {
  panel: Panel | null;
  /** The seat that the Croupier is playing for. */
  acting: number | null;
  stake: number | null;
  idea: boolean;
  /** The speech that the note field stays on while someone writes in it. */
  noteFor: string | null;
  /** The notes that the present stop has offered to strike. */
  strikable: string[];
}

export type TextField = "name" | "age" | "look" | "details";

/** What a control asks for: a command for the table, or something for this screen alone. */
export type Intent =
  | Command
  | { type: "local"; set: Partial<Local> }
  | { type: "takeSeat" | "rules" | "skipReveal" | "hideHints" | "browse" }
  | { type: "downloadSave" }
  | { type: "startAfresh" }
  | { type: "reload" }
  | { type: "saveNote"; speech: string }
  /** With no speech, it is the one chosen in the list. */
  | { type: "writeNote"; speech: string }
  | { type: "saveLine"; kind: Line["kind"] }
  | { type: "saveCorrection" | "sheet"; seat: number }
  | { type: "edit"; field: TextField }
  | { type: "portrait"; portrait: Character["portrait"] }
  | { type: "language"; lang: string }
  | { type: "download"; gameId: string; format: "md" | "html" }
  | { type: "useTable" | "importTable"; table: keyof Words };

export interface Viewer extends TableUser {
  color: string;
}

/** A game with the limits that it was played under. */
export interface Archive {
  evening: Evening;
  lines: Line[];
}

export interface OwnTable {
  table: keyof Words;
  chosen: string;
  choices: { id: string; name: string }[];
  missing: MissingEntry[];
}

/** All that a view may know: the table, and who is looking at it. */
export interface Screen {
  t: Say;
  head: Head;
  /** The game as shown, which trails the head's while the Bank's cards are being turned. */
  game: Game;
  evening: Evening;
  lines: Line[];
  stop: Head["stop"];
  link: Link;
  /** What this screen is still playing out. */
  waiting: "bank" | "dice" | null;
  me: Viewer;
  users: Viewer[];
  mySeat: number | null;
  /** The seat that the buttons play: mine, or the one that I am playing for. */
  seat: number | null;
  isCroupier: boolean;
  local: Local;
  drafts: Record<string, string>;
  /** The move that an undo would take back. */
  lastMove: string | undefined;
  hints: boolean;
  canBrowse: boolean;
  pending: Command[];
  refusalOf(command: Command): Refusal | null;
  hasSheet(seat: number): boolean;
  archives(): Archive[];
  ownTables(): OwnTable[];
}

export const NOTHING_LOCAL: Local = {
  panel: null,
  acting: null,
  stake: null,
  idea: false,
  noteFor: null,
  strikable: [],
};

/** Where each field's unsent text is kept. */
export const DRAFTS = {
  line: "line",
  note: (gameId: string, speech: string): string => `${gameId}-note-${speech}`,
  seat: (gameId: string, seat: number): string => `${gameId}-${seat}`,
  field: (owner: string, field: TextField | "chips" | "debts"): string => `${owner}-${field}`,
};

export const userAt = (screen: Screen, seat: number): Viewer | undefined =>
  screen.users.find((user) => user.id === screen.head.users[seat]);
