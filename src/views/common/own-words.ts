import { FACES, RANKS, at } from "../../engine/cards.ts";
import { DEBT_EVENTS } from "../../engine/debt.ts";
import { BOUNDS, fits } from "../../story/bounds.ts";
import type { Words } from "../../story/evening.ts";
import type { MissingEntry } from "../../table/save/save.ts";
import { shortCard } from "./labels.ts";
import { type Say, dotted } from "./say.ts";

export const OWN_TABLES = ["themes", "problems", "debts"] as const;

/** One result of a roll table, as plain text. */
export interface Row {
  from: number;
  to: number;
  name: string;
  text: string;
  /** Still the words that it was imported with. */
  standard: boolean;
}

/** Null is a table that was chosen and has since been deleted. */
export type Rows = Partial<Record<keyof Words, Row[] | null>>;

const ENTRIES = { themes: FACES, problems: RANKS, debts: DEBT_EVENTS };

export function entryName(t: Say, table: keyof Words, entry: number): string {
  if (table === "debts") return t(`Debt.${at(DEBT_EVENTS, entry - 1)}.Title`);
  if (table === "problems") return t(`Problem.${at(RANKS, entry - 1)}`);
  const face = at(FACES, entry - 1);
  return dotted(shortCard(t, face), t(`Theme.${face}.Label`));
}

export const missingText = (t: Say, { table, entry }: MissingEntry): string =>
  entry === null ? t(`Tables.Gone.${table}`) : t("Tables.Missing", { n: entry, entry: entryName(t, table, entry) });

/** Reads a group's tables by their numbers. An entry that is absent, blank or too long is left to the standard one. */
export function ownWords(rows: Rows): { words: Words; missing: MissingEntry[] } {
  const words: Words = { themes: {}, problems: {}, debts: {} };
  const missing: MissingEntry[] = [];
  for (const table of OWN_TABLES) {
    const results = rows[table];
    if (results === null) missing.push({ table, entry: null });
    for (let entry = 1; results && entry <= ENTRIES[table].length; entry++) {
      const row = results.find(({ from, to }) => from <= entry && entry <= to);
      const complete = row?.name && fits(row.name, BOUNDS.label);
      if (!row || !complete || (table === "debts" && (!row.text || !fits(row.text, BOUNDS.scene))))
        missing.push({ table, entry });
      else if (row.standard) continue;
      else if (table === "themes") words.themes[at(FACES, entry - 1)] = row.name;
      else if (table === "problems") words.problems[at(RANKS, entry - 1)] = row.name;
      else words.debts[at(DEBT_EVENTS, entry - 1)] = { title: row.name, text: row.text };
    }
  }
  return { words, missing };
}
