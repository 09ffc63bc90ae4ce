import fc from "fast-check";
import Handlebars from "handlebars";
import { describe, expect, it } from "vitest";
import { keepAsTyped } from "../../src/views/common/keep-as-typed.ts";
import { RUNS, textNodes, typedText } from "./support.ts";

const page = Handlebars.compile(`<p title="{{text}}">{{text}}</p>`);

describe("keepAsTyped", () => {
  it("leaves no roll, link or address whole in a text node", () => {
    fc.assert(
      fc.property(typedText, (text) => {
        for (const node of textNodes(keepAsTyped(page({ text })))) expect(node).not.toMatch(/\[\[|@\w|:\/\/|www\./i);
      }),
      RUNS,
    );
  });

  it("changes neither the text nor the tags around it", () => {
    fc.assert(
      fc.property(typedText, (text) => {
        const shielded = keepAsTyped(page({ text }));
        expect(textNodes(shielded).join("")).toBe(text);
        expect(shielded.replace(/<\/?span>/g, "")).toBe(page({ text }));
        expect(/^<[^>]*>/.exec(shielded)?.[0]).toBe(`<p title="${Handlebars.escapeExpression(text)}">`);
      }),
      RUNS,
    );
  });

  it("leaves ordinary prose alone", () => {
    const prose = "<p>Elle dit : « 18 h 30, pas plus tard. »</p>";
    expect(keepAsTyped(prose)).toBe(prose);
  });
});
