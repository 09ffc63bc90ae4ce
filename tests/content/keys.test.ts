import { describe, expect, it } from "vitest";
import { PHRASE_TYPES, phraseTypes } from "../../tools/common/phrase-types.ts";
import { placeholdersIn, read, stringsOf } from "./files.ts";
import { ANY, keysInCode, keysInTexts } from "./keys-used.ts";

const strings = new Map(
  [...stringsOf("en")].filter(([key]) => key.startsWith("RNVP.")).map(([key, text]) => [key.slice(5), text]),
);
const namespaces = [...new Set([...strings.keys()].map((key) => key.split(".")[0]!))];

/** The values of each part of a key whose type does not list them. */
const OPEN_PARTS: [RegExp, readonly (string | number)[]][] = [
  [/^Debt\./, [1, 2, 3, 4, 5, 6]],
  [/^Settings\./, ["playWithoutGM", "noCanvas", "hints", "animate", "sounds", "storedLanguage"]],
  [/^Keys\./, ["open", "xCard"]],
  [/^Pack\.Column\./, ["Suit", "Profile", "Rank", "Problem", "Card", "Theme", "Bright", "Dark"]],
];

const uses = [...keysInCode(namespaces), ...keysInTexts()].flatMap((use) => {
  const parts = use.key.includes(ANY) && OPEN_PARTS.find(([family]) => family.test(use.key))?.[1];
  return parts ? parts.map((part) => ({ ...use, key: use.key.replace(ANY, String(part)) })) : use;
});
const asked = new Set(uses.map(({ key }) => key));

describe("language keys", () => {
  it("exist for everything that the code, the templates and the compendiums ask for", () => {
    expect([...asked].filter((key) => !strings.has(key))).toEqual([]);
  });

  it("have the placeholders that the compiler knows of: `npm run phrases` tells it", () => {
    expect(read(PHRASE_TYPES)).toBe(phraseTypes());
  });

  it("are all used", () => {
    expect([...strings.keys()].filter((key) => !asked.has(key))).toEqual([]);
  });

  it("are given a value for each placeholder", () => {
    const unfilled = uses.flatMap(({ key, values }) =>
      placeholdersIn(strings.get(key) ?? "").flatMap((name) =>
        values && !values.includes(name) ? `${key} {${name}}` : [],
      ),
    );
    expect([...new Set(unfilled)]).toEqual([]);
  });

  it("give every refusal, of the rules or of the table, a whole sentence", () => {
    const refusals = [...asked].filter((key) => key.startsWith("Refusal."));
    expect(refusals).toEqual(expect.arrayContaining(["Refusal.wrongPhase", "Refusal.noTable"]));
    for (const lang of ["en", "fr"]) {
      const all = stringsOf(lang);
      expect(refusals.filter((key) => !/^\p{Lu}.+\.$/u.test(all.get(`RNVP.${key}`) ?? ""))).toEqual([]);
    }
  });
});
