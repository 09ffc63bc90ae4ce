// Where playsets are found: in the world's journal, in other packages' compendia, and among the system's own files.
import { type Playset, playset as shape } from "../../story/playset.ts";
import { type Stored, writeStored } from "../../table/save/format.ts";
import { titleOfPlayset } from "../../views/playset/shelf.ts";
import { flagReader } from "../data/flags.ts";
import { topFolder } from "../data/folders.ts";
import { asked, writesTo } from "../data/write-hooks.ts";
import { SYSTEM_ID } from "../ids.ts";
import { say } from "../language.ts";
import { warn } from "../notices.ts";
import { type FoundPlayset, PlaysetList, shippedPlaysets } from "../../window/base/playset-list.ts";
import type { Playsets } from "../../window/host.ts";

const readPlayset = flagReader("playset", shape);

/** The playset that a journal entry holds, or null if it holds none. */
export const playsetOn = (entry: { flags?: { [SYSTEM_ID]?: { playset?: string } } }): Stored<Playset> | null =>
  readPlayset(entry, entry.flags?.[SYSTEM_ID]?.playset);

const inJournal = (): FoundPlayset[] =>
  game.journal.contents.map((entry) => ({
    read: playsetOn(entry),
    key: entry.id,
    source: say()("Playset.Own"),
    editable: true,
  }));

async function inPack(pack: foundry.documents.collections.CompendiumCollection.Any): Promise<FoundPlayset[]> {
  // The types know neither a dotted path among the fields, nor the flags that it brings.
  const index = await pack.getIndex({ fields: [`flags.${SYSTEM_ID}.playset`] as never });
  return index.contents.map((entry) => ({
    read: playsetOn(entry as object),
    key: `${pack.collection.replace(".", "-")}-${entry._id}`,
    source: pack.metadata.label,
    editable: false,
  }));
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

const inPacks = (): Promise<FoundPlayset[]>[] =>
  game.packs
    .filter((pack) => pack.documentName === "JournalEntry" && pack.visible && pack.metadata.packageType !== "system")
    .map(inPack);

/** `changed` is also called when a search ends. */
export function foundryPlaysets(changed: () => void): Playsets {
  const list = new PlaysetList({
    own: inJournal,
    others: () => [...shippedPlaysets(say(), (path) => foundry.utils.getRoute(path)), ...inPacks()],
    missing: () => warn("Playset.SomeMissing"),
    changed,
  });
  for (const hook of writesTo("JournalEntry"))
    Hooks.on(hook, (entry: JournalEntry.Implementation) => {
      if (!playsetOn(entry)) return;
      if (entry.pack) list.searchAgain();
      changed();
    });
  return {
    all: () => (game.user.isGM ? list.all : []),
    store: storePlayset,
    delete: async (key) => game.journal.get(key)?.delete(asked()),
    hasMusic: true,
  };
}
