import { type Game, endingOf } from "../../engine/state.ts";
import type { Amendment, Evening } from "../../story/evening.ts";
import { roundOf } from "../../story/telling-id.ts";
import { writeStored } from "../../table/save/format.ts";
import { type Save, pastEvening } from "../../table/save/save.ts";
import { type JournalPage, castOf, closingOf, openingOf, roundSections } from "../../views/chronicle/chronicle.ts";
import { storyOf } from "../../views/common/screen.ts";
import type { Say } from "../../views/common/say.ts";
import { chronicleDocument } from "../data/shared-documents.ts";
import { storedSay } from "../data/stored-language.ts";
import { LAST_PLACE, SYSTEM_ID, pageId } from "../ids.ts";
import { dropPages, putPage } from "./pages.ts";
import { drawStored } from "../templates.ts";
import { archiveOf } from "../data/archives.ts";

/** Closing a round rewrites one page, so its cost does not grow with the evening. */
const ROUNDS_A_PAGE = 5;

type Stale = number[] | "all";

interface Page {
  place: number;
  name: string;
  data: () => JournalPage;
  archive?: string;
}

/** The pages of the present game, or of a `past` one. */
function pagesOf(t: Say, save: Save, past?: Evening): Page[] {
  const story = storyOf(save, false, past).chronicle;
  const reading = { t, story };
  if (castOf(story.game).length === 0) return [];
  const game = t("Chronicle.Game", { n: story.number });
  const played = past ? story.game.round : story.rounds.length;
  const pages: Page[] = [{ place: 0, name: game, data: () => ({ opening: openingOf(reading) }) }];
  for (let first = 1; first <= played; first += ROUNDS_A_PAGE) {
    const last = first + ROUNDS_A_PAGE - 1;
    const data = (): JournalPage => ({ rounds: roundSections(reading, first, Math.min(last, played)) });
    // A game that ends during a betting may leave its last page with no round to show.
    if (first < played || data().rounds?.length)
      pages.push({ place: Math.ceil(first / ROUNDS_A_PAGE), name: t("Chronicle.Page", { game, first, last }), data });
  }
  if (past || endingOf(story.game)) {
    const name = t("Chronicle.LastPage", { game });
    const archive = past ? writeStored(pastEvening(save, past)) : "";
    pages.push({ place: LAST_PLACE, name, data: () => ({ closing: closingOf(reading) }), archive });
  }
  return pages;
}

/** Brings one game's pages up to date, or only those at these places. False if this user may not change one of them. */
async function writePages(
  journal: JournalEntry.Stored,
  save: Save,
  past: Evening | undefined,
  places: Stale,
  only: (id: string) => boolean = () => true,
): Promise<boolean> {
  const t = await storedSay();
  const { gameId, number } = past ?? save.head;
  const pages = pagesOf(t, save, past);
  const stale = pages.filter(
    ({ place }) => (places === "all" || places.includes(place)) && only(pageId(gameId, place)),
  );
  const done: boolean[] = [];
  for (const { place, name, data, archive: kept = "" } of stale) {
    const content = await drawStored("journal", data(), t);
    done.push(await putPage(journal, { gameId, number, place, name, content, archive: kept }));
  }
  const wanted = pages.map(({ place }) => place);
  return (await dropPages(journal, gameId, wanted, only)) && !done.includes(false);
}

/** Brings what is left of an earlier game's pages up to date, wherever they are kept. */
export const amendPages = (journal: JournalEntry.Stored, save: Save, past: Evening): Promise<boolean> =>
  writePages(journal, save, past, "all", (id) => journal.pages.has(id));

let written: Save | null = null;
let doubted = false;

/** For each earlier game, the amendment that its pages are known to show. */
const shown = new Map<string, Amendment>();

/** The next pass looks at every page again. */
export function doubtJournal(): void {
  doubted = true;
  shown.clear();
}

