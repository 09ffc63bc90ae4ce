import { SaveReader } from "../../table/save/read-save.ts";
import { Session } from "../../table/sync/session.ts";
import { invalidTable, storedTable, tableDocument } from "../data/table-document.ts";
import { storedSay } from "../data/stored-language.ts";
import { topFolder } from "../data/folders.ts";
import { SYSTEM_ID, TABLE_ID } from "../ids.ts";
import { stamped } from "../../table/save/format.ts";
import { readTable } from "../../table/sync/terms.ts";
import { nextEntries } from "./provision.ts";
import { asked } from "../data/write-hooks.ts";

/** Sets a damaged save aside, untouched, in a journal entry of its own. The next provision opens a new table. */
export async function setDamagedAside(session: Session): Promise<void> {
  const damaged = tableDocument() ?? invalidTable();
  if (!damaged || session.fault?.kind !== "damaged") return;
  const archive = JSON.stringify(storedTable());
  const name = (await storedSay())("Document.Damaged");
  const kept = await JournalEntry.implementation.create({
    name,
    folder: await topFolder("JournalEntry"),
    pages: [{ name, type: "text", flags: { [SYSTEM_ID]: stamped({ archive }) } }],
  });
  if (!kept) return;
  // Foundry may have refused the document for something else than the game in it, which then goes on.
  const within = readTable(foundry.utils.getProperty(damaged._source, `flags.${SYSTEM_ID}`), new SaveReader());
  session.entries = within.kind === "table" ? within.entries : nextEntries(archive);
  if (await damaged.delete(asked())) game.journal.invalidDocumentIds.delete(TABLE_ID);
}
