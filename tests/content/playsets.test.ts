import path from "node:path";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { suitOf } from "../../src/engine/cards.ts";
import { face } from "../../src/engine/schema.ts";
import { playset, textIn } from "../../src/story/playset.ts";
import { filesIn, read } from "./files.ts";

const IDS = filesIn("assets/playsets", ".json").map((file) => path.basename(file, ".json"));
const shipped = (address: string) => read(address.replace(/^systems\/rien-ne-va-plus\//, ""));

/** Every object that has a language among its keys. */
function textsIn(node: unknown): Record<string, string>[] {
  if (typeof node !== "object" || node === null) return [];
  // The schema has already checked that such an object holds strings.
  return "en" in node || "fr" in node ? [node as Record<string, string>] : Object.values(node).flatMap(textsIn);
}

it("ships the rulebook's three examples", () => {
  expect(IDS.toSorted()).toEqual(["chinatown", "deauville", "vegas"]);
});

describe.each(IDS)("the %s playset", (id) => {
  const written: unknown = JSON.parse(read(`assets/playsets/${id}.json`));
  const set = v.parse(playset, written);
  const texts = textsIn(set);
  const matching = (lang: string, fault: RegExp) => texts.map((text) => text[lang]).filter((text) => fault.test(text));

  it("has nothing that the schema drops, and every part", () => {
    expect(set).toMatchObject({ ...Object(written), id });
    expect(set.facts.length).toBeGreaterThanOrEqual(4);
    expect(Object.keys(set.themes).length).toBeGreaterThanOrEqual(16);
    expect(new Set(v.parse(v.array(face), Object.keys(set.themes)).map(suitOf)).size).toBe(4);
    expect([Object.keys(set.debts).length, set.questions.length, set.characters.length]).toEqual([6, 8, 7]);
    expect([set.title, set.pitch, set.accent, set.felt]).not.toContain("");
    expect(Math.min(set.limits.length, Object.keys(set.problems).length)).toBeGreaterThan(0);
  });

  it("has its pictures, with a face and a card for each character", () => {
    for (const picture of [set.backdrop, ...set.characters.map(({ portrait }) => portrait)]) {
      expect(shipped(picture)).toMatch(/^<svg /);
      expect(shipped(picture)).not.toMatch(/<filter|<text|<image/);
    }
    expect(new Set(set.characters.map(({ portrait }) => portrait)).size).toBe(7);
    expect(new Set(set.characters.map(({ card }) => card)).size).toBe(7);
  });

  it("gives spades and hearts to the young", () => {
    for (const { card, age } of set.characters) expect(Number(age) < 30, card).toBe("SH".includes(suitOf(card)));
  });

  it.each(["en", "fr"])("asks short, different questions in %s", (lang) => {
    const themes = Object.values(set.themes).flatMap(({ bright, dark }) => [bright, dark]);
    const questions = [...themes, ...set.questions].map((question) => textIn(lang, question));
    expect(questions.filter((question) => !question.endsWith("?") || question.length >= 130)).toEqual([]);
    expect(new Set(questions).size).toBe(questions.length);
  });

  it.each([
    ["en", /sit out the coming round/, /3 chips, or all/],
    ["fr", /se joue sans vous/, /3 jetons, ou tout/],
  ])("states what remorse and the collector do in %s", (lang, remorse, collector) => {
    expect(textIn(lang, set.debts[2]?.text)).toMatch(remorse);
    expect(textIn(lang, set.debts[5]?.text)).toMatch(collector);
  });

  it("is written in both languages, each with its own typography", () => {
    expect(texts.filter(({ en, fr }) => !en || !fr)).toEqual([]);
    for (const lang of ["en", "fr"]) expect(matching(lang, /^\s|\s$|\s\s|[<>'"]|\.\.\.|\s[,.]/)).toEqual([]);
    expect(matching("en", /\s[?!;:]|[«»]/)).toEqual([]);
    expect(matching("fr", /(?<!\u00a0)[?!;:»]|«(?!\u00a0)|[“”]/)).toEqual([]);
    expect(matching("fr", /(?<![\p{L}’]|«[^»]*)(tu|toi|tes|ta)(?!\p{L})/iu)).toEqual([]);
  });
});
