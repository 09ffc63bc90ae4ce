import { type Evening, evening } from "../../story/evening.ts";
import type { Stored } from "../../table/save/format.ts";
import type { Save } from "../../table/save/save.ts";
import { castOf } from "../../views/chronicle/chronicle.ts";
import { LAST_PLACE, SYSTEM_ID, pageId } from "../ids.ts";
import { flagReader } from "./flags.ts";
import { chronicleDocument, chroniclePages } from "./shared-documents.ts";

const readArchive = flagReader("archive", evening);

/** The finished game that a page holds, or null if it holds none. */
export const archiveOn = (page: JournalEntryPage.Implementation): Stored<Evening> | null =>
  readArchive(page, page.flags[SYSTEM_ID]?.archive);

function archiveIn(page: JournalEntryPage.Implementation | undefined): Evening[] {
  const read = page && archiveOn(page);
  return read?.kind === "read" ? [read.value] : [];
}

/** One earlier game, as this journal entry holds it. */
export const gameIn = (entry: JournalEntry.Stored | undefined, gameId: string): Evening | undefined =>
  archiveIn(entry?.pages.get(pageId(gameId, LAST_PLACE)))[0];

export const archiveOf = (gameId: string): Evening | undefined => gameIn(chronicleDocument(), gameId);

const isLastPage = ({ id, flags }: JournalEntryPage.Implementation): boolean =>
  id === pageId(flags[SYSTEM_ID]?.game ?? "", LAST_PLACE);

/** Earlier games, oldest first: those in the journal, and those still on their way to it. */
export function archives(save: Save): Evening[] {
  const pages = chroniclePages();
  // A game's own page comes last, so that it prevails over a copy made by the host.
  const kept = [...pages.filter((page) => !isLastPage(page)), ...pages.filter(isLastPage)].flatMap(archiveIn);
  const waiting = save.finished.filter(({ game }) => castOf(game).length > 0);
  const all = new Map([...kept, ...waiting].map((past) => [past.gameId, past]));
  return [...all.values()].sort((a, b) => a.started - b.started);
}
