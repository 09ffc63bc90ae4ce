import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { replayLines, splitLines } from "./replay/lines.ts";

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

function readLines(file: string): string[] {
  try {
    // npm runs scripts from the project's root, and keeps the caller's folder in INIT_CWD.
    return splitLines(readFileSync(resolve(process.env.INIT_CWD ?? ".", file)));
  } catch (error) {
    fail(`Cannot read ${file}: ${error instanceof Error ? error.message : String(error)}`);
    return [];
  }
}

const [file, ...extra] = process.argv.slice(2);
if (file === undefined || extra.length > 0) {
  fail("Usage: npm run -s replay -- FILE\nFILE holds scripted games, each on one line of JSON.");
} else {
  const lines = readLines(file);
  if (lines.length > 0 && lines.every((line) => line.trim() === "")) console.error(`${file} holds no game.`);
  for (const result of replayLines(lines)) {
    if ("problem" in result) fail(`${file}, line ${result.line}: ${result.problem}`);
    else console.log(JSON.stringify(result.entries));
  }
}
