import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { Marked } from "marked";
import * as v from "valibot";
import { promptKey } from "../../src/engine/schema.ts";
import type { PromptKey } from "../../src/engine/state.ts";
import type { RulesPage } from "../../src/views/common/rules-page.ts";
import { LANGUAGES } from "../../src/views/common/say.ts";
import { fillInserts } from "../packs/inserts.ts";
import { readJournals } from "../packs/journals.ts";
import { escapeHtml, readWords } from "../packs/words.ts";

/** The other journals are about hosting, or list what the table asks by itself. */
const IN_PANEL = ["rules", "aid", "safety"];

const subjectsIn = (markdown: string): PromptKey[] =>
  [...markdown.matchAll(/\{\{(?:Theme\.(\w+)|Debt\.(\d)|cards ([\w ]+))/g)]
    .flatMap(([, face, event, cards]) => face ?? cards?.split(" ") ?? `scene${event ?? ""}`)
    .map((key) => v.parse(promptKey, key));

async function pagesIn(lang: string): Promise<RulesPage[]> {
  const words = await readWords(lang);
  const pages = (await readJournals(lang)).flatMap(({ slug, pages }) => (IN_PANEL.includes(slug) ? pages : []));
  const marked = new Marked({
    renderer: {
      link({ href, text }) {
        const page = pages.find(({ slug }) => href === `page:${slug}`)?.slug;
        const intent = JSON.stringify({ type: "local", set: { panel: { name: "rules", page } } });
        return page ? `<button type="button" data-intent="${escapeHtml(intent)}">${text}</button>` : text;
      },
    },
  });
  return pages.map(({ slug, name, markdown }) => ({
    slug,
    name,
    blocks: marked
      .lexer(markdown)
      .filter(({ type }) => type !== "space")
      .map(({ raw }) => ({ html: marked.parse(fillInserts(raw, words), { async: false }), about: subjectsIn(raw) })),
  }));
}

/** Writes the pages of the table's own panel, from the source of the compendium. */
export async function buildRules(out: string): Promise<void> {
  await mkdir(path.join(out, "rules"), { recursive: true });
  for (const lang of LANGUAGES)
    await writeFile(path.join(out, "rules", `${lang}.json`), JSON.stringify(await pagesIn(lang)));
}
