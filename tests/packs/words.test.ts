import { expect, it } from "vitest";
import { FACES } from "../../src/engine/cards.ts";
import { deck } from "../../tools/packs/deck.ts";
import { fillInserts } from "../../tools/packs/inserts.ts";
import { readJournals } from "../../tools/packs/journals.ts";
import { questionsOn, readWords } from "../../tools/packs/words.ts";

const pagesIn = async (lang) => (await readJournals(lang)).flatMap(({ pages }) => pages);

it.each(["en", "fr"])("lists all 312 questions in the table of themes and in the deck, in %s", async (lang) => {
  const words = await readWords(lang);
  const questions = FACES.flatMap((face) => [
    ...questionsOn(words, face, "Bright"),
    ...questionsOn(words, face, "Dark"),
  ]);
  expect(questions).toHaveLength(312);
  for (const listed of [fillInserts("{{themes}}", words), JSON.stringify(deck(words))])
    expect(questions.filter((question) => !listed.includes(question))).toEqual([]);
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
