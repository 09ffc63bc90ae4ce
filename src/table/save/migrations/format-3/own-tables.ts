// Formats 1 and 2 kept the words of a group's own roll tables beside its playset, and they won over it.
// Format 3 has the playset alone, with those words written into it.
import * as v from "valibot";
import { DamagedSave } from "../../damaged.ts";
import type { Entries, Migration } from "../migration.ts";

export const OWN_TABLES_ID = "own-tables";

const labels = v.record(v.string(), v.string());
const words = v.object({
  themes: labels,
  problems: labels,
  debts: v.record(v.string(), v.object({ title: v.string(), text: v.string() })),
});
export type OwnWords = v.InferOutput<typeof words>;

const table = v.optional(v.looseObject({}));
const playset = v.nullish(v.looseObject({ themes: table, problems: table, debts: table }));
type Playset = v.InferOutput<typeof playset>;

export const hasWords = ({ themes, problems, debts }: OwnWords): boolean =>
  [themes, problems, debts].some((entries) => Object.keys(entries).length > 0);

/** A theme from a roll table is a label alone: the questions of the one that it replaced would not fit it. */
export function withOwnWords(base: Playset, own: OwnWords): Playset {
  if (!hasWords(own)) return base;
  const themes = Object.entries(own.themes).map(([face, label]) => [face, { label }] as const);
  return {
    id: OWN_TABLES_ID,
    ...base,
    themes: { ...base?.themes, ...Object.fromEntries(themes) },
    problems: { ...base?.problems, ...own.problems },
    debts: { ...base?.debts, ...own.debts },
  };
}

function save(entries: Entries): Entries {
  const next = { ...entries };
  const read = <T>(key: string, shape: v.GenericSchema<unknown, T>): T => {
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), shape), entries[key] ?? "null");
    if (!result.success) throw new DamagedSave(key);
    return result.output;
  };
  for (const key of Object.keys(entries).filter((one) => /^g\d+-words$/.test(one) && entries[one])) {
    const [own, playsetKey] = [read(key, words), key.replace("words", "playset")];
    if (hasWords(own)) next[playsetKey] = JSON.stringify(withOwnWords(read(playsetKey, playset), own));
    next[key] = null;
  }
  return next;
}

function fold(data: object): object {
  const { words: own, ...rest } = v.parse(v.looseObject({ words: v.optional(words), playset }), data);
  return own ? { ...rest, playset: withOwnWords(rest.playset, own) } : data;
}

export const ownTables: Migration = { save, archive: fold, export: fold, bulletin: fold };
