import { cp, mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import en from "../../lang/en.json";
import fr from "../../lang/fr.json";
import { FACES, RANKS, SUITS } from "../../src/engine/cards.ts";
import { TABLE_IDS } from "../../src/foundry/pack-ids.ts";
import { RULES_PAGES } from "../../tools/packs/ids.ts";
import manifest from "../../system.json";
import { buildPacks } from "../../tools/packs/build.ts";
import { findFaults } from "../../tools/packs/validate.ts";
import { buildPictures } from "./pictures.ts";

let temp;
const packs = {};

async function build(name) {
  const out = path.join(temp, name);
  await buildPictures(out);
  await buildPacks(out);
  return out;
}

beforeAll(async () => {
  temp = await mkdtemp(path.join(os.tmpdir(), "rnvp-packs-"));
  // Extracting rewrites a database's files, so it works on a copy.
  await cp(await build("system"), path.join(temp, "copy"), { recursive: true });
  for (const pack of manifest.packs) {
    const folder = path.join(temp, "extracted", pack.name);
    await extractPack(path.join(temp, "copy", pack.path), folder);
    const files = await readdir(folder);
    const documents = await Promise.all(
      files.map(async (file) => JSON.parse(await readFile(path.join(folder, file), "utf8"))),
    );
    // The CLI adds an empty `categories` to every journal, and an empty `cards` to every embedded card.
    for (const document of documents) delete document.categories;
    for (const card of documents.flatMap((document) => document.cards ?? [])) delete card.cards;
    packs[pack.name] = documents.sort((a, b) => a.sort - b.sort);
  }
});

afterAll(() => rm(temp, { recursive: true }));

describe.each([
  ["en", en.RNVP],
  ["fr", fr.RNVP],
])("the compiled packs in %s", (lang, words) => {
  const table = (name) => packs[`tables-${lang}`].find(({ _id }) => _id === TABLE_IDS[name]);
  const pages = () => packs[`rules-${lang}`].flatMap((journal) => journal.pages);
  const content = (id) => pages().find(({ _id }) => _id === id).text.content;

  it("hold every journal page, table result and card", () => {
    expect(packs[`rules-${lang}`].map((journal) => journal.pages.length)).toEqual([9, 1, 4, 1, 3, 1]);
    expect(packs[`tables-${lang}`].map(({ results }) => results.length)).toEqual([4, 13, 52, 6]);
    expect(packs[`deck-${lang}`].map(({ cards }) => cards.length)).toEqual([52]);
  });

  it("have a styled page for each topic of the Rules button", () => {
    for (const { journal, page } of Object.values(RULES_PAGES)) {
      const found = packs[`rules-${lang}`].find(({ _id }) => _id === journal).pages.find(({ _id }) => _id === page);
      expect(found.text.content).toMatch(/^<div class="rnvp-page">.+<\/div>$/s);
    }
  });

  it.each([
    ["profiles", SUITS.map((suit) => ({ name: words.Profile[suit], text: "" }))],
    ["problems", RANKS.map((rank) => ({ name: words.Problem[rank], text: "" }))],
    ["themes", FACES.map((face) => ({ name: words.Theme[face].Label, text: "" }))],
    ["debts", Object.values(words.Debt).map(({ Title, Text }) => ({ name: Title, text: Text }))],
  ])("number the %s", (name, entries) => {
    expect(table(name).results).toMatchObject(
      entries.map((entry, index) => ({
        name: entry.name,
        range: [index + 1, index + 1],
        ...(entry.text && { description: `<p>${entry.text}</p>` }),
      })),
    );
  });

  it("put each theme and its questions on its card and in the journal", () => {
    const [{ cards }] = packs[`deck-${lang}`];
    for (const [index, face] of FACES.entries()) {
      expect(cards[index].faces[0].img).toBe(`systems/rien-ne-va-plus/cards/${lang}/${face}.svg`);
      for (const text of Object.values(words.Theme[face])) {
        expect(cards[index].faces[0].text).toContain(text);
        expect(content("rnvpThemes000000")).toContain(`>${text}</`);
      }
    }
  });

  it("quote the debt scenes and the epilogue guidance from the language file", () => {
    for (const { Text } of Object.values(words.Debt)) expect(content("rnvpScenes000000")).toContain(Text);
    const guidance = [words.Epilogue.Fate, words.Epilogue.Chips, words.Epilogue.Debts].flatMap(Object.values);
    expect(guidance).toHaveLength(12);
    for (const text of guidance) expect(content(RULES_PAGES.ending.page)).toContain(text);
  });
});

it("reads back with no dead link or missing picture", () => {
  const read = manifest.packs.map(({ name, type }) => ({ name, type, documents: packs[name] }));
  expect(JSON.stringify(read)).toContain("@UUID[");
  expect(findFaults(read, path.join(temp, "system"))).toEqual([]);
});

it("lets players read every pack, each in a folder", () => {
  for (const pack of manifest.packs) expect(pack.ownership.PLAYER).toBe("OBSERVER");
  expect(manifest.packFolders.flatMap((folder) => folder.packs)).toEqual(manifest.packs.map(({ name }) => name));
});

it("compiles to the same bytes twice, the database's own log aside", async () => {
  const again = await build("again");
  for (const pack of manifest.packs) {
    const files = (await readdir(path.join(again, pack.path))).filter((file) => file !== "LOG");
    expect(files.some((file) => file.endsWith(".ldb"))).toBe(true);
    for (const file of files) {
      const first = await readFile(path.join(temp, "system", pack.path, file));
      expect(first.equals(await readFile(path.join(again, pack.path, file))), `${pack.name}/${file}`).toBe(true);
    }
  }
});
