// Whatever the system stores has a format number, and is read through the one chain of migrations.
import * as v from "valibot";
import type { Damage } from "./damaged.ts";
import { toFormat2 } from "./migrations/format-2.ts";
import { TO_FORMAT_3 } from "./migrations/format-3/steps.ts";
import type { Entries, Migration } from "./migrations/migration.ts";

export type { Entries };

/** The steps that take stored data from each format to the next, starting from format 1. Keep a fixture of each format. */
const MIGRATIONS: readonly (readonly Migration[])[] = [[toFormat2], TO_FORMAT_3];

const stepsFrom = (format: number): Migration[] => MIGRATIONS.slice(format - 1).flat();

export const FORMAT = MIGRATIONS.length + 1;

export const migrate = (entries: Entries, format: number): Entries =>
  stepsFrom(format).reduce((older, step) => step.save?.(older) ?? older, entries);

export type Unreadable = ({ kind: "damaged" } & Damage) | { kind: "newer"; format: number };
export type Stored<T> = { kind: "read"; value: T } | Unreadable;
export type StoredKind = Exclude<keyof Migration, "save">;

export const formatNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const versioned = v.looseObject({ format: v.optional(formatNumber, 1) });
const versionedText = v.union([versioned, v.pipe(v.string(), v.parseJson(), versioned)]);

/** A union reports why each of its options failed. */
function excessOf(issue: v.BaseIssue<unknown>): Damage["excess"] {
  const { input, expected } = issue.issues?.find((one) => one.expected?.startsWith("<=")) ?? issue;
  if (!expected?.startsWith("<=") || typeof input === "number") return undefined;
  return { of: typeof input === "string" ? "characters" : "entries", most: Number(expected.slice(2)) };
}

/** Reads an archive, a chat payload or flags, as an object or as JSON. Data with no number is in format 1. */
export function readStored<T>(kind: StoredKind, data: unknown, shape: v.GenericSchema<unknown, T>): Stored<T> {
  const stored = v.safeParse(versionedText, data);
  if (!stored.success) return { kind: "damaged", part: kind };
  const { format } = stored.output;
  if (format > FORMAT) return { kind: "newer", format };
  try {
    const latest = stepsFrom(format).reduce<object>((older, step) => step[kind]?.(older) ?? older, stored.output);
    return { kind: "read", value: v.parse(shape, latest, { abortEarly: true }) };
  } catch (error) {
    const issue = v.isValiError(error) ? error.issues[0] : undefined;
    const path = issue && v.getDotPath(issue);
    return { kind: "damaged", part: path ? `${kind}.${path}` : kind, excess: issue && excessOf(issue) };
  }
}

export const faultOf = (read: Stored<unknown> | null): Unreadable | null => (read?.kind === "read" ? null : read);

export const stamped = <T extends object>(value: T): T & { format: number } => ({ ...value, format: FORMAT });
export const writeStored = (value: object): string => JSON.stringify(stamped(value));
