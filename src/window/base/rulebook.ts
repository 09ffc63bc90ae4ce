import * as v from "valibot";
import { SYSTEM_PATH } from "../../views/common/labels.ts";
import { type RulesPage, rulesPage } from "../../views/common/rules-page.ts";
import { report } from "./tasks.ts";

/** Returns what gives the pages. They are fetched when first asked for, and again at the next asking if that failed. */
export function rulebook(lang: string, address: (path: string) => string, loaded: () => void): () => RulesPage[] {
  let pages: RulesPage[] | undefined;
  async function load(): Promise<void> {
    const response = await fetch(address(`${SYSTEM_PATH}/rules/${lang}.json`));
    pages = v.parse(v.array(rulesPage), await response.json());
    loaded();
  }
  return () => {
    if (!pages)
      load().catch((error: unknown) => {
        pages = undefined;
        report(error);
      });
    return (pages ??= []);
  };
}
