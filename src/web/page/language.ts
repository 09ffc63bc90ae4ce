import * as v from "valibot";
import { SYSTEM_PATH } from "../../views/common/labels.ts";
import { LANGUAGES, sayFrom } from "../../views/common/say.ts";
import type { Memory } from "../../window/base/memory.ts";
import type { Language } from "../../window/host.ts";

const known = v.picklist(LANGUAGES);

/** The one that was chosen here, or else the first of the browser's that the game has. */
export async function loadLanguage(memory: Memory): Promise<Language> {
  const preferred = navigator.languages.map((tag) => tag.split("-")[0]).find((lang) => v.is(known, lang));
  const lang = memory.recall("language", known) ?? preferred ?? "en";
  const response = await fetch(`${SYSTEM_PATH}/lang/${lang}.json`);
  document.documentElement.lang = lang;
  return {
    t: sayFrom(await response.json()),
    change(next) {
      memory.remember("language", next);
      location.reload();
      return Promise.resolve();
    },
  };
}
