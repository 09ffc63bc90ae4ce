import { delay, groupBy, isEqual } from "es-toolkit";
import { type Game, endingOf } from "../../engine/state.ts";
import type { Evening } from "../../story/evening.ts";
import { roundOf } from "../../story/telling-id.ts";
import type { Save } from "../../table/save/save.ts";
import { type JournalPage, castOf, closingOf, openingOf, roundSections } from "../../views/chronicle/chronicle.ts";
import { storyOf } from "../../views/common/screen.ts";
import type { Say } from "../../views/common/say.ts";
import { chronicleDocument } from "../data/shared-documents.ts";
import { storedSay } from "../data/stored-language.ts";
import { LAST_PLACE, SYSTEM_ID, pageId } from "../ids.ts";
import { PageWriter, type WantedPage, dropPages, holds } from "./pages.ts";
import { drawStored } from "../templates.ts";
import { digest } from "../../story/digest.ts";
import { storedPortrait } from "../data/characters.ts";

/** Closing a round rewrites one page, so its cost does not grow with the evening. */
const ROUNDS_A_PAGE = 5;

type Stale = number[] | "all";

interface Page {
  place: number;
  name: string;
  data: () => JournalPage;
}

/** The pages of the present game, or of a `past` one. */
function pagesOf(t: Say, save: Save, past?: Evening): Page[] {
  const story = storyOf(save, false, past).chronicle;
  const reading = { t, story };
  if (castOf(story.game).length === 0) return [];
  const game = t("Chronicle.Game", { n: story.number });
  const played = past ? story.game.round : story.rounds.length;
  function opening(): JournalPage {
    const { cast, ...rest } = openingOf(reading);
    return { opening: { ...rest, cast: cast.map((one) => ({ ...one, portrait: storedPortrait(one.portrait) })) } };
  }
  const pages: Page[] = [{ place: 0, name: game, data: opening }];
  for (let first = 1; first <= played; first += ROUNDS_A_PAGE) {
    const last = first + ROUNDS_A_PAGE - 1;
    const data = (): JournalPage => ({ rounds: roundSections(reading, first, Math.min(last, played)) });
    // A game that ends during a betting may leave its last page with no round to show.
    if (first < played || data().rounds?.length)
      pages.push({ place: Math.ceil(first / ROUNDS_A_PAGE), name: t("Chronicle.Page", { game, first, last }), data });
  }
  if (past || endingOf(story.game)) {
    const name = t("Chronicle.LastPage", { game });
    pages.push({ place: LAST_PLACE, name, data: () => ({ closing: closingOf(reading) }) });
  }
  return pages;
}

/** Where pages are written and by what, and which of them this tab is to write. */
interface Writing {
  journal: JournalEntry.Stored;
  writer: PageWriter;
  only: (id: string) => boolean;
}

/**
 * Brings one game's pages up to date, or only those at these places, and deletes any that it no longer has.
 * Gives what tells whether they all still say what they should.
 */
async function writePages(
  { journal, writer, only }: Writing,
  { gameId, number }: { gameId: string; number: number },
  pages: Page[],
  places: Stale,
): Promise<() => boolean> {
  const t = await storedSay();
  const wanted: WantedPage[] = [];
  for (const { place, name, data } of pages.filter((page) => places === "all" || places.includes(page.place))) {
    const page = { gameId, number, place, name, content: await drawStored("journal", data(), t) };
    if (only(pageId(gameId, place))) await writer.put(journal, page);
    wanted.push(page);
  }
  const kept = pages.map(({ place }) => place);
  const dropped = await dropPages(journal, gameId, kept, only);
  return () => dropped && wanted.every((page) => holds(journal, page));
}

/**
 * Brings the pages of past games up to date. The journal keeps a digest of what each game's pages were made from, and
 * of what they then held, so a game is parsed only if its record, its pages or what is ruled out has changed since.
 */
