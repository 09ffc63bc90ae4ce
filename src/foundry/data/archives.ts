import { type Evening, evening } from "../../story/evening.ts";
import { type Stored, readStored } from "../../table/save/format.ts";
import type { Save } from "../../table/save/save.ts";
import { castOf } from "../../views/chronicle/chronicle.ts";
import { CHRONICLE_ID, LAST_PLACE, SYSTEM_ID, pageId } from "../ids.ts";
import { storedTable } from "./table-document.ts";

/** An open chronicle or sheet asks at every move, and a world may hold years of games. */
const parsed = new WeakMap<object, { text: unknown; read: Stored<Evening> | null }>();

/** The finished game that a page holds, or null if it holds none. */
export function archiveOn(page: JournalEntryPage.Implementation): Stored<Evening> | null {
  const text = page.flags[SYSTEM_ID]?.archive;
  const known = parsed.get(page);
  if (known && known.text === text) return known.read;
  const read = text ? readStored("archive", text, evening) : null;
  parsed.set(page, { text, read });
  return read;
}

function archiveIn(page: JournalEntryPage.Implementation | undefined): Evening[] {
  const read = page && archiveOn(page);
  return read?.kind === "read" ? [read.value] : [];
}

/** One earlier game, as the journal holds it. */
export const archiveOf = (gameId: string): Evening | undefined =>
  archiveIn(game.journal.get(CHRONICLE_ID)?.pages.get(pageId(gameId, LAST_PLACE)))[0];

const isLastPage = ({ id, flags }: JournalEntryPage.Implementation): boolean =>
  id === pageId(flags[SYSTEM_ID]?.game ?? "", LAST_PLACE);

/** Earlier games, oldest first: those in the journal, and those still on their way to it. */
export function archives(save: Save): Evening[] {
  const pages = game.journal.get(CHRONICLE_ID)?.pages.contents ?? [];
  // A game's own page comes last, so that it prevails over a copy made by the host.
  const kept = [...pages.filter((page) => !isLastPage(page)), ...pages.filter(isLastPage)].flatMap(archiveIn);
  const waiting = save.finished.filter(({ game }) => castOf(game).length > 0);
  const all = new Map([...kept, ...waiting].map((past) => [past.gameId, past]));
  return [...all.values()].sort((a, b) => a.started - b.started);
}

/** The table's document just as it is stored, whether or not it can be read. */
export function downloadSave(): void {
  foundry.utils.saveDataToFile(JSON.stringify(storedTable(), null, 2), "application/json", `${SYSTEM_ID}-save.json`);
}
