import { readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./paths.ts";

export const PHRASE_TYPES = path.join(ROOT, "src/views/common/phrases.ts");

/** Every string under `node`, by its dotted key. */
export function flatten(node: unknown, prefix = ""): [string, string][] {
  if (typeof node === "string") return [[prefix.slice(0, -1), node]];
  return Object.entries(node ?? {}).flatMap(([name, value]) => flatten(value, `${prefix}${name}.`));
}

export const placeholdersIn = (text: string): string[] => [...new Set(text.match(/(?<=\{)\w+(?=\})/g))].sort();

/** The compiler reads the keys from the English file itself, but cannot see inside its strings. */
export function phraseTypes(): string {
  const phrases = flatten(JSON.parse(readFileSync(path.join(ROOT, "lang/en.json"), "utf8")));
  const lines = phrases.flatMap(([key, text]) => {
    const names = placeholdersIn(text).map((name) => `"${name}"`);
    return names.length > 0 ? `  "${key.replace(/^RNVP\./, "")}": ${names.join(" | ")};\n` : [];
  });
  return `// Written by \`npm run phrases\` from lang/en.json.\nexport interface Placeholders {\n${lines.sort().join("")}}\n`;
}
