import type { TableUpdate } from "../../table/sync/terms.ts";
import { SYSTEM_ID, TABLE_ID } from "../ids.ts";

export const tableDocument = (): JournalEntry.Stored | undefined => game.journal.get(TABLE_ID);

/** What a journal entry holds of a table: undefined without the entry, and null if its flags are gone. */
export const readTableFrom = (entry: JournalEntry.Stored | undefined): unknown =>
  entry && (entry.flags[SYSTEM_ID] ?? null);

/** The table's document, if Foundry found it invalid and set it aside. */
export const invalidTable = (): ReturnType<typeof game.journal.getInvalid> | undefined =>
  game.journal.invalidDocumentIds.has(TABLE_ID) && !tableDocument() ? game.journal.getInvalid(TABLE_ID) : undefined;

/** The table as it is stored. A document that was set aside is given whole, and so reads as a damaged save. */
export const storedTable = (): unknown => invalidTable()?._source ?? readTableFrom(tableDocument());

/** The user whose tab writes the table, or last did. */
export const claimant = (): User.Stored | undefined =>
  game.users.get(tableDocument()?.flags[SYSTEM_ID]?.claimant ?? "");

/** Sent whole, since this tab's copy may trail the server's; and with no redraw of the sidebar at every move. */
export async function writeTableTo(entry: JournalEntry.Stored | undefined, update: TableUpdate): Promise<void> {
  await entry?.update({ flags: { [SYSTEM_ID]: update } }, { diff: false, render: false });
}
