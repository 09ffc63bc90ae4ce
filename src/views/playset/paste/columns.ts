// What each column of a paste seems to hold. The cards are found by their cells, and the texts by their headings.
import { SUITS } from "../../../engine/cards.ts";
import { cardIn, meaningOfC, rankIn, suitFrom, suitIn, wordsIn } from "./card-names.ts";
import type { Row } from "./rows.ts";

export const THEME_PARTS = ["label", "bright", "dark"] as const;
export type ThemePart = (typeof THEME_PARTS)[number];

/** A suit is a column of the rulebook's grid, with that suit's themes. `unknown` holds up the paste, and `none` does not. */
export const MEANINGS = ["card", "rank", "suit", ...THEME_PARTS, ...SUITS, "none", "unknown"] as const;
export type Meaning = (typeof MEANINGS)[number];

export interface Layout {
  meanings: Meaning[];
  headings: string[];
  /** Titles and the like, which stand above the cards. */
  above: Row[];
  body: Row[];
}

/** The words that people head each column with, in French and English. The first that fits wins. */
const HEADINGS: [Meaning, RegExp][] = [
  [
    "bright",
    /^(wins?|winning|winner|won|victory|victoires?|gagn\w*|gains?|bright|light|lumi\w+|claire?|succes+|reussite|positi\w+|good|happy|heureu\w+)$/,
  ],
  [
    "dark",
    /^(loss(es)?|los(e[sr]?|ing|t)|defeat|defaites?|perd\w*|pertes?|dark|sombre|obscur\w*|ombre|fail\w*|echec|negati\w+|bad|sad|triste|malheureu\w+)$/,
  ],
  ["none", /^(notes?|comment\w+|remar\w+|author|auteur|source|id|category|categorie)$/],
  ["label", /^(themes?|thematique|subject|sujet|topic|label|title|titre|intitule|libelle)$/],
  ["card", /^(cards?|cartes?)$/],
  ["rank", /^(rank|value|valeur|rang|hauteur)$/],
  ["suit", /^(suit|couleur|enseigne)$/],
];

function meaningOf(heading: string): Meaning | undefined {
  const words = wordsIn(heading);
  return HEADINGS.find(([, names]) => words.some((word) => names.test(word)))?.[0];
}

const isPart = (meaning: Meaning | undefined): boolean => THEME_PARTS.some((part) => part === meaning);
const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

/** The columns that name the cards. */
function keysOf(rows: Row[], columns: number[]): Map<number, Meaning> {
  const best = (read: (cell: string) => unknown): { column: number; count: number } =>
    columns
      .map((column) => ({ column, count: rows.filter(({ cells }) => read(cells[column] ?? "")).length }))
      .reduce((most, one) => (one.count > most.count ? one : most));
  const [card, rank, suit] = [best(cardIn), best(rankIn), best(suitIn)];
  // « As » is both a rank and the ace of spades.
  const apart = rank.column !== suit.column && Math.min(rank.count, suit.count) >= Math.max(1, card.count);
  return apart
    ? new Map([
        [rank.column, "rank"],
        [suit.column, "suit"],
      ])
    : new Map([[card.column, "card"]]);
}

/** A suit may be followed by what it is about, unless it is only a letter or two. */
const suitHeading = (cell: string): string | null =>
  suitIn(cell) ?? suitIn(wordsIn(cell)[0]?.replace(/^[a-z]{1,2}$/, "") ?? "");

