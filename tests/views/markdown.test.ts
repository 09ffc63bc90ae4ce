import fc from "fast-check";
import { marked } from "marked";
import { describe, expect, it } from "vitest";
import { apply } from "../../src/engine/apply.ts";
import type { Move } from "../../src/engine/moves.ts";
import type { RoundRecord } from "../../src/engine/record.ts";
import { DEFAULT_OPTIONS, newGame, newSeat } from "../../src/engine/state.ts";
import { markdownOf } from "../../src/views/chronicle/markdown.ts";
import { Story } from "../../src/story/gate.ts";
import { blankPlayset } from "../../src/story/playset.ts";
import { publishedChronicle } from "../../src/views/chronicle/published.ts";
import { RUNS, sayIn, textNodes, typedText } from "./support.ts";

/** One character tells the queen of spades twice, borrows, and has an epilogue. */
function playedGame() {
  const cards = [9, 8, 11, 6, 22, 18, 63, 19];
  const chance = { card: () => cards.shift()!, dice: () => [1], pick: () => 0 };
  const round: Move[] = [
    { type: "bet", seat: 0, amount: 1 },
    { type: "deal" },
    { type: "stand", seat: 0 },
    { type: "pick", seat: 0, face: "QS" },
    { type: "close" },
  ];
  const rounds: RoundRecord[] = [];
  let game = newGame({ ...DEFAULT_OPTIONS, decks: 2 });
  game = {
    ...game,
    round: 1,
    phase: { name: "betting" },
    seats: [{ ...newSeat(), character: "AS", stage: "playing" }],
  };
  for (const move of [...round, ...round, { type: "borrow", seat: 0 }, { type: "end" }] as Move[]) {
    const result = apply(game, move, chance);
    if ("refusal" in result) throw new Error(`${move.type}: ${result.refusal}`);
    game = result.game;
    for (const event of result.events) if (event.type === "closed") rounds.push(event.record);
  }
  return { game, rounds };
}

const PLAYED = playedGame();
const TELLINGS = [
  "0-0-intro-intro",
  "1-0-theme-QS-bright",
  "2-0-theme-QS-bright",
  "3-0-loan-source",
  "3-0-scene-scene1",
  "3-0-epilogue-onward",
];

/** The same text in every field that a person can write. */
const storyWith = (text: string) =>
  new Story(
    {
      ...PLAYED,
      gameId: "game",
      number: 1,
      started: 0,
      people: [{ name: text, user: "", userName: text, look: text, age: 30, portrait: "", actor: null }],
      notes: Object.fromEntries(TELLINGS.map((id) => [id, text])),
      writings: {
        "3-0-scene-scene1": {
          text: text.replace(/\n+/g, " "),
          answers: [{ seat: 0, text: text.replace(/\n+/g, " ") }],
        },
      },
      strikes: {},
      playset: {
        ...blankPlayset("own"),
        themes: { QS: { label: text, bright: text, dark: text } },
        problems: { A: text },
        debts: { 1: { title: text, text } },
      },
      limits: [{ kind: "veil", text }],
    },
    { ruledOut: PLAYED.game.ruledOut, stopped: false },
  );

describe.each([await sayIn("en"), await sayIn("fr")].map((t) => ({ t, lang: t.lang })))("Markdown, $lang", ({ t }) => {
  const rendered = (text: string) =>
    marked.parse(markdownOf(t, publishedChronicle(t, storyWith(text), { withLimits: true, withPlayers: true })), {
      async: false,
    });
  const tags = (html: string) => html.match(/<[^>]*>/g);
  const model = rendered("WORD");

  it("lets a lie stand in its round, and strikes it through only under its confession", () => {
    expect(model.match(/<del>WORD<\/del>/g)).toHaveLength(1);
    expect(model).not.toContain(t("Story.Lie", { n: 2 }));
    expect(model).toContain(t("Story.Corrects", { n: 1 }));
    expect(model.indexOf("<del>")).toBeGreaterThan(model.indexOf(t("Story.Round", { n: 2 })));
  });

  it("keeps the hands for an appendix", () => {
    const blind = t("Chronicle.Blind", { n: 1 });
    expect(model.indexOf(blind)).toBeGreaterThan(model.indexOf(t("Chronicle.Appendix")));
    expect(model.indexOf(t("Chronicle.Appendix"))).toBeGreaterThan(model.indexOf(t("Chronicle.Epilogues")));
  });

  it("reads as typed, in the same layout, whatever was typed", () => {
    const [modelTexts, modelTags] = [textNodes(model), tags(model)];
    fc.assert(
      fc.property(typedText, (text) => {
        const html = rendered(text);
        expect(textNodes(html)).toEqual(modelTexts.map((node) => node.replaceAll("WORD", () => text)));
        expect(tags(html)).toEqual(modelTags);
      }),
      RUNS,
    );
  });

  it("keeps a text of several lines on one", () => {
    expect(rendered("one\n\n# two")).toBe(model.replaceAll("WORD", "one # two"));
  });
});
