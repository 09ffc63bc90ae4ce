import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { asData } from "../common/data.ts";
import type { Manifest, PackageType } from "../common/protocol.ts";

const CORE_TYPES = ["base", "deck", "hand", "pile", "text"];

/** Reads system.json or module.json, and refuses what Foundry would refuse or quietly discard. */
function readManifest(folder: string, type: PackageType): Manifest {
  const file = path.join(folder, `${type}.json`);
  if (!existsSync(file))
    throw new Error(`There is no ${type}.json in ${folder}. Name a folder that holds a built ${type}.`);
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
  const core = subtypes.find((subtype) => CORE_TYPES.includes(subtype));
  if (core) throw new Error(`${file} lists the core type "${core}", so Foundry would discard all of documentTypes.`);

  const styles = (manifest.styles ?? []).map((style) => (typeof style === "string" ? style : style.src));
  for (const name of [...(manifest.esmodules ?? []), ...styles, ...(manifest.languages ?? []).map((one) => one.path)]) {
    if (!existsSync(path.join(folder, name))) throw new Error(`${file} names ${name}, which is missing.`);
  }
  return manifest;
}

export interface Installed {
  manifest: Manifest;
  modules: Manifest[];
  /** The folder of each package, by its id. */
  folders: Map<string, string>;
}

export function readPackages(system: string, moduleFolders: string[]): Installed {
  const folders = new Map<string, string>();
  function read(folder: string, type: PackageType): Manifest {
    const manifest = readManifest(folder, type);
    if (folders.has(manifest.id)) throw new Error(`Two packages have the id "${manifest.id}".`);
    folders.set(manifest.id, folder);
    return manifest;
  }
  return { manifest: read(system, "system"), modules: moduleFolders.map((one) => read(one, "module")), folders };
}
