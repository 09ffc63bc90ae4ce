import { digest } from "../../story/digest.ts";
import { parseHtml } from "../data/public-text.ts";
import { LAST_PLACE, SYSTEM_ID, pageId } from "../ids.ts";
import { stamped } from "../../table/save/format.ts";
import { flagsOn } from "../data/flags.ts";
import { asked } from "../data/write-hooks.ts";

/** More pages of rounds than any game has. */
const MOST_PLACES = 200;

export interface WantedPage {
  gameId: string;
  number: number;
  place: number;
  name: string;
  content: string;
}

/** What a page says, whatever the server's sanitiser or the journal's editor did to its markup. */
export const wordsOn = (html: string): string => parseHtml(html).textContent.replace(/\s/g, "");

/** A page's place in its game, or undefined for a host's own page or copy. */
export function placeOf({ id, flags }: JournalEntryPage.Implementation): number | undefined {
  const gameId = flags[SYSTEM_ID]?.game;
  const places = [LAST_PLACE, ...Array(MOST_PLACES).keys()];
  return gameId ? places.find((place) => pageId(gameId, place) === id) : undefined;
}

const MOST_TRIES = 3;

/** What cannot be read, or comes from a newer release, is never written over. */
const mayReplace = (page: JournalEntryPage.Implementation): boolean =>
  page.isOwner && flagsOn("JournalEntryPage", page) !== undefined;

/** Only a game that has a record is given pages, so the copy that an earlier format left on one can go. */
export function holds(journal: JournalEntry.Stored, { gameId, place, content }: WantedPage): boolean {
  const page = journal.pages.get(pageId(gameId, place));
  const held = page?.flags[SYSTEM_ID];
  return held?.digest === digest(content) && !held.archive && wordsOn(page?.text.content ?? "") === wordsOn(content);
}

export class PageWriter {
  /** What each page was last written over. If Foundry or a module turned that down, writing again would never end. */
  readonly #replaced = new Map<string, { over: string; count: number }>();
  /** The digest that this tab is writing to each page, until it hears of it. */
  readonly #awaited = new Map<string, string>();

  /** Whether a page's change is the one that this tab asked for. Any other, such as a late write, calls for a new look. */
  isOwnWrite({ id, flags }: JournalEntryPage.Implementation): boolean {
    const wanted = this.#awaited.get(id ?? "");
    return wanted !== undefined && wanted === flags[SYSTEM_ID]?.digest && this.#awaited.delete(id ?? "");
  }

  /** Makes a page say what it should, and leaves it the name, order and styling that the host gave it. False if it cannot. */
  async put(journal: JournalEntry.Stored, wanted: WantedPage): Promise<boolean> {
    const { gameId, number, place, name, content } = wanted;
    const _id = pageId(gameId, place);
    const ours = stamped({ game: gameId, number, digest: digest(content), name });
    const flags = { [SYSTEM_ID]: ours };
    const page = journal.pages.get(_id);
    if (!page) {
      if (!journal.isOwner || journal.pages.invalidDocumentIds.has(_id)) return false;
      const title = { show: true, level: place === 0 ? 1 : 2 };
      const text = { content, format: CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML };
      const made = { _id, name, type: "text" as const, title, sort: number * (LAST_PLACE + 1) + place, text, flags };
      this.#awaited.set(_id, ours.digest);
      await journal.createEmbeddedDocuments("JournalEntryPage", [made], { keepId: true });
      return journal.pages.has(_id);
    }
    if (holds(journal, wanted)) return true;
    const over = digest(page.text.content ?? "", ours.digest);
    const before = this.#replaced.get(_id);
    const count = before?.over === over ? before.count + 1 : 1;
    if (!mayReplace(page) || count > MOST_TRIES) return false;
    this.#replaced.set(_id, { over, count });
    const renamed = page.name !== (page.flags[SYSTEM_ID]?.name ?? name);
    this.#awaited.set(_id, ours.digest);
    // Sent whole, since this tab's copy may trail the server's.
    await page.update(
      { name: renamed ? page.name : name, text: { content }, flags: { [SYSTEM_ID]: { ...ours, archive: "" } } },
      { diff: false },
    );
    const done = holds(journal, wanted);
    if (done) this.#replaced.delete(_id);
    return done;
  }
}

/** Deletes a game's pages that are at none of these places, as after an undo. False if one has to stay. */
export async function dropPages(
  journal: JournalEntry.Stored,
  gameId: string,
  places: number[],
  only: (id: string) => boolean,
): Promise<boolean> {
  const wanted = new Set(places.map((place) => pageId(gameId, place)));
  const undone = journal.pages.contents.filter(
    (page) =>
      page.flags[SYSTEM_ID]?.game === gameId &&
      !wanted.has(page.id ?? "") &&
      only(page.id ?? "") &&
      placeOf(page) !== undefined,
  );
  const ids = undone.flatMap((page) => (page.id && mayReplace(page) ? page.id : []));
  if (ids.length > 0) await journal.deleteEmbeddedDocuments("JournalEntryPage", ids, asked());
  return ids.length === undone.length;
}