async function writePast(writing: Writing, save: Save): Promise<boolean> {
  const { journal } = writing;
  const t = await storedSay();
  const gameOn = (page: JournalEntryPage.Implementation): string => page.flags[SYSTEM_ID]?.game ?? "";
  const digestOf = (key: string, pages: JournalEntryPage.Implementation[] = []): string => {
    const held = pages.map(({ id, flags, text }) => [id, flags[SYSTEM_ID]?.digest, text.content?.length].join());
    return digest(key, t.lang, JSON.stringify(save.head.game.ruledOut), ...held.sort());
  };
  const byGame = groupBy(journal.pages.contents, gameOn);
  const shown: Record<string, string> = {};
  let whole = true;
  for (const record of save.past.all) {
    const { gameId, key, isDeleted, header } = record;
    if (journal.flags[SYSTEM_ID]?.shown?.[gameId] === digestOf(key, byGame[gameId])) continue;
    // Pages may be all that is left of a game that cannot be read, or that an earlier format had lost.
    if (isDeleted ? header.number === 0 || !byGame[gameId] : !record.game) continue;
    const pages = record.game ? pagesOf(t, save, record.game) : [];
    const current = await writePages(writing, { gameId, number: header.number }, pages, "all");
    if (current())
      shown[gameId] = digestOf(
        key,
        journal.pages.filter((page) => gameOn(page) === gameId),
      );
    else whole = false;
    // A world may hold years of games, and this tab is also playing.
    await delay(0);
  }
  if (Object.keys(shown).length > 0 && journal.isOwner)
    await journal.update({ flags: { [SYSTEM_ID]: { shown } } }, { render: false });
  return whole;
}

async function writePresent(writing: Writing, save: Save, places: Stale): Promise<boolean> {
  if (places !== "all" && places.length === 0) return true;
  return (await writePages(writing, save.head, pagesOf(await storedSay(), save), places))();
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
  if (ended || recast || story.title !== before.story.title || !isEqual(limits, before.limits)) return "all";
  const changed = (old: Record<string, unknown>, now: Record<string, unknown>): string[] =>
    old === now ? [] : Object.keys({ ...old, ...now }).filter((id) => old[id] !== now[id]);
  const texts = [...changed(before.story.notes, story.notes), ...changed(before.story.writings, story.writings)];
  const noted = texts.flatMap((id) => roundsQuoting(save, id));
  // An earlier page is not rewritten just to strike a lie through: late in an evening that would be most of them.
  const closed = story.rounds.slice(rounds.length).map(({ round }) => round);
  return [...noted, ...closed].map((round) => Math.ceil(round / ROUNDS_A_PAGE));
}

/** Keeps every game's chronicle in the journal. */
export class JournalMirror {
  readonly writer = new PageWriter();
  #written: Save | null = null;
  #doubted = false;

  /** The next pass looks at every page again. */
  doubt(): void {
    this.#doubted = true;
  }

  /** False if a page is out of date and this user may not change it. */
  async update(save: Save): Promise<boolean> {
    const journal = chronicleDocument();
    if (!journal) return true;
    const writing = { journal, writer: this.writer, only: () => true };
    const before = this.#doubted ? null : this.#written;
    this.#doubted = false;
    this.#written = null;
    const samePast = before?.past === save.past && isEqual(before.head.game.ruledOut, save.head.game.ruledOut);
    const present = await writePresent(writing, save, stalePages(before, save));
    const whole = (samePast || (await writePast(writing, save))) && present;
    // Otherwise the next pass looks at every page again.
    if (whole) this.#written = save;
    return whole;
  }

  /** For a GM: writes the pages that the authority may not. */
  async updateOnly(save: Save, only: Writing["only"]): Promise<void> {
    const journal = chronicleDocument();
    if (!journal) return;
    const writing = { journal, writer: this.writer, only };
    await writePresent(writing, save, "all");
    await writePast(writing, save);
  }
}
