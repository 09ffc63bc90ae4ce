import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { onTestFinished } from "vitest";

export interface ModuleParts {
  manifest?: object;
  /** By name. `main.js` is its script. */
  files?: Record<string, string>;
  /** Each pack's type, and its entries by key, such as `!journal!<id>`. */
  packs?: Record<string, { type: string; entries: Record<string, object> }>;
}

/** Writes a module for `startStandIn({ modules })` and gives its folder, which is removed when the test ends. */
export async function writeModule(id: string, { manifest, files = {}, packs = {} }: ModuleParts): Promise<string> {
  const folder = await mkdtemp(path.join(tmpdir(), "stand-in-module-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const declared = Object.entries(packs).map(([name, { type }]) => ({ name, label: name, type }));
  const esmodules = "main.js" in files ? ["main.js"] : [];
  const json = JSON.stringify({ id, title: id, version: "1.0.0", esmodules, packs: declared, ...manifest });
  for (const [name, text] of Object.entries({ ...files, "module.json": json }))
    await writeFile(path.join(folder, name), text);
  await mkdir(path.join(folder, "packs"));
  for (const [name, { entries }] of Object.entries(packs)) {
    const pack = new ClassicLevel<string, object>(path.join(folder, "packs", name), { valueEncoding: "json" });
    await pack.batch(Object.entries(entries).map(([key, value]) => ({ type: "put", key, value })));
    await pack.close();
  }
  return folder;
}
