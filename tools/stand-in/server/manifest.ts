import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { asData } from "../common/data.ts";
import type { Manifest } from "../common/protocol.ts";

const CORE_TYPES = ["base", "deck", "hand", "pile", "text"];

/** Reads system.json, and refuses what Foundry would refuse or quietly discard. */
export function readManifest(system: string): Manifest {
  const file = path.join(system, "system.json");
  if (!existsSync(file))
    throw new Error(`There is no system.json in ${system}. Name a folder that holds a built system.`);
  let data;
  try {
    data = asData(JSON.parse(readFileSync(file, "utf8")));
  } catch (cause) {
    throw new Error(`${file} is not valid JSON.`, { cause });
  }
  if (typeof data.id !== "string" || typeof data.title !== "string")
    throw new Error(`${file} needs an id and a title.`);
  // The other fields are checked where they are used.
  const manifest = data as unknown as Manifest;

  const subtypes = Object.values(manifest.documentTypes ?? {}).flatMap((types) => Object.keys(types));
  const core = subtypes.find((type) => CORE_TYPES.includes(type));
  if (core) throw new Error(`${file} lists the core type "${core}", so Foundry would discard all of documentTypes.`);

  const styles = (manifest.styles ?? []).map((style) => (typeof style === "string" ? style : style.src));
  for (const name of [...(manifest.esmodules ?? []), ...styles, ...(manifest.languages ?? []).map((one) => one.path)]) {
    if (!existsSync(path.join(system, name))) throw new Error(`${file} names ${name}, which is missing.`);
  }
  return manifest;
}
