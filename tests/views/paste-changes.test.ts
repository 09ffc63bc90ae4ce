import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { blankPlayset } from "../../src/story/playset.ts";
import { DRAFTS } from "../../src/views/common/drafts.ts";
import { applyChanges, themesFile } from "../../src/views/playset/paste/changes.ts";
import { oneLine } from "../../src/views/playset/paste/rows.ts";
import { pasteOf, pasteView } from "../../src/views/playset/paste/view.ts";
import { sayIn, typedText } from "./support.ts";

const [en, fr] = [await sayIn("en"), await sayIn("fr")];
const ferry = () => ({
  ...blankPlayset("ferry"),
  themes: { QH: { label: { en: "A ferry", fr: "Un ferry" }, bright: "Who waited?", dark: "Who stayed?" } },
});
const drafts = (text: string) => ({ [DRAFTS.playset("key", "paste")]: text });

function pasted(t, playset, text: string) {
  applyChanges(playset, pasteOf(t, "key", playset, drafts(text))!.changes);
  return playset.themes;
}

describe("a paste", () => {
  it("erases no text whose cell is missing or empty", () => {
    const { QH } = ferry().themes;
    expect(pasted(en, ferry(), "KS\tThe fog\tWhat?\tWhy?\nQH\tA barge").QH).toEqual({ ...QH, label: "A barge" });
    expect(pasted(en, ferry(), "QH\t\t\tWho sank?").QH).toEqual({ ...QH, dark: "Who sank?" });
  });

  it("shows each column, each card that would change, and whatever is left out", () => {
    const text = "Macao\nCard,Notes,Theme,Lose\nQH,reread,A barge,\nKS,,The fog,Why?";
    const view = pasteView(en, "key", ferry(), drafts(text));
    expect(view.choices.map(({ label, value }) => `${label}: ${value}`)).toEqual([
      ...["Card: card", "Notes: none", "Theme: label", "Lose: dark"],
    ]);
    expect(view.summary).toBe(
      "1 theme will be added. 1 theme of yours will be replaced. The column “Notes” is left out. " +
        "“Macao” stands above the cards, and is left out.",
    );
    expect(view.cards[0].texts).toMatchObject([{ old: "A ferry", text: "A barge" }, { kept: true }, { kept: true }]);
  });

  it("forgets a correction once its text has changed", () => {
    const first = drafts("KS\tThe fog\tWhat?\tWhy?");
    const correction = { [pasteView(en, "key", ferry(), first).choices[2].draft]: "dark" };
    const dark = (all) => pasteOf(en, "key", ferry(), all)!.themes.get("KS")!.dark;
    expect(dark({ ...first, ...correction })).toBe("What?");
    expect(dark({ ...drafts("KS\tThe mist\tWhat?\tWhy?"), ...correction })).toBe("Why?");
  });
});

describe.each([en, fr].map((t) => ({ t, lang: t.lang })))("the downloaded themes, $lang", ({ t }) => {
  it("change nothing when they come back as they left, in any language", () => {
    expect(pasted(t, ferry(), themesFile(t, ferry()))).toEqual(ferry().themes);
  });

  it("come back as they were typed", () => {
    const text = fc
      .tuple(fc.constantFrom("", "=", "'=", "+", "-", "@"), typedText)
      .map((parts) => oneLine(parts.join("")));
    fc.assert(
      fc.property(fc.record({ label: text, bright: text, dark: text }), (theme) => {
        const file = themesFile(t, { ...blankPlayset("x"), themes: { "2S": theme } });
        expect(pasted(t, blankPlayset("y"), file)).toEqual({ "2S": { ...theme } });
      }),
      { seed: 21, numRuns: 40 },
    );
  });

  it("stay text in a spreadsheet", () => {
    const themes = { AS: { label: "=1+1", bright: "-Who?", dark: "@home" } };
    expect(themesFile(t, { ...blankPlayset("x"), themes })).toMatch(/"'=1\+1"[,;]"'-Who\?"[,;]"'@home"/);
  });
});
