import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { buildPacks, composePacks } from "../../tools/packs/build.ts";
import { journals, parseJournal } from "../../tools/packs/journals.ts";
import { findFaults } from "../../tools/packs/validate.ts";
import { readWords } from "../../tools/packs/words.ts";
import { buildPictures } from "./pictures.ts";

let system;
let sound;

beforeAll(async () => {
  system = await mkdtemp(path.join(os.tmpdir(), "rnvp-faults-"));
  await buildPictures(system);
  sound = await composePacks();
});

afterAll(() => rm(system, { recursive: true }));

const append = (html) => (at) => (at.rules.pages[0].text.content += html);

it("finds no fault in the real packs", () => {
  expect(findFaults(sound, system)).toEqual([]);
});

it.each([
  ["a short id", (at) => (at.rules._id = "abc"), /_id is not 16 letters/],
  ["no _key", (at) => delete at.rules._key, /_key/],
  ["a wrong embedded _key", (at) => (at.card._key = "!cards!rnvpCardAS000000"), /_key should be !cards\.cards!/],
  ["an id used twice", (at) => at.rules.pages.push(at.rules.pages[0]), /id used twice/],
  ["a blank name", (at) => (at.card.name = " "), /cards\.0\.name is blank/],
  ["a card value in words", (at) => (at.card.value = "ace"), /cards\.0\.value/],
  ["an unknown page type", (at) => (at.rules.pages[0].type = "prose"), /pages\.0\.type/],
  ["a result's field from before v13", (at) => (at.table.results[0].text = "old"), /results\.0\.text/],
  ["a gap in a table", (at) => at.table.results.splice(1, 1), /one result for each face/],
  ["overlapping ranges", (at) => (at.table.results[0].range = [1, 2]), /one result for each face/],
  ["a dead link", append("@UUID[Compendium.rien-ne-va-plus.rules-en.JournalEntry.nowhere]{x}"), /dead link/],
  ["a missing card picture", (at) => (at.card.faces[0].img = "systems/rien-ne-va-plus/no.svg"), /missing picture/],
  ["a leading slash", append('<img src="/systems/rien-ne-va-plus/cards/back.svg">'), /missing picture/],
  ["an unclosed insert", append("{{themes"), /leftover markup/],
  ["no page for the Rules button", (at) => at.rules.pages.shift(), /Rules button's topic overview/],
  ["a pack that the manifest lacks", (at) => at.packs.push({ ...at.packs[2], name: "deck-zz" }), /not in system\.json/],
  ["a declared pack left unbuilt", (at) => at.packs.pop(), /macros-\w+ .* not built/],
])("validation catches %s", (_, plant, fault) => {
  const packs = structuredClone(sound);
  const [rules, table, deck] = packs.map(({ documents }) => documents[0]);
  plant({ packs, rules, table, card: deck.cards[0] });
  expect(findFaults(packs, system).join("\n")).toMatch(fault);
});

it.each([
  ["no title", "## Page {#page}\nText", /must have a "# Title"/],
  ["text outside any page", "# Title\n\nLost\n\n## Page {#page}\nText", /and nothing else/],
  ["a page with no slug", "# Title\n## Page\nText", /must end in \{#slug\}/],
  ["a slug used twice", "# Title\n## One {#page}\nText\n## Two {#page}\nText", /Two pages/],
  ["a link to no page", "# Title\n## Page {#page}\n[there](page:nowhere)", /Dead link/],
  ["an unknown string", "# Title\n## Page {#page}\n{{Theme.1S.Label}}", /has no RNVP\.Theme\.1S\.Label/],
  ["an unknown card", "# Title\n## Page {#page}\n{{cards 1S}}", /no card 1S/],
])("Markdown with %s is refused", async (_, markdown, fault) => {
  const words = await readWords("en");
  expect(() => journals([parseJournal("test", markdown)], words)).toThrow(fault);
});

it("keeps a language string as text, whatever signs it holds", () => {
  const source = parseJournal("test", "# Title\n## Page {#page}\n{{Any}}");
  const [{ pages }] = journals([source], { lang: "en", say: () => "*a* <b>" });
  expect(pages[0].text.content).toContain("<p>&#42;a&#42; &#60;b&#62;</p>");
});

it("compiles nothing when there is a fault", async () => {
  const withoutPictures = path.join(system, "empty");
  await expect(buildPacks(withoutPictures)).rejects.toThrow(/missing picture/);
  expect(existsSync(withoutPictures)).toBe(false);
});
