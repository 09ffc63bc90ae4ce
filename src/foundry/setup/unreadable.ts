import { type Stored, type Unreadable, readStored } from "../../table/save/format.ts";
import { bulletin } from "../../table/save/save-schema.ts";
import { archiveOn } from "../data/archives.ts";
import { type FlagKind, type Flagged, readFlags } from "../data/flags.ts";
import { chroniclePages } from "../data/shared-documents.ts";
import { SYSTEM_ID } from "../ids.ts";

/** Stored data that is damaged or comes from a newer release. It is left as it is. */
export interface Unread {
  /** What the host knows it by. Null for the chat's messages, which are gathered into one. */
  name: string | null;
  fault: Unreadable;
  documents: { uuid: string | null; toObject(): object }[];
}

type Named = Flagged & Unread["documents"][number] & { name: string };

const faultOf = (read: Stored<unknown> | null): Unreadable | null => (read?.kind === "read" ? null : read);

function among<T extends Named>(kind: FlagKind, all: T[], more?: (one: T) => Stored<unknown> | null): Unread[] {
  return all.flatMap((one) => {
    const fault = faultOf(readFlags(kind, one)) ?? faultOf(more?.(one) ?? null);
    return fault ? { name: one.name, fault, documents: [one] } : [];
  });
}

/** A long log is read once, and not at each look. */
const sound = new WeakMap<object, unknown>();

function messages(): Unread[] {
  const groups = new Map<string, Unread>();
  for (const message of game.messages.contents) {
    const payload = message.flags[SYSTEM_ID]?.bulletin;
    if (sound.get(message) === payload) continue;
    const fault = faultOf(readStored("bulletin", payload, bulletin));
    if (!fault) sound.set(message, payload);
    else if (groups.has(fault.kind)) groups.get(fault.kind)?.documents.push(message);
    else groups.set(fault.kind, { name: null, fault, documents: [message] });
  }
  return [...groups.values()];
}

export const unreadable = (): Unread[] => [
  ...among("JournalEntryPage", chroniclePages(), archiveOn),
  ...among("Actor", game.actors.contents),
  ...among("User", game.users.contents),
  ...among(
    "RollTable",
    game.tables.contents,
    ({ results }) => results.contents.map((one) => readFlags("TableResult", one)).find(faultOf) ?? null,
  ),
  ...messages(),
];
