import { describe, expect, it } from "vitest";
import { DEBT_EVENTS } from "../../src/engine/debt.ts";
import { UNDOABLE } from "../../src/table/save/save-schema.ts";
import { filesIn, placeholdersIn, stringsOf } from "./files.ts";
import { ANY, keysInCode, keysInTexts } from "./keys-used.ts";

const strings = new Map(
  [...stringsOf("en")].filter(([key]) => key.startsWith("RNVP.")).map(([key, text]) => [key.slice(5), text]),
);
const namespaces = [...new Set([...strings.keys()].map((key) => key.split(".")[0]!))];

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

/** The values of each part of a key whose type does not list them. */
const OPEN_PARTS: [RegExp, readonly (string | number)[]][] = [
  [/^Chronicle\.Thread\./, ["Setting", "Debts", "Confessions", "Pawned", "Creditors", "Told"]],
  [/^Closing\./, upTo(4)],
  [/^Debt\./, DEBT_EVENTS],
  [/^Keys\./, ["open", "xCard"]],
  [/^Language\./, ["en", "fr"]],
  [/^Move\./, UNDOABLE],
  [/^Pack\.Column\./, ["Suit", "Profile", "Rank", "Problem", "Card", "Theme", "Bright", "Dark"]],
  [/^Portrait\./, filesIn("assets/portraits", ".svg").flatMap((file) => /\d\d(?=\.svg$)/.exec(file) ?? [])],
  [/^SelfCheck\.Step\./, "sender table rights stacks rolls chat journal packs interface cleanup".split(" ")],
  [/^Setting\./, upTo(12)],
  [/^Settings\./, ["playWithoutGM", "hints", "animate", "sounds"]],
  [/^Talk\.Other\./, upTo(3)],
  [/^Theme\./, ["Label", "Bright", "Dark"]],
];

/** Keys that the types allow and the code never reaches. */
const NEVER_ASKED =
  /^(Band\.(Chips\.fortune|Fate\.onward)|Dock\.Advance\.(bank|betting|closing|narration|playing)|Link\.fault|Topic\.scene)$/;

const uses = [...keysInCode(namespaces), ...keysInTexts()].flatMap((use) => {
  const parts = use.key.includes(ANY) && OPEN_PARTS.find(([family]) => family.test(use.key))?.[1];
  return parts ? parts.map((part) => ({ ...use, key: use.key.replace(ANY, String(part)) })) : use;
});
const asked = new Set(uses.map(({ key }) => key));

describe("language keys", () => {
  it("exist for everything that the code, the templates and the compendiums ask for", () => {
    expect([...asked].filter((key) => !strings.has(key) && !NEVER_ASKED.test(key))).toEqual([]);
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
