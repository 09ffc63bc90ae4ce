import { existsSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { asText, isId, type Data } from "../common/data.ts";
import { packagesOf } from "../common/packages.ts";
import { EMBEDDED, type PackManifest, type PackMetadata } from "../common/protocol.ts";
import type { Installed } from "./manifest.ts";

export interface Pack {
  metadata: PackMetadata;
  documents: Map<string, Data>;
}

/** The kinds of pack that are modelled, and how their keys begin. */
export const PACK_KEYS: Record<string, string> = {
  Actor: "actors",
  JournalEntry: "journal",
  RollTable: "tables",
  Cards: "cards",
  Macro: "macros",
  Playlist: "playlists",
};

export const byId = (sources: Data[]): Map<string, Data> => new Map(sources.map((one) => [asText(one._id), one]));

export async function readPacks(installed: Installed): Promise<Pack[]> {
  const packs: Pack[] = [];
  for (const { id, type, packs: declared = [] } of packagesOf(installed)) {
    for (const pack of declared) {
      const documents = byId(await readPack(installed.folders.get(id) ?? "", pack));
      packs.push({ metadata: { ...pack, id: `${id}.${pack.name}`, packageName: id, packageType: type }, documents });
    }
  }
  return packs;
}

/** Keys are `!collection!id` and `!collection.field!parent.id` (the Foundry CLI's documentation). */
async function readPack(root: string, pack: PackManifest): Promise<Data[]> {
  const folder = path.join(root, pack.path ?? `packs/${pack.name}`);
  const collection = PACK_KEYS[pack.type];
  const field = EMBEDDED[pack.type]?.field;
  if (!collection) throw new Error(`The stand-in does not model packs of ${pack.type}.`);
  if (!existsSync(folder)) throw new Error(`A manifest names the pack "${pack.name}", but ${folder} is missing.`);
  const entries = await readEntries(folder);
  for (const [key, source] of entries) {
    if (!isId(source._id)) throw new Error(`${key} in the pack "${pack.name}" needs an id of 16 letters or digits.`);
  }
  return [...entries]
    .filter(([key]) => key.startsWith(`!${collection}!`))
    .map(([, source]) => {
      if (!field) return source;
      const ids: unknown[] = Array.isArray(source[field]) ? source[field] : [];
      const key = (id: unknown): string => `!${collection}.${field}!${asText(source._id)}.${asText(id)}`;
      return { ...source, [field]: ids.flatMap((id) => entries.get(key(id)) ?? []) };
    });
}

/** Opening a LevelDB locks and rewrites its files, so a copy is read. */
async function readEntries(folder: string): Promise<Map<string, Data>> {
  const copy = await mkdtemp(path.join(tmpdir(), "stand-in-pack-"));
  try {
    await cp(folder, copy, { recursive: true });
    const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json", createIfMissing: false });
    return new Map(
      await database
        .iterator()
        .all()
        .finally(() => database.close()),
    );
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}
