import { type Stored, faultOf, readStored } from "../../table/save/format.ts";
import { bulletin } from "../../table/save/save-schema.ts";
import { type Unread, readFlags } from "../data/flags.ts";
import { chroniclePages } from "../data/shared-documents.ts";
import { SYSTEM_ID } from "../ids.ts";
import { playsetOn } from "../playsets/library.ts";
import { say } from "../language.ts";
import { gameName } from "../../views/chronicle/chronicle.ts";
import type { Save } from "../../table/save/save.ts";
import { gameOnCard } from "../mirrors/chat.ts";

type Named = Unread["documents"][number] & { name: string };

function among<T extends Named>(all: T[], read: (one: T) => (Stored<unknown> | null)[]): Unread[] {
  return all.flatMap((one) => {
    const fault = read(one).map(faultOf).find(Boolean);
    return fault ? { name: one.name, fault, documents: [one] } : [];
  });
}

/** A log may hold years of games, so the cards of a past one are read only when they are shown. */
function messages(save: Save | null, sound: WeakMap<object, unknown>): Unread[] {
  const groups = new Map<string, Unread>();
  for (const message of game.messages.contents) {
    const payload = message.flags[SYSTEM_ID]?.bulletin;
    if (sound.get(message) === payload || save?.past.records.has(gameOnCard(message))) continue;
    const fault = faultOf(readStored("bulletin", payload, bulletin));
    if (!fault) sound.set(message, payload);
    else if (groups.has(fault.kind)) groups.get(fault.kind)?.documents.push(message);
    else groups.set(fault.kind, { name: null, fault, documents: [message] });
  }
  return [...groups.values()];
}

/** A game is parsed when it is opened or its pages are written, so that is when one turns out to be unreadable. */
function records(save: Save | null): Unread[] {
  const t = say();
  return (save?.past.kept ?? []).flatMap((record) => {
    const { key, text, header } = record;
    const name = gameName(t, header.card ?? { title: "", number: header.number, playset: "" });
    return record.fault ? { name, fault: record.fault, documents: [{ uuid: key, toObject: () => ({ text }) }] } : [];
  });
}

/** `sound` holds the messages that were read already, since a log may be long. */
export function unreadable(save: Save | null, sound: WeakMap<object, unknown>): Unread[] {
  return [
    ...among(chroniclePages(), (page) => [readFlags("JournalEntryPage", page)]),
    ...among(game.journal.contents, (entry) => [playsetOn(entry)]),
    ...among(game.actors.contents, (actor) => [readFlags("Actor", actor)]),
    ...among(game.users.contents, (user) => [readFlags("User", user)]),
    ...messages(save, sound),
    ...records(save),
  ];
}
