import { readFile, readdir } from "node:fs/promises";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { type Figures, sum } from "./figures.ts";

/** Every script in the built system, each compressed by itself at gzip's default level, as a server would. */
export async function measureSize(system: string): Promise<Figures> {
  const scripts = (await readdir(system, { recursive: true })).filter((name) => /\.[cm]?js$/.test(name));
  if (scripts.length === 0) throw new Error(`${system} holds no script.`);
  const texts = await Promise.all(scripts.map((name) => readFile(path.join(system, name))));
  return { scriptGzipBytes: sum(texts.map((text) => gzipSync(text).length)) };
}