/** Rewrites the pages and the archive of each earlier game with notes changed or struck. A deleted page stays deleted. */
async function writeAmended(
  journal: JournalEntry.Stored,
  save: Save,
  known: Map<string, Amendment>,
  only: (id: string) => boolean = () => true,
): Promise<boolean> {
  let whole = true;
  for (const [gameId, amendment] of Object.entries(save.amendments)) {
    if (known.get(gameId) === amendment || save.finished.some((past) => past.gameId === gameId)) continue;
    // Noted first, so that a doubt which comes during the writing still counts.
    known.set(gameId, amendment);
    let done = false;
    try {
      const past = archiveOf(gameId);
      done = !past || (await writePages(journal, save, past, "all", (id) => journal.pages.has(id) && only(id)));
    } finally {
      if (!done) known.delete(gameId);
    }
    whole &&= done;
  }
  return whole;
}

const castIn = (table: Game): string =>
  JSON.stringify([
    castOf(table).map((seat) => [table.seats[seat]?.character, table.seats[seat]?.intro]),
    table.ruledOut,
    table.options,
    table.playedOn,
  ]);

/** The rounds whose page shows this note: its own (0 is the opening), and that of the telling which takes it back. */
function roundsQuoting(save: Save, id: string): number[] {
  const story = storyOf(save, false).chronicle;
  const telling = story.find(id);
  const truth = telling && story.takenBackBy(telling);
  return [roundOf(id), ...(truth ? [truth.round] : [])].filter((one) => one <= save.story.rounds.length);
}

/** The pages that may have changed since `before`. */
function stalePages(before: Save | null, save: Save): Stale {
  const { head, story, limits } = save;
  if (before?.head.gameId !== head.gameId || before.head.undos !== head.undos) return "all";
  const { rounds, people } = before.story;
  const ended = endingOf(head.game) !== null || endingOf(before.head.game) !== null;
  const recast =
    story.people.some((person, seat) => person !== people[seat]) || castIn(head.game) !== castIn(before.head.game);
  if (ended || recast || JSON.stringify(limits) !== JSON.stringify(before.limits)) return "all";
  const changed = (old: Record<string, unknown>, now: Record<string, unknown>): string[] =>
    old === now ? [] : Object.keys({ ...old, ...now }).filter((id) => old[id] !== now[id]);
  const texts = [...changed(before.story.notes, story.notes), ...changed(before.story.writings, story.writings)];
  const noted = texts.flatMap((id) => roundsQuoting(save, id));
  // An earlier page is not rewritten just to strike a lie through: late in an evening that would be most of them.
  const closed = story.rounds.slice(rounds.length).map(({ round }) => round);
  return [...noted, ...closed].map((round) => Math.ceil(round / ROUNDS_A_PAGE));
}

/**
 * Keeps the chronicle in the journal, and calls `archived` for each finished game that it now holds whole.
 * False if a page is out of date and this user may not change it.
 */
export async function mirrorJournal(save: Save, archived: (number: number) => void): Promise<boolean> {
  const journal = chronicleDocument();
  if (!journal) return true;
  const stale = stalePages(doubted ? null : written, save);
  doubted = false;
  written = null;
  let whole = (stale !== "all" && stale.length === 0) || (await writePages(journal, save, undefined, stale));
  // Otherwise the next pass looks at every page again.
  if (whole) written = save;
  for (const evening of save.finished) {
    const done = await writePages(journal, save, evening, "all");
    const kept = journal.pages.get(pageId(evening.gameId, LAST_PLACE))?.flags[SYSTEM_ID]?.archive;
    if (done && (kept || castOf(evening.game).length === 0)) archived(evening.number);
    whole &&= done;
  }
  return (await writeAmended(journal, save, shown)) && whole;
}

/** For a GM: writes the pages that the authority may not. */
export async function mirrorPages(save: Save, only: (id: string) => boolean): Promise<void> {
  const journal = chronicleDocument();
  if (!journal) return;
  await writePages(journal, save, undefined, "all", only);
  for (const evening of save.finished) await writePages(journal, save, evening, "all", only);
  await writeAmended(journal, save, new Map(), only);
}
