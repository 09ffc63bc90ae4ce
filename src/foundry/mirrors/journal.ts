import { type Game, endingOf } from "../../engine/state.ts";
import { type Save, eveningOf } from "../../table/save/save.ts";
import { parseSpeech } from "../../table/speech.ts";
import { castOf, closingOf, openingOf, playedRounds, roundSection } from "../../views/chronicle/chronicle.ts";
import type { Archive } from "../../views/common/screen.ts";
import { findSpeech, takenBackBy } from "../../views/speeches.ts";
import type { Say } from "../../views/common/say.ts";
import { storedSay } from "../data/stored-language.ts";
import { CHRONICLE_ID, LAST_PLACE, SYSTEM_ID, pageId } from "../ids.ts";
import { dropPages, putPage } from "./pages.ts";
import { drawStored } from "../applications/templates.ts";

/** Closing a round rewrites one page, so its cost does not grow with the evening. */
const ROUNDS_A_PAGE = 5;

type Stale = number[] | "all";

interface Page {
  place: number;
  name: string;
  data: () => object;
  archive?: string;
}

function pagesOf(t: Say, archive: Archive, finished: boolean): Page[] {
  const { evening } = archive;
  if (castOf(evening.game).length === 0) return [];
  const game = t("Chronicle.Game", { n: evening.number });
  const rounds = finished ? playedRounds(evening) : evening.rounds;
  const pages: Page[] = [{ place: 0, name: game, data: () => ({ opening: openingOf(t, archive) }) }];
  for (let first = 1; first <= (rounds.at(-1)?.round ?? 0); first += ROUNDS_A_PAGE) {
    const last = first + ROUNDS_A_PAGE - 1;
    const data = (): object => ({
      rounds: rounds
        .filter(({ round }) => round >= first && round <= last)
        .map((record) => roundSection(t, evening, record)),
    });
    pages.push({ place: Math.ceil(first / ROUNDS_A_PAGE), name: t("Chronicle.Page", { game, first, last }), data });
  }
  if (finished || endingOf(evening.game)) {
    const name = t("Chronicle.LastPage", { game });
    pages.push({
      place: LAST_PLACE,
      name,
      data: () => ({ closing: closingOf(t, evening) }),
      archive: finished ? JSON.stringify(archive) : "",
    });
  }
  return pages;
}

/** Brings one game's pages up to date, or only those at these places. False if this user may not change one of them. */
async function writePages(
  journal: JournalEntry.Stored,
  archive: Archive,
  finished: boolean,
  places: Stale,
  only: (id: string) => boolean = () => true,
): Promise<boolean> {
  const t = await storedSay();
  const { gameId, number } = archive.evening;
  const pages = pagesOf(t, archive, finished);
  const stale = pages.filter(
    ({ place }) => (places === "all" || places.includes(place)) && only(pageId(gameId, place)),
  );
  const done: boolean[] = [];
  for (const { place, name, data, archive: kept = "" } of stale) {
    const content = await drawStored("journal", data());
    done.push(await putPage(journal, { gameId, number, place, name, content, archive: kept }));
  }
  const wanted = pages.map(({ place }) => place);
  return (await dropPages(journal, gameId, wanted, only)) && !done.includes(false);
}

let written: Save | null = null;
let doubted = false;

/** The next pass looks at every page again. */
export function doubtJournal(): void {
  doubted = true;
}

const castIn = (table: Game): string =>
  JSON.stringify([
    castOf(table).map((seat) => table.seats[seat]?.character),
    table.ruledOut,
    table.options,
    table.playedOn,
  ]);

/** The rounds whose page shows this note: its own (0 is the opening), and that of the telling which takes it back. */
function roundsQuoting(save: Save, id: string): number[] {
  const { round, seat } = parseSpeech(id);
  const evening = eveningOf(save);
  const speech = findSpeech(evening, id, round, seat);
  const truth = speech && takenBackBy(evening, speech);
  return [round, ...(truth ? [truth.round] : [])].filter((one) => one <= save.story.rounds.length);
}

/** The pages that may have changed since `before`. */
function stalePages(before: Save | null, save: Save): Stale {
  const { head, story, lines } = save;
  if (before?.head.gameId !== head.gameId || before.head.undos !== head.undos) return "all";
  const { rounds, notes, people } = before.story;
  const ended = endingOf(head.game) !== null || endingOf(before.head.game) !== null;
  const recast =
    story.people.some((person, seat) => person !== people[seat]) || castIn(head.game) !== castIn(before.head.game);
  if (ended || recast || JSON.stringify(lines) !== JSON.stringify(before.lines)) return "all";
  const ids = notes === story.notes ? [] : Object.keys({ ...notes, ...story.notes });
  const noted = ids.filter((id) => notes[id] !== story.notes[id]).flatMap((id) => roundsQuoting(save, id));
  // An earlier page is not rewritten just to strike a lie through: late in an evening that would be most of them.
  const closed = story.rounds.slice(rounds.length).map(({ round }) => round);
  return [...noted, ...closed].map((round) => Math.ceil(round / ROUNDS_A_PAGE));
}

/**
 * Keeps the chronicle in the journal, and calls `archived` for each finished game that it now holds whole.
 * False if a page is out of date and this user may not change it.
 */
export async function mirrorJournal(save: Save, archived: (number: number) => void): Promise<boolean> {
  const journal = game.journal.get(CHRONICLE_ID);
  if (!journal) return true;
  const stale = stalePages(doubted ? null : written, save);
  doubted = false;
  written = null;
  const present = { evening: eveningOf(save), lines: save.lines };
  let whole = (stale !== "all" && stale.length === 0) || (await writePages(journal, present, false, stale));
  // Otherwise the next pass looks at every page again.
  if (whole) written = save;
  for (const evening of save.finished) {
    const done = await writePages(journal, { evening, lines: save.lines }, true, "all");
    const kept = journal.pages.get(pageId(evening.gameId, LAST_PLACE))?.flags[SYSTEM_ID]?.archive;
    if (done && (kept || castOf(evening.game).length === 0)) archived(evening.number);
    whole &&= done;
  }
  return whole;
}

/** For a GM: writes the pages that the authority may not. */
export async function mirrorPages(save: Save, only: (id: string) => boolean): Promise<void> {
  const journal = game.journal.get(CHRONICLE_ID);
  if (!journal) return;
  await writePages(journal, { evening: eveningOf(save), lines: save.lines }, false, "all", only);
  for (const evening of save.finished) await writePages(journal, { evening, lines: save.lines }, true, "all", only);
}
