import { existsSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { asText, isId, type Data } from "../common/data.ts";
import { EMBEDDED, type PackManifest } from "../common/protocol.ts";
import type { Installed } from "./manifest.ts";

export type Packs = Map<string, Data[]>;

const COLLECTIONS: Record<string, string> = { JournalEntry: "journal", RollTable: "tables", Cards: "cards" };

export async function readPacks({ manifest, modules, folders }: Installed): Promise<Packs> {
  const packs: Packs = new Map();
  for (const { id, packs: declared = [] } of [manifest, ...modules]) {
    for (const pack of declared) packs.set(`${id}.${pack.name}`, await readPack(folders.get(id) ?? "", pack));
  }
  return packs;
}

/** Keys are `!collection!id` and `!collection.field!parent.id` (the Foundry CLI's documentation). */
async function readPack(root: string, pack: PackManifest): Promise<Data[]> {
  const folder = path.join(root, pack.path ?? `packs/${pack.name}`);
  const collection = COLLECTIONS[pack.type];
  const field = EMBEDDED[pack.type]?.field;
  if (!collection || !field) throw new Error(`The stand-in does not model packs of ${pack.type}.`);
  if (!existsSync(folder)) throw new Error(`A manifest names the pack "${pack.name}", but ${folder} is missing.`);
  const entries = await readEntries(folder);
  for (const [key, source] of entries) {
    if (!isId(source._id)) throw new Error(`${key} in the pack "${pack.name}" needs an id of 16 letters or digits.`);
  }
  return [...entries]
    .filter(([key]) => key.startsWith(`!${collection}!`))
    .map(([, source]) => {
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
