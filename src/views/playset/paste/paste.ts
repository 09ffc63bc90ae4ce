// Themes pasted from a spreadsheet: what was understood of them, or the rows that were not.
import { type Face, SUITS } from "../../../engine/cards.ts";
import { BOUNDS, fits } from "../../../story/bounds.ts";
import { type WrittenCard, cardIn, meaningOfC, rankIn, suitFrom, suitIn } from "./card-names.ts";
import { type Layout, type Meaning, THEME_PARTS, type ThemePart, layoutOf } from "./columns.ts";
import { type Row, type Separator, rowsIn } from "./rows.ts";

/** Over ten times what 52 themes take at their longest. */
export const PASTE_BOUNDS = { length: 500_000, rows: 500, columns: 30 } as const;

/** It has only the texts whose cells were filled. */
export type PastedTheme = Partial<Record<ThemePart, string>>;

export interface PasteFault {
  fault:
    | "tooBig"
    | "notText"
    | "noCards"
    | "noThemes"
    | "sameMeaning"
    | "quote"
    | "notACard"
    | "unclear"
    | "twice"
    | "tooLong"
    | "tooWide";
  row: number;
  text: string;
}

export interface Column {
  index: number;
  meaning: Meaning;
  heading: string;
  /** Its first filled cell. */
  sample: string;
}

export interface Pasted {
  /** Those with anything under their heading. */
  columns: Column[];
  /** Empty if there is any fault. */
  themes: Map<Face, PastedTheme>;
  /** What stood above the cards, less the headings. */
  above: string[];
  faults: PasteFault[];
}

/** What the host has put right. */
export interface Corrections {
  separator?: Separator;
  meanings?: Partial<Record<number, Meaning>>;
}

/** A column that loses its meaning to another takes that one's, so that one choice swaps the two. */
function corrected(guessed: Meaning[], chosen: Corrections["meanings"] = {}): Meaning[] {
  return guessed.map((meaning, column) => {
    const rival = guessed.findIndex((_, other) => chosen[other] === meaning);
    const swapped = rival < 0 || meaning === "none" || meaning === "unknown" ? meaning : guessed[rival];
    return chosen[column] ?? swapped ?? "none";
  });
}

/** One theme for a row, or one for each suit of a grid. The card is null if it was not understood. */
function themesIn({ cells }: Row, meanings: Meaning[]): [WrittenCard | null, PastedTheme][] {
  const cell = (meaning: Meaning): string => cells[meanings.indexOf(meaning)] ?? "";
  const rank = rankIn(cell("rank"));
  const grid = SUITS.filter((suit) => meanings.includes(suit));
  if (grid.length > 0) return grid.map((suit) => [rank && { rank, suit }, cell(suit) ? { label: cell(suit) } : {}]);
  const suit = suitIn(cell("suit"));
  const card = meanings.includes("card") ? cardIn(cell("card")) : rank && suit ? { rank, suit } : null;
  return [[card, Object.fromEntries(THEME_PARTS.flatMap((part) => (cell(part) ? [[part, cell(part)]] : [])))]];
}

const fitsTheme = ({ label = "", bright = "", dark = "" }: PastedTheme): boolean =>
  fits(label, BOUNDS.label) && fits(bright, BOUNDS.line) && fits(dark, BOUNDS.line);

const KEYS: readonly Meaning[] = ["card", "rank", "suit"];

function readRows({ meanings, body }: Layout, lang: string): Pick<Pasted, "themes" | "faults"> {
  const themes = new Map<Face, PastedTheme>();
  const read = body.map((row) => ({ row, found: themesIn(row, meanings) }));
  const c = meaningOfC(
    read.flatMap(({ found }) => found.flatMap(([card]) => card?.suit ?? [])),
    lang,
  );
  // A grid's row has four cards, so a lone theme or question in it belongs to none.
  const isGrid = SUITS.some((suit) => meanings.includes(suit));
  const isStray = (meaning: Meaning = "unknown"): boolean =>
    meaning === "unknown" || (isGrid && THEME_PARTS.some((part) => part === meaning));
  const faults = read.flatMap(({ row: { number, cells, misquoted }, found }): PasteFault[] => {
    const key = cells.filter((cell, column) => cell && KEYS.includes(meanings[column] ?? "none")).join(" ");
    const refuse = (fault: PasteFault["fault"], text = key || (cells.find(Boolean) ?? "")): PasteFault[] => [
      { fault, row: number, text },
    ];
    if (misquoted) return refuse("quote");
    for (const [card, theme] of found) {
      if (!card) return refuse("notACard");
      const suit = suitFrom(card.suit, c);
      if (!suit) return refuse("unclear");
      if (!fitsTheme(theme)) return refuse("tooLong");
      if (Object.keys(theme).length === 0) continue;
      const earlier = themes.get(`${card.rank}${suit}`) ?? theme;
      if (THEME_PARTS.some((part) => earlier[part] !== theme[part])) return refuse("twice");
      themes.set(`${card.rank}${suit}`, theme);
    }
    const stray = cells.find((cell, column) => cell && isStray(meanings[column]));
    return stray ? refuse("tooWide", stray) : [];
  });
  return { themes: faults.length > 0 ? new Map<Face, PastedTheme>() : themes, faults };
}

/** Why no row of it can be read, if that is so. */
export function unreadable(text: string): PasteFault | null {
  // These are what is left of bytes that were not UTF-8.
  const fault = /[\uFFFD\0]/.test(text) ? "notText" : text.length > PASTE_BOUNDS.length ? "tooBig" : null;
  return fault && { fault, row: 0, text: "" };
}

export function readPaste(text: string, lang: string, corrections: Corrections = {}): Pasted {
  const refused = (fault: PasteFault["fault"], columns: Column[] = []): Pasted => ({
    columns,
    themes: new Map(),
    above: [],
    faults: [{ fault, row: 0, text: "" }],
  });
  const early = unreadable(text);
  if (early) return refused(early.fault);
  const rows = rowsIn(text, corrections.separator);
  if (rows.length > PASTE_BOUNDS.rows || rows.some(({ cells }) => cells.slice(PASTE_BOUNDS.columns).some(Boolean)))
    return refused("tooBig");
  if (rows.every(({ cells, misquoted }) => cells.length < 2 && !misquoted)) return refused("noCards");

  const { headings, ...layout } = layoutOf(rows, lang);
  const meanings = corrected(layout.meanings, corrections.meanings);
  // Two tables pasted one under the other have their headings twice.
  const body = layout.body.filter(({ cells }) => cells.some((cell, column) => cell && cell !== headings[column]));
  const columns = meanings.flatMap((meaning, index) => {
    const sample = body.find(({ cells }) => cells[index])?.cells[index];
    return sample ? { index, meaning, heading: headings[index] ?? "", sample } : [];
  });
  const given = meanings.filter((meaning) => meaning !== "none" && meaning !== "unknown");
  if (new Set(given).size < given.length) return refused("sameMeaning", columns);
  const read = readRows({ ...layout, headings, meanings, body }, lang);
  if (read.faults.length + read.themes.size === 0) return refused("noThemes", columns);
  return { ...read, columns, above: layout.above.flatMap(({ cells }) => cells.filter(Boolean)) };
}
