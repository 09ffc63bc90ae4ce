// A limit is a line or a veil. An exclusion, which ended with its game, becomes a line.
import { uniqBy } from "es-toolkit";
import * as v from "valibot";
import type { Migration } from "../migration.ts";

const limits = v.array(v.looseObject({ kind: v.string(), text: v.unknown() }));
const withLimits = v.looseObject({ limits });
const withPlayset = v.looseObject({ playset: withLimits });
const json = v.pipe(v.string(), v.parseJson());

/** Whatever has no limits, or damaged ones, is left as it is for its own schema to judge. */
function lines(data: unknown): unknown {
  if (!v.is(limits, data)) return data;
  const renamed = data.map((one) => (one.kind === "exclusion" ? { ...one, kind: "line" } : one));
  return uniqBy(renamed, ({ kind, text }) => JSON.stringify([kind, text]));
}

const ownLimits = <T>(data: T): T => (v.is(withLimits, data) ? { ...data, limits: lines(data.limits) } : data);

const game = (data: object): object =>
  ownLimits(v.is(withPlayset, data) ? { ...data, playset: ownLimits(data.playset) } : data);

export const exclusionsToLines: Migration = {
  save: (entries) =>
    Object.fromEntries(
      Object.entries(entries).map(([key, text]) => {
        const read = /^(lines|g\d+-(end|playset))$/.test(key) && v.safeParse(json, text);
        return [key, read && read.success ? JSON.stringify(ownLimits(lines(read.output))) : text];
      }),
    ),
  archive: game,
  export: game,
  playset: ownLimits,
};
