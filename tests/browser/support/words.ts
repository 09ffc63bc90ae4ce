import { readWords } from "../../../tools/packs/words.ts";
import type { Language } from "../../../tools/party/player.ts";

const WORDS = { en: await readWords("en"), fr: await readWords("fr") };

/** The text at `RNVP.<key>`, with its values filled in. A missing key or value throws. */
export function word(lang: Language, key: string, values: Record<string, string | number> = {}): string {
  return WORDS[lang].say(key, Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)])));
}
