import * as v from "valibot";
import { type Entries, FORMAT, type Unreadable, migrate } from "../save/format.ts";
import { KEYS } from "../save/keys.ts";
import { DamagedSave } from "../save/damaged.ts";
import type { SaveReader } from "../save/read-save.ts";
import { type Save, firstHead } from "../save/save.ts";
import type { Records } from "../save/past-games.ts";

/** Stands for an empty term or a removed entry. It is a plain value, since an update might drop a null. */
export const EMPTY = "";

// The entries are checked one by one as they are read: a schema here would check them all at every move.
const entries = v.custom<Entries>((value) => typeof value === "object" && value !== null);
const count = v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1)));

/** One authority's copy of the save. */
const termShape = v.object({
  /** Counts the claims made up to its own, so the highest is the latest. */
  n: count,
  format: count,
  /** The revision that its last update was written over, since one update may hold several moves. */
  from: v.optional(v.number()),
  entries,
});
export type Term = v.InferOutput<typeof termShape>;

/** An update of the table's document, to be merged into it. */
export interface TableUpdate {
  claim?: string;
  claimant?: string | null;
  /** Format 1 wrote null for an empty term. */
  terms: Record<string, Term | typeof EMPTY | null>;
}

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
  from: number | undefined;
  /** How many claims were ever made, and those whose term still holds something. */
  claims: number;
  holding: string[];
}

const empty = v.pipe(
  v.custom((term) => term === EMPTY || term === null),
  v.transform(() => null),
);
const stored = v.object({
  claim: v.string(),
  claimant: v.nullish(v.string(), null),
  terms: v.record(v.string(), v.union([empty, termShape])),
});
/** A later format may lay its terms out otherwise, but it will still say which format it is. */
const ofAnyFormat = v.object({ terms: v.record(v.string(), v.union([empty, v.object({ format: count })])) });

function swapped(all: Entries, old: string | null, text: string | null): Entries {
  const result = { ...all };
  for (const key in result) if (result[key] === old) result[key] = text;
  return result;
}

export function readTable(document: unknown, reader: SaveReader, filed?: Records): Table | Unreadable {
  const parsed = v.safeParse(stored, document);
  const known = parsed.success ? parsed : v.safeParse(ofAnyFormat, document);
  const format = Math.max(0, ...Object.values(known.success ? known.output.terms : {}).map((one) => one?.format ?? 0));
  if (format > FORMAT) return { kind: "newer", format };
  if (!parsed.success) return { kind: "damaged", part: "terms" };
  const { claim, claimant, terms } = parsed.output;
  // A late write from an earlier authority leaves a term with no number, which counts for nothing.
  const latest = Object.values(terms).reduce((best, term) => ((term?.n ?? 0) > (best?.n ?? 0) ? term : best), null);
  const term = terms[claim] ?? latest;
  if (!(claim in terms) || !term?.n || !term.format) return { kind: "damaged", part: "claim" };
  try {
    const entries = migrate(swapped(term.entries, EMPTY, null), term.format);
    const save = reader.read(entries, filed);
    const ids = Object.keys(terms);
    const holding = ids.filter((id) => terms[id]);
    return {
      kind: "table",
      claim,
      claimant,
      filled: term === terms[claim],
      save,
      entries,
      from: term.from,
      claims: ids.length,
      holding,
    };
  } catch (error) {
    return { kind: "damaged", part: error instanceof DamagedSave ? error.part : "format" };
  }
}

const live = (all: Entries): Entries => Object.fromEntries(Object.entries(all).filter(([, text]) => text));

export const firstEntries = (gameId: string): Entries => ({ [KEYS.head]: JSON.stringify(firstHead(gameId)) });

/** A new table document, which nobody has claimed. */
export function freshTable(id: string, from: Entries): TableUpdate {
  return { claim: id, claimant: null, terms: { [id]: { n: 1, format: FORMAT, entries: live(from) } } };
}

export const claimUpdate = (id: string, user: string): TableUpdate => ({
  claim: id,
  claimant: user,
  terms: { [id]: EMPTY },
});

const emptied = (table: Table): TableUpdate["terms"] => Object.fromEntries(table.holding.map((id) => [id, EMPTY]));

/** Copies the latest save to the claim's term and empties the others, in one update. */
export const copyUpdate = (table: Table): TableUpdate => ({
  terms: { ...emptied(table), [table.claim]: { n: table.claims, format: FORMAT, entries: live(table.entries) } },
});

/** It also empties what a late write left under an earlier term, where a struck note would otherwise live on. */
export const moveUpdate = (table: Table, changed: Entries): TableUpdate => ({
  terms: { ...emptied(table), [table.claim]: { from: table.save.head.rev, entries: swapped(changed, null, EMPTY) } },
});
