import { readdir, stat } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const INTERVAL_MS = 300;

async function fingerprint(file: string): Promise<string> {
  try {
    const stats = await stat(file);
    if (!stats.isDirectory()) return `${file} ${stats.size} ${stats.mtimeMs}\n`;
    const names = await readdir(file);
    return (await Promise.all(names.map((name) => fingerprint(path.join(file, name))))).join("");
  } catch {
    // An editor that saves by renaming takes the file away for a moment.
    return "";
  }
}

/**
 * Yields at once, then whenever something under `sources` has changed since the last yield, so a save made during
 * a build is not lost. It polls, which also works on shared folders and in containers, where file events do not.
 */
export async function* changes(sources: readonly string[]): AsyncGenerator<void> {
  let last: string | undefined;
  for (;;) {
    const current = (await Promise.all(sources.map(fingerprint))).join("");
    if (current === last) {
      await sleep(INTERVAL_MS);
    } else {
      last = current;
      yield;
    }
  }
}
