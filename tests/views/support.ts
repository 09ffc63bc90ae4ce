import fc from "fast-check";
import { type Say, sayWith } from "../../src/views/common/say.ts";
import { stringsOf } from "../content/files.ts";
import { readWords } from "../../tools/packs/words.ts";

export async function sayIn(lang: string): Promise<Say> {
  const { say } = await readWords(lang);
  const strings = stringsOf(lang);
  return sayWith(
    (key, values) => say(key, { ...values }),
    (key) => strings.has(`RNVP.${key}`),
  );
}

const AWKWARD = [
  ..."\\`*_{}[]()<>#+-.!|~&$@:/=\"' 1aé«\u00a0",
  ...["🎲", "**", "~~", "1.", "1)", "---", "```", "&amp;", "&#42;", "$&", "{n}", "<b>", "</p>", "<!--", "    "],
  ...[
    "[[1d6]]",
    "[[/r 1d6]]",
    "@UUID[Actor.a]{b}",
    "[a](b)",
    "https://example.org",
    "www.example.org",
    "a@example.org",
  ],
];

/** One line, as the table stores it, thick with whatever some format would take for markup. */
export const typedText = fc
  .array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 8 })
  .map((parts) => parts.join("").trim())
  .filter(Boolean);

export const RUNS = { seed: 18, numRuns: 500 };

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };

/** The text between the tags. */
export const textNodes = (html: string) =>
  html
    .split(/<[^>]*>/)
    .map((text) =>
      text.replace(/&(?:#(x?\w+)|(amp|lt|gt|quot));/g, (_, code, name) =>
        code ? String.fromCodePoint(Number(`0${code}`)) : ENTITIES[name]!,
      ),
    );
