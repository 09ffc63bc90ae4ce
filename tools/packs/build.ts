import { mkdtemp, rm, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import manifest from "../../system.json" with { type: "json" };
import { deck } from "./deck.ts";
import { packName } from "./ids.ts";
import { journals, readJournals } from "./journals.ts";
import { macros } from "./macros.ts";
import { rollTables } from "./roll-tables.ts";
import type { Pack, PackType } from "./schema.ts";
import { findFaults } from "./validate.ts";
import { readWords } from "./words.ts";

async function packsIn(lang: string): Promise<Pack[]> {
  const words = await readWords(lang);
  const pack = (type: PackType, documents: Pack["documents"]): Pack => ({
    name: packName(type, lang),
    type,
    documents,
  });
  return [
    pack("JournalEntry", journals(await readJournals(lang), words)),
    pack("RollTable", rollTables(words)),
    pack("Cards", [deck(words)]),
    pack("Macro", await macros(words)),
  ];
}

/** The documents of every pack, made from the language files and the Markdown. */
export async function composePacks(): Promise<Pack[]> {
  return (await Promise.all(manifest.languages.map(({ lang }) => packsIn(lang)))).flat();
}

async function compile({ name, documents }: Pack, out: string): Promise<void> {
  // The CLI reads only files.
  const sources = await mkdtemp(path.join(os.tmpdir(), "rnvp-pack-"));
  try {
    await Promise.all(documents.map((data) => writeFile(path.join(sources, `${data._id}.json`), JSON.stringify(data))));
    await compilePack(sources, path.join(out, "packs", name));
  } catch (cause) {
    // A locked database fails with "Iterator is not open", which helps nobody.
    throw new Error(`Could not write the pack ${name}. If Foundry has a world open on it, close that world.`, {
      cause,
    });
  } finally {
    await rm(sources, { recursive: true });
  }
}

/** Writes the compendiums into the built system `out`, which must already hold the card pictures. */
export async function buildPacks(out: string): Promise<void> {
  const packs = await composePacks();
  const faults = findFaults(packs, out);
  if (faults.length > 0) throw new Error(`The compendiums are not valid:\n${faults.join("\n")}`);
  await Promise.all(packs.map((pack) => compile(pack, out)));
}
