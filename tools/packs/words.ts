import { readFile } from "node:fs/promises";
import path from "node:path";
import { type Face, rankOf, suitOf } from "../../src/engine/cards.ts";
import { ROOT } from "../common/paths.ts";
import { flatten } from "../common/phrase-types.ts";
import { SYSTEM_PATH } from "./ids.ts";

/** One language file. */
export interface Words {
  lang: string;
  /** The plain text at `RNVP.<key>`, with its `{values}` filled in. A missing key throws. */
  say: (key: string, values?: Record<string, string>) => string;
}

export async function readWords(lang: string): Promise<Words> {
  const strings = new Map(flatten(JSON.parse(await readFile(path.join(ROOT, "lang", `${lang}.json`), "utf8"))));
  const say: Words["say"] = (key, values = {}) => {
    const found = strings.get(`RNVP.${key}`);
    if (typeof found !== "string") throw new Error(`lang/${lang}.json has no RNVP.${key}`);
    return found.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name];
      if (value === undefined) throw new Error(`RNVP.${key} in lang/${lang}.json asks for an unknown {${name}}`);
      return value;
    });
  };
  return { lang, say };
}

export const escapeHtml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
export const paragraphs = (...texts: string[]): string => texts.map((text) => `<p>${escapeHtml(text)}</p>`).join("");

export const cardName = ({ say }: Words, face: Face): string =>
  say("Card.Name", { rank: say(`Card.Rank.${rankOf(face)}`), suit: say(`Card.Suit.${suitOf(face)}`) });
export const questionsOn = ({ say }: Words, face: Face, tone: "Bright" | "Dark"): string[] =>
  ([1, 2, 3] as const).map((n) => say(`Theme.${face}.${tone}${n}`));
export const cardImage = ({ lang }: Words, face: Face): string => `${SYSTEM_PATH}cards/${lang}/${face}.svg`;
export const CARD_BACK = `${SYSTEM_PATH}cards/back.svg`;
