import { expect, it } from "vitest";
import { FACES } from "../../src/engine/cards.ts";
import { readJournals } from "../../tools/packs/journals.ts";
import { readWords } from "../../tools/packs/words.ts";

const pagesIn = async (lang) => (await readJournals(lang)).flatMap(({ pages }) => pages);

it.each(["en", "fr"])("has 104 different, short opening questions in %s", async (lang) => {
  const { say } = await readWords(lang);
  const questions = FACES.flatMap((face) => [say(`Theme.${face}.Bright`), say(`Theme.${face}.Dark`)]);
  expect(new Set(questions).size).toBe(104);
  for (const question of questions) expect(question).toMatch(/^.{20,109}\?$/);
});

it("gives both languages the same pages, headings, links, inserts and table rows", async () => {
  const outline = async (lang) =>
    (await pagesIn(lang)).map(({ slug, markdown }) => [slug, markdown.match(/^###|^\||^- |\]\(.+?\)|\{\{.+?\}\}/gm)]);
  expect(await outline("fr")).toEqual(await outline("en"));
});

it("keeps French typography in the journals", async () => {
  for (const { slug, name, markdown } of await pagesIn("fr")) {
    const prose = `${name}\n${markdown.replace(/\]\(.+?\)/g, "")}`;
    expect(prose.match(/.{0,20}(['"]|[^\u00a0][?!:;»%]|«[^\u00a0])/g), slug).toBeNull();
  }
});
