import type { Means } from "../commands/change.ts";
import type { Command } from "../commands/commands.ts";
import type { Refusal } from "../commands/refusals.ts";
import type { TableUser } from "../commands/who.ts";
import type { Message } from "./messages.ts";
import type { TableUpdate } from "./terms.ts";

/** Where a host keeps the records of past games: texts under keys. Its tabs call `Session.onRecords` after each write. */
export interface RecordStore {
  /** Only what is safely stored. A key that was emptied is still there. */
  read(): Record<string, unknown>;
  /** False while the world has no such store yet. */
  canWrite(user: string): boolean;
  /** Sets these keys and leaves the others. It may be turned down without an error, or land very late. */
  write(texts: Record<string, string>): Promise<void>;
}

/** All that one tab's session needs of the world around it. */
export interface Ports extends Means {
  /** This tab's user. */
  user: string;
  users(): TableUser[];
  /** This tab's copy of the table's document, or undefined if there is none. */
  read(): unknown;
  /**
   * One merged update, sent whole: what looks unchanged to this tab may have changed on the server. It may settle
   * before this tab has been told of it, and may never settle if the connection drops.
   */
  write(update: TableUpdate): Promise<void>;
  records: RecordStore;
  /** One crossing to the server and back, which changes nothing there. */
  ping(): Promise<unknown>;
  /** To every other tab. */
  send(message: Message): void;
  rollDice(count: number): Promise<number[]>;
  /** Returns what cancels it. */
  after(milliseconds: number, callback: () => void): () => void;
  /** Kept across a reload of this tab. */
  recall(): unknown;
  remember(value: unknown): void;
  /** Something that a screen shows has changed. */
  changed(): void;
  /** A command that no caller waits for, such as one sent before a reload, is applied, or refused for this reason. */
  settled(command: Command, refusal: Refusal | null): void;
  /** This tab is the authority, and has just taken over or saved. */
  mirror(): void;
  /** This tab has missed updates, and must load the world again. */
  reload(): void;
  report(error: unknown): void;
}
