import { describe, expect, it } from "vitest";
import { talkOf } from "../../src/engine/talk.ts";
import { lifeOf } from "../../src/views/chronicle/life.ts";
import { markdownOf } from "../../src/views/chronicle/markdown.ts";
import { publishedChronicle } from "../../src/views/chronicle/published.ts";
import { speakerView } from "../../src/views/table/stage/speaker.ts";
import { STEADY } from "../../tools/common/player.ts";
import type { Rehearsal } from "../../tools/common/rehearsal.ts";
import { NOTHING } from "../files/support.ts";
import { TWO_TIES, about, betting, borrow, chronicle, controls, dealt, nextRound, pick, t } from "../story/support.ts";
import { draw } from "./screens.ts";
import { seenBy } from "./together.ts";

const stage = (game: Rehearsal, place: number, more = {}) => speakerView(seenBy(game, place, {}, {}, more), false)!;
const words = (game: Rehearsal, place = 0) => JSON.stringify(stage(game, place));
const markdown = (game: Rehearsal, byCharacter = false) =>
  markdownOf(t, publishedChronicle(t, game.story, NOTHING, byCharacter));

/** Calls `look` at each telling on a theme, for so many rounds. */
function eachTheme(game: Rehearsal, rounds: number, look: () => void) {
  let last = "";
  game.until(({ round, phase }) => {
    const now = game.story.onStage;
    if (now?.face && !now.correction && now.id !== last) look();
    last = now?.id ?? "";
    return round > rounds || "ending" in phase;
  }, STEADY);
}

describe("a shared theme", () => {
  it("shows whoever follows who spoke before, and their note, until that is struck", () => {
    const game = pick(dealt(betting()), "QH QH 8D");
    expect(stage(game, 0).follows).toBeUndefined();
    game.note(0, "A mirror").play({ type: "spoken", seat: 0 });
    expect(stage(game, 1).follows).toEqual({
      label: "After Colette",
      portrait: game.story.people[0].portrait,
      quote: "A mirror",
    });
    expect(words(game.play({ type: "strike", ...about(game, 0) }), 1)).not.toMatch(/mirror|After Colette/);
  });

  it("offers one listener a question, never the same listener twice running", () => {
    const game = betting(5);
    const listeners: number[] = [];
    eachTheme(game, 8, () => {
      const offered = [0, 1, 2, 3, 4].filter((place) =>
        stage(game, place).lines.some(({ style }) => style === "offer"),
      );
      expect(offered).toHaveLength(1);
      expect([game.story.onStage?.seat, listeners.at(-1)]).not.toContain(offered[0]);
      listeners.push(offered[0]);
    });
    expect(new Set(listeners).size).toBe(5);
  });
});

describe("a reminder", () => {
  const reminded = (game: Rehearsal) => stage(game, 0).lines.find(({ style }) => style === "aside-text")?.text;

  it("comes now and then", () => {
    const game = betting(5);
    const all: (string | undefined)[] = [];
    eachTheme(game, 10, () => all.push(reminded(game)));
    const share = all.filter(Boolean).length / all.length;
    expect([share > 0.1, share < 0.4], `${share} of ${all.length}`).toEqual([true, true]);
  });

  it("recalls a character's debt scene, unless that was dropped", () => {
    const game = nextRound(pick(dealt(betting()), "QH 8D 8D"));
    borrow(game, 1, 1).play({ type: "scene", seat: 1 });
    pick(dealt(game, "KS 10S 2S 3S JS 9S KH 8C"), "8C KH 8C");
    expect([talkOf(game.game)?.floor, reminded(game)]).toEqual([1, expect.stringContaining("A phone call")]);
    expect(words(game.play({ type: "ruleOutQuestion", question: "scene1", out: true }))).not.toContain("phone");
  });
});

it("a private detail shows on its owner's stage when the card invites it, and nowhere else", () => {
  const game = pick(dealt(betting()), "8D 8D");
  const detailsOf = () => "I forged the will";
  expect([0, 1].map((place) => JSON.stringify(stage(game, place, { detailsOf })).includes("forged"))).toEqual([
    true,
    false,
  ]);
  expect(draw(seenBy(game, 0, { display: "room" }, {}, { detailsOf }))).not.toContain("forged");
  expect(stage(pick(dealt(betting(), "KS 10S 2S 3S JS 9S KH 8C"), "8C"), 0, { detailsOf }).folded).toBeUndefined();
});

it("one control offers another question, another card, or to say nothing", () => {
  const game = pick(dealt(betting()), "QH");
  const offered = (local: object) =>
    ["decline", "reask", "change-theme", "swap", "pass"].filter((id) => id in controls(draw(seenBy(game, 0, local))));
  expect(offered({})).toEqual(["decline"]);
  expect(offered({ declining: true })).toEqual(["decline", "reask", "change-theme", "pass"]);
  expect(offered({ declining: true, changing: true })).toEqual(["decline", "swap", "pass"]);
});

