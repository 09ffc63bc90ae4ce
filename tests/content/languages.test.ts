import { describe, expect, it } from "vitest";
import { placeholdersIn, read, stringsOf } from "./files.ts";

const LANGUAGES: string[] = JSON.parse(read("system.json")).languages.map(({ lang }: { lang: string }) => lang);
const english = stringsOf("en");

const matching = (lang: string, fault: RegExp) =>
  [...stringsOf(lang)].filter(([, text]) => fault.test(text)).map(([key, text]) => `${key}: ${text}`);

describe.each(LANGUAGES)("lang/%s.json", (lang) => {
  const strings = stringsOf(lang);

  it("has the same keys and placeholders as the English", () => {
    // A language may have plural forms that English lacks.
    const shape = (all: typeof strings) =>
      Object.fromEntries(
        [...all]
          .filter(([key]) => !/\.(zero|two|few|many)$/.test(key))
          .map(([key, text]) => [key, placeholdersIn(text)]),
      );
    expect(shape(strings)).toEqual(shape(english));
    expect(strings.get("RNVP.Lang")).toBe(lang);
  });

  it("holds plain, tidy text", () => {
    expect(matching(lang, /^$|^\s|\s$|\s\s|[<>'"]|\.\.\.|\s[,.]/)).toEqual([]);
    expect(matching(lang, /\{(?!\w+\})|(?<!\{\w+)\}/)).toEqual([]);
  });
});

describe("French", () => {
  it("has a no-break space before two-part punctuation and inside guillemets", () => {
    expect(matching("fr", /(?<![\u00a0\u202f])[?!;:»]|«(?![\u00a0\u202f])/)).toEqual([]);
  });

  it("has no English quotation marks, and says « vous » unless it quotes someone", () => {
    expect(matching("fr", /[“”]|(?<![\p{L}’]|«[^»]*)(tu|toi|tes|ta)(?!\p{L})/iu)).toEqual([]);
  });

  it("has its own card indices", () => {
    const indices = (lang: string) => ["J", "Q", "K"].map((rank) => stringsOf(lang).get(`RNVP.Card.Index.${rank}`));
    expect([indices("fr").join(""), indices("en").join("")]).toEqual(["VDR", "JQK"]);
  });
});

it("keeps French spacing out of the English, but for the game's title", () => {
  expect(matching("en", /(?<!Rien ne va plus)\s[?!;:]|[«»]/)).toEqual([]);
});
