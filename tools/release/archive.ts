import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { unzipSync, zipSync } from "fflate";

/** LevelDB's lock and dated diary, and what file managers leave behind. */
const LEFT_OUT = /^packs\/.+\/(LOCK|LOG|LOG\.old)$|(^|\/)(\.[^/]*|Thumbs\.db)$/;

/** The files of a built system that belong in a release, with forward slashes. */
export async function shippedFiles(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, "/"))
    .filter((name) => !LEFT_OUT.test(name));
}

/** The same contents always give the same bytes. Folders get entries of their own, as with `zip -r`. */
export async function zip(folder: string, files: readonly string[]): Promise<Uint8Array> {
  const folders = files.flatMap((file) => [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index + 1)));
  const entries: Record<string, Uint8Array> = {};
  for (const name of [...new Set([...folders, ...files])].sort()) {
    entries[name] = name.endsWith("/") ? new Uint8Array() : await readFile(path.join(folder, name));
  }
  // A zip stores local time, so a local date gives the same bytes in every time zone.
  return zipSync(entries, { level: 9, mtime: new Date(2000, 0, 1, 12) });
}

/** Unpacks a zip made by `zip`. */
export async function unzip(file: string, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(unzipSync(await readFile(file)))) {
    if (name.endsWith("/")) await mkdir(path.join(folder, name), { recursive: true });
    else await writeFile(path.join(folder, name), bytes);
  }
}