describe("a creditor", () => {
  function owing() {
    const game = borrow(betting(), 1, 6);
    const loan = about(game, 1);
    expect([0, 1].map((place) => draw(seenBy(game, place)).includes('id="rnvp-creditor-1"'))).toEqual([false, true]);
    game.play({ type: "write", ...loan, text: "Zorba" }, 1).play({ type: "correct", seat: 1, chips: 4, debts: 5 });
    return { game, loan };
  }

  it("is named at the first loan, which posts nothing, and comes back with the collector and in the epilogue", () => {
    const { game } = owing();
    expect(game.save.head.latePosts).toEqual([]);
    expect(words(borrow(game, 1, 5))).toContain("The message is from Zorba.");
    expect(words(game.play({ type: "end" }).play({ type: "spoken", seat: 0 }))).toContain(
      "You still have to face Zorba.",
    );
    expect(markdown(game)).toContain("owed to Zorba");
  });

  it("comes at Game over, but not once it is struck or its subject dropped", () => {
    const { game, loan } = owing();
    expect(words(borrow(game, 1, 6))).toContain("Zorba");
    expect(words(game.play({ type: "ruleOutQuestion", question: "source", out: true }))).not.toContain("Zorba");
    game.play({ type: "ruleOutQuestion", question: "source", out: false }).play({ type: "strike", ...loan });
    expect(words(game) + markdown(game)).not.toContain("Zorba");
  });
});

describe("an epilogue", () => {
  it("follows its character's chips, debts and problem, and recalls one thing that they told", () => {
    const game = nextRound(pick(dealt(betting(3)), "QH 8D 8D").note(0, "A mirror"));
    game.play({ type: "correct", seat: 0, chips: 12, debts: 0 }).play({ type: "end" });
    expect(stage(game, 0)).toMatchObject({ title: "A few easy months · nothing owed" });
    expect(stage(game, 0).baggage?.[0].entries[0]).toMatchObject({
      topic: "On yourself",
      note: "A mirror",
    });
    const open = stage(game, 0).question;
    expect(stage(game.play({ type: "correct", seat: 0, chips: 0, debts: 6 }), 0).question).not.toBe(open);
    const asked = [0, 1, 2].map((seat) => [stage(game, 0).question, game.play({ type: "spoken", seat })][0]);
    expect(new Set(asked).size).toBe(3);
  });

  it("that has not been told is named before the end, and can be told after it", () => {
    const game = betting().play({ type: "end" }).play({ type: "spoken", seat: 0 });
    expect(draw(seenBy(game, 0))).toContain("still to tell: Marcel, Inès");
    game.play({ type: "advance" });
    for (const seat of [2, 1]) {
      game.play(controls(draw(seenBy(game, seat))).floor, seat);
      expect(game.story.onStage?.seat).toBe(seat);
      expect(game.play({ type: "spoken", seat }).game.phase.name).toBe("closing");
    }
    expect(chronicle(game).epilogues.map(({ who }) => who)).toEqual(["Colette", "Inès", "Marcel"]);
  });
});

describe("the chronicle of a game played by voice", () => {
  it("gives every telling the question that was asked, but not one that has since been ruled out", () => {
    const game = pick(dealt(betting()), "QH 8D 8D");
    const asked = stage(game, 0).question;
    const questions = () => chronicle(game).rounds[0].entries.map(({ question }) => question);
    nextRound(game);
    expect([questions()[0], questions().includes("")]).toEqual([asked, false]);
    game.play({ type: "ruleOutTheme", face: "QH", out: true });
    expect(markdown(game)).not.toContain(asked);
  });

  it("keeps an answer's paragraphs, as a quotation", () => {
    const game = pick(dealt(betting()), "QH");
    game.play({ type: "answer", ...about(game, 0), seat: 1, text: "One.\n\nTwo." }, 1);
    expect(markdown(game)).toContain("> **Marcel answers**\n>\n> One.\n>\n> Two.");
  });

  it("lists what was set aside where it happened", () => {
    const game = pick(dealt(betting()), "QH 8D QH").play({ type: "spoken", seat: 0 }).note(2, "Changed");
    nextRound(game.play({ type: "pick", seat: 2, face: "8D" }));
    expect(chronicle(game).rounds[0].entries.map(({ who, note }) => who + note)).toEqual([
      "Colette",
      "InèsChanged",
      "Inès",
      "Marcel",
    ]);
  });

  it("lists no empty detail under what is known of the setting", () => {
    const game = dealt(betting(), TWO_TIES).play({ type: "spoken", seat: 0 });
    expect([stage(game, 1).lines.map(({ style }) => style), chronicle(game).setting[0].entries]).toEqual([
      ["aside-text"],
      [],
    ]);
  });

  it("reads as a life: what was told, the lies, the debts and the end", () => {
    const game = nextRound(pick(dealt(borrow(betting(), 0, 1)), "QH 8D 8D").note(0, "A lie"));
    nextRound(pick(dealt(game), "QH QH QH").note(0, "The truth"));
    const { sections } = lifeOf({ t, story: game.play({ type: "end" }).story.chronicle }, 0);
    expect(sections.map(({ title }) => title)).toEqual([
      "What they told",
      "Lies, and the truth",
      "Debts",
      "How it ended",
    ]);
    expect(sections[1].entries.map(({ note, lie }) => [note, lie])).toEqual([
      ["A lie", true],
      ["The truth", false],
    ]);
    expect(markdown(game, true)).toMatch(/## Colette.*~~A lie~~.*The truth.*## Marcel/s);
  });
});
