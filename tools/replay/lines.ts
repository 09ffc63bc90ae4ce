import { type Entry, playScenario } from "./play.ts";
import { BadScenario, parseScenario } from "./scenario.ts";

export type LineResult = { line: number; entries: Entry[] } | { line: number; problem: string };

/** Windows tools save UTF-16, or UTF-8 with a byte order mark, which the decoder drops. */
export function splitLines(bytes: Uint8Array): string[] {
  const [first, second] = bytes;
  const little = first === 0xff && second === 0xfe;
  const big = first === 0xfe && second === 0xff;
  return new TextDecoder(little ? "utf-16le" : big ? "utf-16be" : "utf-8").decode(bytes).split(/\r\n|\n|\r/);
}

/** Plays each line that is not blank. A bad one does not stop the others. */
export function* replayLines(lines: readonly string[]): Generator<LineResult> {
  for (const [index, untrimmed] of lines.entries()) {
    const text = untrimmed.trim();
    if (text === "") continue;
    const line = index + 1;
    try {
      yield { line, entries: playScenario(parseScenario(text)) };
    } catch (error) {
      if (!(error instanceof BadScenario)) throw error;
      yield { line, problem: error.message };
    }
  }
}
