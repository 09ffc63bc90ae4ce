// Everything that the table's window asks of whoever hosts it. A host leaves out what it lacks, and no control offers that.
import type { Playset } from "../story/playset.ts";
import type { Command } from "../table/commands/commands.ts";
import type { Session } from "../table/sync/session.ts";
import type { Typing } from "../table/sync/typing.ts";
import type { Say } from "../views/common/say.ts";
import type { ListedPlayset, Viewer } from "../views/common/screen.ts";
import type { DraftBox, Memory } from "./base/memory.ts";
import type { Pages } from "./base/pages.ts";
import type { Games } from "../table/keeping/games.ts";

/** The game that this screen shares with others. */
export type SharedTable = Pick<Session, "save" | "stop" | "link" | "fault" | "pending" | "refusalOf" | "send">;

export interface People {
  /** This screen's user, who is one of `all`. */
  readonly me: string;
  all(): Viewer[];
  /** How this user sits down, with whatever character the host has ready. Without it, everyone is this screen's guest. */
  sitCommand?: () => Command<"sit">;
  /** Who is writing on other screens. */
  typing?: Pick<Typing, "seats" | "typed" | "stopped">;
}

export interface Language {
  readonly t: Say;
  /** Loads the page again in that language. */
  change(lang: string): Promise<void>;
}

/** Plain text, for this user alone. */
export interface Notices {
  inform(text: string): void;
  warn(text: string): void;
}

export type Preference = "hints" | "animate" | "sounds";

export interface Preferences {
  get(name: Preference): boolean;
  /** The host then has the window drawn again. */
  set(name: Preference, on: boolean): Promise<unknown>;
}

/** Paths are written as a game stores them, such as `systems/rien-ne-va-plus/assets/portraits/01.svg`. */
export interface Assets {
  address(path: string): string;
  play(path: string): void;
}

export interface Templates {
  /** Undefined until they have loaded, which a host waits for before it has the window drawn. */
  draw<Page extends keyof Pages>(page: Page, data: Pages[Page]): string | undefined;
}

/** A `Games` over the host's session, which has its store of records. Past games are read from the save. */
export interface GameFiles extends Pick<Games, "export" | "import"> {
  /** This screen has had that game deleted. */
  deleted?(gameId: string): Promise<void>;
}

export interface Playsets {
  /** Those known so far. The host has the window drawn again when more come. */
  all(): ListedPlayset[];
  /** Writes over the playset `key`, or adds one. Resolves to its key, and rejects if it was not stored. */
  store(playset: Playset, key?: string): Promise<string>;
  delete(key: string): Promise<unknown>;
  /** The host plays the playlist that a playset names. */
  hasMusic?: true;
}

export interface Sheets {
  has(seat: number): boolean;
  open(seat: number): Promise<void>;
  /** Those of a seat whose sheet this user keeps. Any other's stay in this browser. */
  details(seat: number): { text: string; write(text: string): Promise<unknown> } | undefined;
}

/** A loan's place in the save's news. */
export interface Loan {
  gameId: string;
  rev: number;
  index: number;
}

/** What holds the window in the page. */
export interface Frame {
  /** Calls the window's `draw` soon, if it is open. */
  redraw(): void;
  /** What this screen shows of the shared game has changed, for whatever else the host shows of it. */
  follow?(): void;
  reload(): void;
  download(name: string, type: string, text: string): void;
}

export interface Host {
  table: SharedTable;
  people: People;
  language: Language;
  notices: Notices;
  preferences: Preferences;
  /** `tab` lasts through a reload, and `browser` from one visit to the next. */
  memory: { tab: Memory; browser: Memory };
  /** Those of the shared game, which a host's own forms use too. */
  drafts: DraftBox;
  assets: Assets;
  templates: Templates;
  frame: Frame;
  games: GameFiles;
  playsets: Playsets;
  /** For a save that cannot be read. */
  rescue: { download(): void; startAfresh(): void };
  sheets?: Sheets;
  /** The host's own pictures. */
  pictures?: { allowed(): boolean; browse(chosen: (path: string) => void): Promise<void> };
  /** Resolves once the dice that roll on the screen for this loan have landed. Null if none do. */
  dice?: (loan: Loan) => Promise<void> | null;
}
