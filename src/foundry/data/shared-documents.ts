import { CHRONICLE_ID, STACK_IDS } from "../ids.ts";
import { tableDocument } from "./table-document.ts";
import { recordEntries } from "./records.ts";

export const chronicleDocument = (): JournalEntry.Stored | undefined => game.journal.get(CHRONICLE_ID);

export const chroniclePages = (): JournalEntryPage.Implementation[] => chronicleDocument()?.pages.contents ?? [];

/** The documents that whoever is the authority must be able to write. */
export const sharedDocuments = (): (JournalEntry.Stored | Cards.Stored)[] =>
  [tableDocument(), chronicleDocument(), ...recordEntries(), ...STACK_IDS.map((id) => game.cards.get(id))].flatMap(
    (one) => one ?? [],
  );
