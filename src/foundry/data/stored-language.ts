import { type Say, sayFrom } from "../../views/common/say.ts";
import { fetchOwn } from "../files.ts";
import { SYSTEM_ID } from "../ids.ts";
import { languages, say } from "../language.ts";

const loaded = new Map<string, Say>();

/** Foundry loads only the user's language, so another is read from the system's own file. */
export async function sayIn(lang: string): Promise<Say> {
  if (lang === say().lang || !languages().some((one) => one.lang === lang)) return say();
  const known = loaded.get(lang);
  if (known) return known;
  const response = await fetchOwn(`lang/${lang}.json`);
  const t = sayFrom(await response.json());
  loaded.set(lang, t);
  return t;
}

export const storedLanguage = (): string =>
  game.settings.get(SYSTEM_ID, "storedLanguage") || game.settings.get(SYSTEM_ID, "hostLanguage") || say().lang;

/** The language of what the world keeps: the names of documents, the chronicles and the chat's plain text. */
export const storedSay = (): Promise<Say> => sayIn(storedLanguage()).catch(say);
