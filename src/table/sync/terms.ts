import * as v from "valibot";
import { type Entries, FORMAT, KEYS, migrate } from "../save/format.ts";
import { DamagedSave, type SaveReader } from "../save/read-save.ts";
import { type Save, firstHead } from "../save/save.ts";

/** One authority's copy of the save. `n` counts the claims made up to its own, so the highest is the latest. */
export interface Term {
  n?: number;
  format?: number;
  entries: Entries;
}

/** An update of the table's document, to be merged into it. */
export interface TableUpdate {
  claim?: string;
  claimant?: string | null;
  terms: Record<string, Term | null>;
}

export type Fault = { kind: "damaged"; part: string } | { kind: "newer"; format: number };

export interface Table {
  kind: "table";
  claim: string;
  /** The user whose tab made the claim. */
  claimant: string | null;
  /** False until the claimant has copied the save to its term: screens keep their picture meanwhile. */
  filled: boolean;
  /** The claim's own save once filled; before that, the one for the claimant to copy. */
  save: Save;
  entries: Entries;
  /** How many claims were ever made, and those whose term still holds something. */
  claims: number;
  holding: string[];
}

// The entries are checked one by one as they are read: a schema here would copy them all at every move.
const entries = v.custom<Entries>((value) => typeof value === "object" && value !== null);
const count = v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1)));
const stored = v.object({
  claim: v.string(),
  claimant: v.nullable(v.string()),
  terms: v.record(v.string(), v.nullable(v.object({ n: count, format: count, entries }))),
});

export function readTable(document: unknown, reader: SaveReader): Table | Fault {
  const parsed = v.safeParse(stored, document);
  if (!parsed.success) return newerShape(document) ?? { kind: "damaged", part: "terms" };
  const { claim, claimant, terms } = parsed.output;
  // A late write from an earlier authority leaves a term with no number, which counts for nothing.
  const latest = Object.values(terms).reduce((best, term) => ((term?.n ?? 0) > (best?.n ?? 0) ? term : best), null);
  const term = terms[claim] ?? latest;
  const newest = Object.values(terms).reduce((most, other) => Math.max(most, other?.format ?? 0), 0);
  if (newest > FORMAT) return { kind: "newer", format: newest };
  if (!(claim in terms) || !term?.n || !term.format) return { kind: "damaged", part: "claim" };
  try {
    const entries = migrate(term.entries, term.format);
    const save = reader.read(entries);
    const ids = Object.keys(terms);
    const holding = ids.filter((id) => terms[id]);
    return {
      kind: "table",
      claim,
      claimant,
      filled: term === terms[claim],
      save,
      entries,
      claims: ids.length,
      holding,
    };
  } catch (error) {
    return { kind: "damaged", part: error instanceof DamagedSave ? error.part : "format" };
  }
}

/** A later format may lay its terms out otherwise, but it will still say which format it is. */
function newerShape(document: unknown): Fault | null {
  const shape = v.object({ terms: v.record(v.string(), v.nullable(v.object({ format: count }))) });
  const parsed = v.safeParse(shape, document);
  const format = parsed.success ? Math.max(0, ...Object.values(parsed.output.terms).map((t) => t?.format ?? 0)) : 0;
  return format > FORMAT ? { kind: "newer", format } : null;
}

const live = (all: Entries): Entries => Object.fromEntries(Object.entries(all).filter(([, text]) => text !== null));

export const firstEntries = (gameId: string): Entries => ({ [KEYS.head]: JSON.stringify(firstHead(gameId)) });

/** A new table document, which nobody has claimed. */
export function freshTable(id: string, from: Entries): TableUpdate {
  return { claim: id, claimant: null, terms: { [id]: { n: 1, format: FORMAT, entries: live(from) } } };
}

export const claimUpdate = (id: string, user: string): TableUpdate => ({
  claim: id,
  claimant: user,
  terms: { [id]: null },
});

const emptied = (table: Table): TableUpdate["terms"] => Object.fromEntries(table.holding.map((id) => [id, null]));

/** Copies the latest save to the claim's term and empties the others, in one update. */
export const copyUpdate = (table: Table): TableUpdate => ({
  terms: { ...emptied(table), [table.claim]: { n: table.claims, format: FORMAT, entries: live(table.entries) } },
});

/** It also empties what a late write left under an earlier term, where a struck note would otherwise live on. */
export const moveUpdate = (table: Table, changed: Entries): TableUpdate => ({
  terms: { ...emptied(table), [table.claim]: { entries: changed } },
});