/** The rulebook's table: ranks down the side, and a suit at the head of each column. */
function gridOf(rows: Row[], width: number, lang: string): Layout | null {
  const suitsOf = ({ cells }: Row): (string | null)[] => cells.map(suitHeading);
  const head = rows.findIndex((row) => new Set(suitsOf(row).filter(Boolean)).size > 1);
  const top = rows[head];
  const first = rows.findIndex(({ cells }, index) => index > head && cells.some(rankIn));
  if (
    !top ||
    first < 0 ||
    rows.slice(0, head + 1).some(({ cells }) => cells.some((cell) => cardIn(cell) ?? rankIn(cell)))
  )
    return null;
  const written = suitsOf(top);
  const c = meaningOfC(
    written.filter((one) => one !== null),
    lang,
  );
  const side = rows[first]?.cells.findIndex(rankIn) ?? 0;
  const meanings = Array.from({ length: width }, (_, column): Meaning =>
    column === side ? "rank" : (suitFrom(written[column] ?? "", c) ?? "unknown"),
  );
  // The rulebook has a second row of headings, which says what each suit is about.
  const start = rows.findIndex(({ cells }, index) => index > head && cells[side]);
  return { meanings, headings: top.cells, above: rows.slice(0, start).toSpliced(head, 1), body: rows.slice(start) };
}

/** A row of cards with a slip in it is no heading, whatever words it uses: where its card should be, it has one or nearly. */
function isHeading({ cells }: Row, keys: Map<number, Meaning>): boolean {
  const overKeys = [...keys.keys()].map((column) => cells[column] ?? "");
  const isCardLike = (cell: string): boolean =>
    /\d/.test(cell) || wordsIn(cell).some((word) => rankIn(word) ?? suitIn(word));
  const saysCard = overKeys.every((cell) => ["card", "rank", "suit"].includes(meaningOf(cell) ?? ""));
  const named = cells.filter((cell) => !cell.endsWith("?") && isPart(meaningOf(cell))).length;
  if (saysCard) return cells.filter(Boolean).length > 1;
  return !overKeys.some(isCardLike) && named > (overKeys.some((cell) => wordsIn(cell).length > 0) ? 1 : 0);
}

/** `rows` is not empty. */
export function layoutOf(rows: Row[], lang: string): Layout {
  const width = Math.max(...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  const grid = gridOf(rows, width, lang);
  if (grid) return grid;
  const start = Math.min(...rows.map(({ cells }) => cells.findIndex(Boolean)));
  const columns = Array.from({ length: width - start }, (_, index) => start + index);
  const keys = keysOf(rows, columns);
  const hasCard = ({ cells }: Row): boolean =>
    [...keys].every(([column, key]) =>
      (key === "card" ? cardIn : key === "rank" ? rankIn : suitIn)(cells[column] ?? ""),
    );
  const firstCard = rows.findIndex(hasCard);
  const head = rows.findIndex((row, index) => (firstCard < 0 || index < firstCard) && isHeading(row, keys));
  const titles = rows.findIndex((row) => hasCard(row) || filled(row).length > 1);
  const body = rows.slice(head < 0 ? Math.max(0, titles) : head + 1);
  const headings = rows[head]?.cells ?? [];

  const meanings = new Map(keys);
  const isFree = (part: Meaning): boolean => ![...meanings.values()].includes(part);
  const cellsOf = (column: number): string[] => body.flatMap(({ cells }) => cells[column] || []);
  for (const column of columns.filter((one) => !keys.has(one))) {
    const named = meaningOf(headings[column] ?? "");
    const numbered = cellsOf(column).length > 0 && cellsOf(column).every((cell) => /^\d+$/.test(cell));
    if (named || numbered) meanings.set(column, named && isPart(named) && isFree(named) ? named : "none");
  }
  // The rest go by their order. What lies beyond the questions' headings is most often a question cut at a comma.
  const last = isFree("bright") && isFree("dark") ? width : headings.length;
  const rest = columns.filter((column) => !meanings.has(column) && column < last);
  const free = THEME_PARTS.filter(isFree);
  const placed = rest.length > free.length ? rest.filter((column) => cellsOf(column).length > 0) : rest;
  for (const [index, column] of placed.entries())
    meanings.set(column, free[index] ?? (headings[column] ? "none" : "unknown"));
  return {
    meanings: Array.from({ length: width }, (_, column) => meanings.get(column) ?? "unknown"),
    headings,
    above: rows.slice(0, rows.length - body.length).filter((_, index) => index !== head),
    body,
  };
}
