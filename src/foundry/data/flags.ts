import * as v from "valibot";
import { type Stored, type StoredKind, type Unreadable, readStored } from "../../table/save/format.ts";
import type { Say } from "../../views/common/say.ts";
import { SYSTEM_ID } from "../ids.ts";

const text = v.optional(v.string());
const whole = v.optional(v.number());

/** The system's flags on each kind of document. The save and the chat's messages have shapes of their own. */
const FLAGS = {
  Actor: v.object({
    format: whole,
    /** The Actor that these flags were written on. A copy takes them along, and they say nothing of it. */
    self: text,
    /** The user that it was made for. */
    user: text,
    /** The game that it has played in. */
    game: text,
    /** The user who wrote its private details. */
    keeper: text,
    /** The name that it was given for want of one. */
    placeholder: text,
    /** The folder that the system put it in. */
    filed: text,
    /** The ready-made or returning character that it last became, and the private details that came with it. */
    origin: text,
    given: text,
  }),
  /** The character that the system assigned, and so may replace. */
  User: v.object({ format: whole, assigned: text }),
  /** `name` is the one that the system gave it, and `archive` a whole game, as formats 1 and 2 kept it. */
  JournalEntryPage: v.object({ format: whole, game: text, number: whole, digest: text, archive: text, name: text }),
  /** In formats 1 and 2, the words that a result was imported with, and its number then. */
  TableResult: v.object({ format: whole, name: text, text, entry: whole }),
};

type FlagKind = keyof typeof FLAGS;
export type Flags<Kind extends FlagKind> = v.InferOutput<(typeof FLAGS)[Kind]>;

interface Flagged {
  flags: { [SYSTEM_ID]?: unknown };
}

export const readFlags = <Kind extends FlagKind>(kind: Kind, { flags }: Flagged): Stored<Flags<Kind>> =>
  readStored("flags", flags[SYSTEM_ID] ?? {}, FLAGS[kind]);

/** Undefined if they are damaged or from a newer release. They must then be left as they are. */
export function flagsOn<Kind extends FlagKind>(kind: Kind, document: Flagged): Flags<Kind> | undefined {
  const read = readFlags(kind, document);
  return read.kind === "read" ? read.value : undefined;
}

/** Reads a large flag again only once it has changed: an open panel asks at every move, and a world may hold years of games. */
export function flagReader<T>(
  kind: StoredKind,
  shape: v.GenericSchema<unknown, T>,
): (holder: object, text: string | undefined) => Stored<T> | null {
  const parsed = new WeakMap<object, { text: string; read: Stored<T> }>();
  return (holder, text) => {
    if (!text) return null;
    const known = parsed.get(holder);
    const read = known?.text === text ? known.read : readStored(kind, text, shape);
    parsed.set(holder, { text, read });
    return read;
  };
}

/** Stored data that is damaged or comes from a newer release. It is left as it is. */
export interface Unread {
  /** What the host knows it by. Null for the chat's messages, which are gathered into one. */
  name: string | null;
  fault: Unreadable;
  documents: { uuid: string | null; toObject(): object }[];
}

export const unreadText = (t: Say, { name, fault }: Unread): string =>
  t(`World.Unreadable.${fault.kind}`, { what: name === null ? t("World.Messages") : t("World.Named", { name }) });
