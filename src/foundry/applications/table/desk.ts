import type { Command } from "../../../table/commands/commands.ts";
import type { Save } from "../../../table/save/save.ts";
import type { TableIntent } from "../../../views/common/intent.ts";
import type { Local } from "../../../views/common/local.ts";
import type { Screen } from "../../../views/common/screen.ts";
import type { Pacing } from "../drawing/pacing.ts";
import type { DraftBox } from "../page/tab-memory.ts";

/** All that the window has of the table that it shows, be it the world's or a practice game. */
export interface ShownTable {
  readonly save: Save | null;
  readonly stop: Save["head"]["stop"];
  readonly pacing: Pacing;
  readonly drafts: DraftBox;
  /** Null if there is no save to show. */
  screen(local: Local): Screen | null;
  /** Tells the user if the command cannot go. */
  submit(command: Command): void;
  /** Says that someone is writing at this seat, or with null that they have stopped. */
  typing(seat: number | null): void;
  /** Does what `table-intents.ts` leaves to each table: a plain command, or whatever reaches outside the window. */
  carryOut(desk: Desk, intent: TableIntent, value: string): void;
}

/** What an intent may see of the table's window, and do to it. */
export interface Desk {
  window: foundry.applications.api.ApplicationV2.Any;
  table: ShownTable;
  screen: Screen | null;
  set(local: Partial<Local>): void;
  focus(id: string): void;
}
