// Faults to plant in every tab, to show what the evenings would catch. Each spoils what a session reads, writes or says.
import { mapValues, pickBy } from "es-toolkit";
import type { Evening } from "../../src/story/evening.ts";
import type { Entries } from "../../src/table/save/format.ts";
import type { Head } from "../../src/table/save/save.ts";
import type { TableUpdate } from "../../src/table/sync/terms.ts";
import { playEvening } from "./evening.ts";
import type { Harm, Measure } from "./observer.ts";
import { type WriteKind, clone, kindOf } from "./server.ts";
import type { Fault } from "./world.ts";
import type { Ports } from "../../src/table/sync/ports.ts";

const RECORD = /^past-/;

function inTerms(update: TableUpdate, spoil: (entries: Entries) => Entries): TableUpdate {
  const spoilt = clone(update);
  for (const term of Object.values(spoilt.terms)) if (term) term.entries = spoil(term.entries);
  return spoilt;
}

const writing =
  (kind: WriteKind, spoil: (entries: Entries) => Entries): Fault =>
  (ports) => ({ write: (update) => ports.write(kindOf(update) === kind ? inTerms(update, spoil) : update) });

const without = (entries: Entries, lost: (key: string, text: string) => boolean): Entries =>
  Object.fromEntries(Object.entries(entries).filter(([key, text]) => !lost(key, text ?? "")));

const has = (entries: Entries, key: RegExp, text = ""): boolean =>
  Object.entries(entries).some(([one, held]) => key.test(one) && held?.includes(text));

// These casts hold for what a sound session writes, which is what a fault is given.
const documentOf = (ports: Ports): TableUpdate => ports.read() as TableUpdate;
const mine = (ports: Ports): boolean => documentOf(ports).claimant === ports.user;

function withHead(entries: Entries, spoil: (head: Head) => void): Entries {
  const head = JSON.parse(entries.head ?? "") as Head;
  spoil(head);
  return { ...entries, head: JSON.stringify(head) };
}

/** Spoils the game in each record that a move writes. */
const inRecords = (spoil: (game: Evening) => Evening): Fault =>
  writing("move", (entries) =>
    mapValues(entries, (text, key) => {
      const [header, game] = RECORD.test(key) ? (text?.split("\n") ?? []) : [];
      return header && game ? `${header}\n${JSON.stringify(spoil(JSON.parse(game) as Evening))}` : text;
    }),
  );

/** A move that puts a past game on the table writes its head and its people at once. */
const isResumed = (entries: Entries): boolean =>
  has(entries, /^head$/, '"resumed":true') && has(entries, /^g\d+-strikes$/, "{") && has(entries, /^lines$/);

/** The ids of the commands that were applied, as an authority would misread them, and as it should have written them. */
const withIds = (entries: Entries, spoil: (id: string) => string): Entries =>
  entries.head ? withHead(entries, (head) => (head.ids = head.ids.map(spoil))) : entries;
const misread = (entries: Entries): Entries => withIds(entries, (id) => `_${id}`);
const asRead = (entries: Entries): Entries => withIds(entries, (id) => id.replace(/^_/, ""));

const silent =
  (field: string): Fault =>
  (ports) => ({ send: (message) => field in message || ports.send(message) });

export const PLANTED = {
  "a handover erases notes and limits": writing("copy", (all) => without(all, (key) => /^lines$|-n\d/.test(key))),
  "a handover erases written tellings": writing("copy", (all) => without(all, (key) => /-t\d/.test(key))),
  "a loan pays twice": writing("move", (all) =>
    has(all, /^c\d$/, '"kind":"loan"')
      ? withHead(all, ({ game }) => game.seats.forEach((seat) => (seat.chips += 2)))
      : all,
  ),
  "an undo lifts what was ruled out": writing("move", (all) =>
    has(all, /^c\d$/, '"kind":"undo"') ? withHead(all, ({ game }) => (game.ruledOut.themes = 0)) : all,
  ),
  "a strike spares the written telling": writing("move", (all) =>
    without(all, (key) => /-t\d/.test(key) && has(all, /-strikes$/, "{") && !isResumed(all)),
  ),
  "a removed entry stays": writing("move", (all) => without(all, (_, text) => text === "")),
  "a finished game has no record": writing("move", (all) =>
    without(all, (key, text) => key.endsWith("-1") && RECORD.test(key) && text !== ""),
  ),
  "a record loses its notes": inRecords((game) => ({ ...game, notes: {} })),
  "a record loses its answers": inRecords((game) => ({
    ...game,
    writings: mapValues(game.writings, (one) => ({ ...one, answers: [] })),
  })),
  "a record forgets its strikes": inRecords((game) => ({ ...game, strikes: {} })),
  "a change to a past game is dropped": writing("move", (all) =>
    without(all, (key, text) => RECORD.test(key) && !key.endsWith("-1") && text.endsWith("}")),
  ),
  "a deleted game stays": writing("move", (all) =>
    without(all, (key, text) => RECORD.test(key) && text.endsWith("\n")),
  ),
  "an import brings back what was struck": writing("move", (all) =>
    mapValues(all, (text, key) =>
      RECORD.test(key) && text?.endsWith("\n") ? text.replace(/"strikes":\{[^}]*\}/, '"strikes":{}') : text,
    ),
  ),
  "a resumed game loses its written tellings": writing("move", (all) =>
    without(all, (key, text) => isResumed(all) && /-t\d/.test(key) && text !== ""),
  ),
  "the store keeps the versions that were replaced": ({ records }) => ({
    records: { ...records, write: (texts) => records.write(pickBy(texts, Boolean) as Record<string, string>) },
  }),
  "a repeat is not recognised": (ports) => ({
    read: () => (mine(ports) ? inTerms(documentOf(ports), misread) : ports.read()),
    write: (update) => ports.write(inTerms(update, asRead)),
  }),
  "no authority mirrors": () => ({ mirror: () => undefined }),
  "a reload forgets the waiting clicks": () => ({ recall: () => [] }),
  "nobody takes over from a silent authority": (ports) => ({
    write: (update) =>
      kindOf(update) === "claim" && Object.keys(documentOf(ports).terms).length > 1
        ? Promise.resolve()
        : ports.write(update),
  }),
  "patience ignores the round trip": () => ({ ping: () => Promise.resolve() }),
  "nobody says where the table stands": silent("stage"),
  "a claimant hears no witness": silent("witness"),
} satisfies Record<string, Fault>;

/** Plays evenings with the fault until one shows harm, or the kind that is `sought`, and gives that evening's seed and harms. */
export async function hunt(
  fault: Fault,
  seed: number,
  evenings: number,
  sought?: Measure,
): Promise<{ seed: number; harms: Harm[] } | null> {
  for (let own = seed; own < seed + evenings; own++) {
    const { harms } = await playEvening(own, fault);
    if (harms.some(({ measure }) => measure === (sought ?? measure))) return { seed: own, harms };
  }
  return null;
}
