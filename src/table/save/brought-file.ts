// The files that people carry from one world to another: a playset, or a game.
import * as v from "valibot";
import { formatNumber, readStored, stamped } from "./format.ts";

export const MOST_MEGABYTES = 10;
const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;

/** Each kind of file, and the migrations that it is read through. */
const KINDS = { playset: "playset", game: "export" } as const;
export type FileKind = keyof typeof KINDS;

const markOf = (kind: FileKind): string => `rien-ne-va-plus/${kind}`;

/** Why a file cannot be read. Each has a sentence under `File` in the language files. */
export interface FileFault {
  fault: "tooBig" | "empty" | "foreign" | "cutOff" | "isPlayset" | "isGame" | "newer" | "damaged";
  /** Where it is damaged. */
  part: string;
}
export type Brought<T> = { value: T } | FileFault;

const fault = (cause: FileFault["fault"], part = ""): FileFault => ({ fault: cause, part });

/** A playset is indented, since people may want to read or mend it by hand. */
export const writeBrought = (kind: FileKind, value: object): string =>
  JSON.stringify({ kind: markOf(kind), ...stamped({}), ...value }, null, kind === "playset" ? 2 : 0);

const marked = v.looseObject({ kind: v.string(), format: v.optional(v.unknown()) });

export function readBrought<T>(kind: FileKind, text: string, shape: v.GenericSchema<unknown, T>): Brought<T> {
  if (text.length > MOST_BYTES || new Blob([text]).size > MOST_BYTES) return fault("tooBig");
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
  const stored = readStored(KINDS[kind], json.output, shape);
  if (stored.kind === "read") return { value: stored.value };
  return stored.kind === "newer" ? fault("newer") : fault("damaged", stored.part);
}

/** A file that is too big is refused without being opened. */
export async function openBrought<T>(
  kind: FileKind,
  file: Blob,
  shape: v.GenericSchema<unknown, T>,
): Promise<Brought<T>> {
  return file.size > MOST_BYTES ? fault("tooBig") : readBrought(kind, await file.text(), shape);
}

/**
 * Whether showing this picture could ask anything of another server. Browsers skip blanks and control characters in an
 * address and read a backslash as a slash, so only a plain path on the world's own server passes.
 */
export const isOutside = (address: string): boolean => /^\s|^\/\/|^[^/]*:|[\\\p{Cc}]/u.test(address);

/** The picture of a brought file, or none if it is not on the world's own server. */
export const localPicture = (address: string): string => (isOutside(address) ? "" : address);
