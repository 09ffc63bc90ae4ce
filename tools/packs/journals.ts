import { readFile } from "node:fs/promises";
import path from "node:path";
import { Marked } from "marked";
import { TABLE_IDS } from "../../src/foundry/pack-ids.ts";
import { ROOT } from "../common/paths.ts";
import { DECK_ID } from "./deck.ts";
import { READABLE, idOf, identity, packName, uuidOf } from "./ids.ts";
import { fillInserts } from "./inserts.ts";
import type { Journal, PackType } from "./schema.ts";
import type { Words } from "./words.ts";

/** The files of `packs/<language>/`, in reading order. */
const JOURNALS = ["rules", "aid", "croupier", "safety", "tables", "credits"];

export interface JournalSource {
  slug: string;
  name: string;
  pages: { slug: string; name: string; markdown: string }[];
}

/** `# Title` names the journal, and each `## Title {#slug}` opens a page. */
export function parseJournal(slug: string, markdown: string): JournalSource {
  const [head = "", ...sections] = markdown.split(/^## /m);
  const name = /^# (.+)$/.exec(head.trim())?.[1];
  if (!name) throw new Error(`${slug}.md must have a "# Title", and nothing else, before its first page`);
  const pages = sections.map((section) => {
    const [heading, title, anchor] = /^(.+) \{#([a-z]{1,12})\}\r?\n/.exec(section) ?? [];
    if (!heading || !title || !anchor) {
      throw new Error(`${slug}.md: "${section.split("\n", 1).join()}" must end in {#slug}, of 1 to 12 small letters`);
    }
    return { slug: anchor, name: title, markdown: section.slice(heading.length) };
  });
  return { slug, name, pages };
}

export function readJournals(lang: string): Promise<JournalSource[]> {
  return Promise.all(
    JOURNALS.map(async (slug) =>
      parseJournal(slug, await readFile(path.join(ROOT, "packs", lang, `${slug}.md`), "utf8")),
    ),
  );
}

/** What a Markdown link may point at, with its UUID. */
function linkTargets(sources: JournalSource[], lang: string): Map<string, string> {
  const uuid = (type: PackType, id: string, parent?: string): string => uuidOf(packName(type, lang), type, id, parent);
  const targets = new Map([["deck:themes", uuid("Cards", DECK_ID)]]);
  for (const [table, id] of Object.entries(TABLE_IDS)) targets.set(`table:${table}`, uuid("RollTable", id));
  for (const journal of sources) {
    for (const { slug } of journal.pages) {
      if (targets.has(`page:${slug}`)) throw new Error(`Two pages of packs/${lang} are {#${slug}}`);
      targets.set(`page:${slug}`, uuid("JournalEntry", idOf(slug), idOf(journal.slug)));
    }
  }
  return targets;
}

export function journals(sources: JournalSource[], words: Words): Journal[] {
  const targets = linkTargets(sources, words.lang);
  const marked = new Marked({
    renderer: {
      // The page's own title is the first level.
      heading({ tokens, depth }) {
        return `<h${depth - 1}>${this.parser.parseInline(tokens)}</h${depth - 1}>\n`;
      },
      link({ href, text }) {
        const uuid = targets.get(href);
        if (!uuid) throw new Error(`Dead link in packs/${words.lang}: [${text}](${href})`);
        return `@UUID[${uuid}]{${text}}`;
      },
    },
  });
  const render = (markdown: string): string => marked.parse(fillInserts(markdown, words), { async: false });
  return sources.map(({ slug, name, pages }, sort) => ({
    ...identity("JournalEntry", idOf(slug)),
    name,
    sort,
    ownership: READABLE,
    pages: pages.map((page, index) => ({
      ...identity("JournalEntry", idOf(page.slug), idOf(slug)),
      name: page.name,
      type: "text",
      title: { show: true, level: 1 },
      text: { format: 1, content: `<div class="rnvp-page">${render(page.markdown)}</div>` },
      sort: index,
    })),
  }));
}
