// Themes pasted from a spreadsheet: a card, its theme, and its question on a win and on a loss.
import { dsvFormat } from "d3-dsv";
import type { Face } from "../../engine/cards.ts";
import { BOUNDS, fits } from "../../story/bounds.ts";
import { cardIn, faceFrom, meaningOfC, plain } from "./card-names.ts";

export const THEME_PARTS = ["label", "bright", "dark"] as const;
export type PastedTheme = Record<(typeof THEME_PARTS)[number], string>;

export interface PasteFault {
  fault: "noCards" | "notACard" | "unclear" | "twice" | "tooLong" | "tooWide";
  row: number;
  text: string;
}

/** `heading` is what stood above the first card, and was left out. */
export type Pasted = { themes: Map<Face, PastedTheme>; heading: string } | PasteFault;

const HEADINGS = {
  label: /^(theme|label|titre|title)/,
  bright: /bright|win|victoire|gagn/,
  dark: /dark|loss|defaite|sombre/,
};

function rowsIn(text: string, delimiter: string): string[][] {
  // A spreadsheet copies a cell such as `"Lucky" Jim` as it is, which a strict reader would cut after the quote.
  const quoted = new RegExp(
    `(?<=^|${delimiter})(?: *("(?:[^"]|"")*") *(?=${delimiter}|$)|("[^${delimiter}\\r\\n]*))`,
    "gm",
  );
  const mended = text.replace(
    quoted,
    (_, whole?: string, loose: string = "") => whole ?? `"${loose.replaceAll('"', '""')}"`,
  );
  return dsvFormat(delimiter).parseRows(mended, (row) => row.map((cell) => cell.replace(/\s+/g, " ").trim()));
}

/** The delimiter and the column that give the most cards. */
function layoutOf(text: string): { rows: string[][]; column: number; cards: number } {
  const tried = ["\t", ";", ","].flatMap((delimiter) => {
    const rows = rowsIn(text, delimiter);
    return [0, 1, 2, 3, 4].map((column) => ({
      rows,
      column,
      cards: rows.filter((row) => row.length > 1 && cardIn(row[column] ?? "")).length,
    }));
  });
  return tried.reduce((best, one) => (one.cards > best.cards ? one : best));
}

export function readPaste(text: string, lang: string): Pasted {
  const { rows, column, cards } = layoutOf(text.replace(/^\uFEFF/, ""));
  if (cards === 0) return { fault: "noCards", row: 1, text: "" };
  const written = rows.map((row) => cardIn(row[column] ?? ""));
  const first = written.findIndex(Boolean);
  const above = rows.slice(0, first).filter((row) => row.some(Boolean));
  const named = THEME_PARTS.map((part) => above.at(-1)?.findIndex((cell) => HEADINGS[part].test(plain(cell))) ?? -1);
  const byName = named.filter((place) => place >= 0).length > 1;
  const places = byName ? named : [1, 2, 3].map((after) => column + after);
  const c = meaningOfC(
    written.filter((card) => card !== null),
    lang,
  );
  const themes = new Map<Face, PastedTheme>();

  for (const [index, row] of rows.entries()) {
    if (index < first || !row.some(Boolean)) continue;
    const refuse = (fault: PasteFault["fault"]): PasteFault => ({
      fault,
      row: index + 1,
      text: (row[column] ?? "").slice(0, 40),
    });
    const card = written[index];
    if (!card) return refuse("notACard");
    const face = faceFrom(card, c);
    if (!face) return refuse("unclear");
    const [label = "", bright = "", dark = ""] = places.map((place) => row[place]);
    const theme = { label, bright, dark };
    // Most often a comma in a question, with no quotes around it.
    if (row.slice(Math.max(above.at(-1)?.length ?? 0, byName ? 0 : column + 4)).some(Boolean)) return refuse("tooWide");
    if (!fits(label, BOUNDS.label) || !fits(bright, BOUNDS.line) || !fits(dark, BOUNDS.line)) return refuse("tooLong");
    if (themes.has(face) && JSON.stringify(themes.get(face)) !== JSON.stringify(theme)) return refuse("twice");
    if (label || bright || dark) themes.set(face, theme);
  }
  return { themes, heading: above.flat().filter(Boolean).join(" · ").slice(0, 120) };
}
