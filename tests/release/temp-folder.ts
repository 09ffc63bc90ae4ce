import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

/** A folder that lasts as long as the current test, with these folders in it. */
export async function tempFolder(...folders: string[]) {
  const temp = await mkdtemp(path.join(tmpdir(), "rnvp-"));
  onTestFinished(() => rm(temp, { recursive: true, force: true }));
  for (const folder of folders) await mkdir(path.join(temp, folder), { recursive: true });
  return temp;
}
