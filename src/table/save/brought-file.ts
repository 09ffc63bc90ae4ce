// The files that people carry from one world to another: a playset, or a game.
import * as v from "valibot";
import type { Damage } from "./damaged.ts";
import { MOST_MEGABYTES, oversized } from "./file-sizes.ts";
import { FORMAT, formatNumber, readStored, stamped } from "./format.ts";

/** Each kind of file, and the migrations that it is read through. */
const KINDS = { playset: "playset", game: "export" } as const;
export type FileKind = keyof typeof KINDS;

const markOf = (kind: FileKind): string => `rien-ne-va-plus/${kind}`;

/** Why a file cannot be read. Each has a sentence under `File` in the language files. */
export interface FileFault extends Damage {
  fault: "tooBig" | "empty" | "foreign" | "cutOff" | "isPlayset" | "isGame" | "newer" | "damaged";
}
export type Brought<T> = { value: T } | FileFault;

const fault = (cause: FileFault["fault"], part = ""): FileFault => ({ fault: cause, part });

const tooBig = (kind: FileKind, bytes: number): FileFault | null =>
  bytes > MOST_MEGABYTES[kind] * 2 ** 20
    ? { ...fault("tooBig"), excess: { of: "megabytes", most: MOST_MEGABYTES[kind] } }
    : null;

/** A playset is indented, since people may want to read or mend it by hand. */
export const writeBrought = (kind: FileKind, value: object): string =>
  JSON.stringify({ kind: markOf(kind), ...stamped({}), ...value }, null, kind === "playset" ? 2 : 0);

const marked = v.looseObject({ kind: v.string(), format: v.optional(v.unknown()) });

export function readBrought<T>(kind: FileKind, text: string, shape: v.GenericSchema<unknown, T>): Brought<T> {
  return tooBig(kind, text.length) ?? tooBig(kind, new Blob([text]).size) ?? readText(kind, text, shape);
}

function readText<T>(kind: FileKind, text: string, shape: v.GenericSchema<unknown, T>): Brought<T> {
  // This also drops a byte-order mark.
  const trimmed = text.trim();
  if (trimmed === "") return fault("empty");
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), trimmed);
  if (!json.success) return fault(trimmed.startsWith("{") ? "cutOff" : "foreign");
  if (!v.is(marked, json.output)) return fault("foreign");
  const mark = json.output.kind;
  if (mark !== markOf(kind))
    return fault(mark === markOf("playset") ? "isPlayset" : mark === markOf("game") ? "isGame" : "foreign");
  if (!v.is(formatNumber, json.output.format)) return fault("damaged", "format");
  if (json.output.format > FORMAT) return fault("newer");
  const excess = oversized(KINDS[kind], json.output);
  if (excess) return { fault: "damaged", ...excess };
  const stored = readStored(KINDS[kind], json.output, shape);
  if (stored.kind === "read") return { value: stored.value };
  return stored.kind === "newer" ? fault("newer") : { fault: "damaged", part: stored.part, excess: stored.excess };
}

/** A file that is too big is refused without being opened. */
export async function openBrought<T>(
  kind: FileKind,
  file: Blob,
  shape: v.GenericSchema<unknown, T>,
): Promise<Brought<T>> {
  return tooBig(kind, file.size) ?? readText(kind, await file.text(), shape);
}

/** An address such as `http:a.png` is a path under one scheme and a server under the other. */
const HOMES = ["http://one.invalid", "https://other.invalid"];

/** Whether showing this picture could ask anything of another server, as it is or as a path from the root. */
export const isOutside = (address: string): boolean =>
  [address, address.replace(/^\/*/, "/")].some((form) =>
    HOMES.some((home) => !URL.canParse(form, home) || new URL(form, home).origin !== home),
  );

/** The picture of a brought file, or none if it is not on the world's own server. */
export const localPicture = (address: string): string => (isOutside(address) ? "" : address);
