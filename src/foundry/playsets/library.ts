// Where playsets are found: in the world's journal, in other packages' compendia, and among the system's own files.
import { type Playset, playset as shape } from "../../story/playset.ts";
import { type Stored, faultOf, readStored, writeStored } from "../../table/save/format.ts";
import type { Shelved } from "../../views/common/screen.ts";
import { titleOfPlayset } from "../../views/playset/shelf.ts";
import { flagReader } from "../data/flags.ts";
import { topFolder } from "../data/folders.ts";
import { writesTo } from "../data/write-hooks.ts";
import { fetchOwn } from "../files.ts";
import { SYSTEM_ID } from "../ids.ts";
import { say } from "../language.ts";
import { warn } from "../notices.ts";
import { report, start } from "../../window/base/tasks.ts";

const SHIPPED = ["vegas", "deauville", "chinatown"];

const readPlayset = flagReader("playset", shape);
let elsewhere: Shelved[] = [];
let searched = false;
let redraw = (): void => undefined;

/** The playset that a journal entry holds, or null if it holds none. */
export const playsetOn = (entry: { flags?: { [SYSTEM_ID]?: { playset?: string } } }): Stored<Playset> | null =>
  readPlayset(entry, entry.flags?.[SYSTEM_ID]?.playset);

type Found = Omit<Shelved, "playset"> & { read: Stored<Playset> | null };

const shelved = ({ read, ...place }: Found): Shelved[] =>
  read?.kind === "read" ? [{ ...place, playset: read.value }] : [];

const inJournal = (): Found[] =>
  game.journal.contents.map((entry) => ({
    read: playsetOn(entry),
    key: entry.id,
    source: say()("Playset.Own"),
    editable: true,
  }));

async function shipped(name: string): Promise<Found[]> {
  const response = await fetchOwn(`assets/playsets/${name}.json`);
  if (!response.ok) throw new Error(`The playset ${name} did not load.`);
  return [
    { read: readStored("playset", await response.text(), shape), key: name, source: say()("Title"), editable: false },
  ];
}

async function inPack(pack: foundry.documents.collections.CompendiumCollection.Any): Promise<Found[]> {
  // The types know neither a dotted path among the fields, nor the flags that it brings.
  const index = await pack.getIndex({ fields: [`flags.${SYSTEM_ID}.playset`] as never });
  return index.contents.map((entry) => ({
    read: playsetOn(entry as object),
    key: `${pack.collection.replace(".", "-")}-${entry._id}`,
    source: pack.metadata.label,
    editable: false,
  }));
}

/** One source that fails keeps none of the others off the shelf. */
async function search(): Promise<void> {
  const packs = game.packs.filter(
    (pack) => pack.documentName === "JournalEntry" && pack.visible && pack.metadata.packageType !== "system",
  );
  const sources = [...SHIPPED.map(shipped), ...packs.map(inPack)];
  const results = await Promise.allSettled(sources);
  const found = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
  elsewhere = found.flatMap(shelved);
  const failed = results.find((result) => result.status === "rejected");
  if (failed) report(failed.reason);
  if (failed || [...found, ...inJournal()].some(({ read }) => faultOf(read))) warn("Playset.SomeMissing");
  redraw();
}

/** What is known so far; the window is redrawn when more comes. The world's own version of a playset hides any other. */
export function playsets(): Shelved[] {
  if (!game.user.isGM) return [];
  if (!searched) start(search());
  searched = true;
  const own = inJournal().flatMap(shelved);
  return [...own, ...elsewhere.filter((one) => !own.some(({ playset }) => playset.id === one.playset.id))];
}

/** Writes over the entry `key`, or makes it. Resolves to its key. */
export async function storePlayset(playset: Playset, key = foundry.utils.randomID()): Promise<string> {
  const data = {
    name: titleOfPlayset(say(), playset).trim() || playset.id,
    flags: { [SYSTEM_ID]: { playset: writeStored(playset) } },
  };
  const folder = game.journal.has(key) ? null : await topFolder("JournalEntry");
  const entry = game.journal.get(key);
  if (entry) await entry.update(data);
  const stored = entry ?? (await JournalEntry.implementation.create({ ...data, _id: key, folder }, { keepId: true }));
  if (stored?.flags[SYSTEM_ID]?.playset !== data.flags[SYSTEM_ID].playset)
    throw new Error("The playset was not saved.");
  return stored.id;
}

export function watchPlaysets(changed: () => void): void {
  redraw = changed;
  for (const hook of writesTo("JournalEntry"))
    Hooks.on(hook, (entry: JournalEntry.Implementation) => {
      if (!playsetOn(entry)) return;
      if (entry.pack) searched = false;
      changed();
    });
}
