import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { FACES } from "../../src/engine/cards.ts";
import { stringsOf } from "./files.ts";

const NAMES = ["Bright1", "Bright2", "Bright3", "Dark1", "Dark2", "Dark3"];

const under = (lang: string, start: RegExp) =>
  [...stringsOf(lang)].filter(([key]) => start.test(key.replace("RNVP.", ""))).map(([, text]) => text);

/** The beginnings of this many words that more than `most` of these texts share. */
function commonStarts(texts: string[], words: number, most: number) {
  const starts = texts.map((text) => text.toLowerCase().split(/\s/, words).join(" "));
  return [...new Set(starts.filter((start) => starts.filter((other) => other === start).length > most))];
}

describe.each(["en", "fr"])("the questions in %s", (lang) => {
  const strings = stringsOf(lang);
  const themes = under(lang, /^Theme\.\w+\.(?!Label)/);
  const all = [...themes, ...under(lang, /^(Follow|Open)\./)];

  it("are three bright and three dark beside each theme's own label, with nothing else there", () => {
    expect([...strings.keys()].filter((key) => key.startsWith("RNVP.Theme.")).sort()).toEqual(
      FACES.flatMap((face) => ["Label", ...NAMES].map((name) => `RNVP.Theme.${face}.${name}`)).sort(),
    );
    expect(new Set(under(lang, /^Theme\.\w+\.Label/)).size).toBe(52);
  });

  it("are all different", () => {
    expect(all.filter((question, place) => all.indexOf(question) !== place)).toEqual([]);
  });

  it("are said in one breath, and fit the stage at full size", () => {
    expect(all.filter((question) => !/^.{20,109}\?$/.test(question) || question.split(" ").length > 22)).toEqual([]);
  });

  it("seldom begin alike", () => {
    expect(commonStarts(themes, 1, 40)).toEqual([]);
    expect(commonStarts(themes, 2, 6)).toEqual([]);
    expect(commonStarts(themes, 3, 3)).toEqual([]);
    expect(commonStarts(themes, 5, 1)).toEqual([]);
  });

  it("name the speaker before, when they follow one", () => {
    expect(under(lang, /^Follow\./).filter((question) => !question.includes("{name}"))).toEqual([]);
  });
});

it("never puts a name where French would elide the word before it, nor a gender on the listener", () => {
  const asked = under("fr", /^(Theme|Follow|Open)\./);
  expect(asked.filter((text) => /(?<!\p{L})(de|que|lorsque|puisque) \{name\}/iu.test(text))).toEqual([]);
  const agreed =
    /(vous êtes|êtes-vous|vous étiez|étiez-vous) (\p{L}+é|seul|prêt|sûr|fier|heureux|venu|parti)e?(?!\p{L})/iu;
  expect(asked.filter((text) => agreed.test(text))).toEqual([]);
});

it("keeps, word for word, the questions that games of formats 1 and 2 were asked", () => {
  const former = ["en", "fr"].flatMap((lang) => under(lang, /^Former\./));
  expect(former).toHaveLength(208);
  expect(createHash("sha1").update(former.join("\n")).digest("hex")).toBe("7db81c26924628d93e2a201cdb65871b30438813");
});
