import type { Command } from "../../table/commands/commands.ts";
import type { Save } from "../../table/save/save.ts";
import type { TableIntent } from "../../views/common/intent.ts";
import type { Local } from "../../views/common/local.ts";
import type { Screen, Surroundings } from "../../views/common/screen.ts";
import type { Pacing } from "../drawing/pacing.ts";
import type { DraftBox } from "../base/memory.ts";
import type { Verdict } from "../../table/commands/refusals.ts";

/** All that the window has of the table that it shows, be it the shared game or a practice game. */
export interface ShownTable {
  readonly save: Save | null;
  readonly stop: Save["head"]["stop"];
  readonly pacing: Pacing;
  readonly drafts: DraftBox;
  /** Null if there is no save to show. */
  screen(local: Local): Screen | null;
  /** Resolves to null once the command is saved, or to the reason why it is not. */
  send(command: Command): Promise<Verdict>;
  /** Says that someone is writing at this seat, or with null that they have stopped. */
  typing(seat: number | null): void;
  /** Does what `table-intents.ts` leaves to each table: a plain command, or whatever reaches outside the window. */
  carryOut(desk: Desk, intent: TableIntent, value: string): Promise<unknown>;
}

/** What an intent may see of the table's window, and do to it. */
export interface Desk {
  /** A window that has been detached is in a document of its own. */
  readonly page: Document;
  readonly table: ShownTable;
  /** As it is at the time of asking. */
  readonly screen: Screen | null;
  /** Sends a command to that table, and tells the user if it is refused. Resolves to whether it was saved. */
  submit(command: Command): Promise<boolean>;
  set(local: Partial<Local>): void;
  focus(id: string): void;
}

/** What a screen knows whichever table it shows. */
export type Shared = Pick<Surroundings, "now" | "rules" | "taught">;
