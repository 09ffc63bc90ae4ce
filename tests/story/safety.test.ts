import { describe, expect, test } from "vitest";
import { partOf } from "../../src/engine/talk.ts";
import { baggageOf } from "../../src/story/threads.ts";
import { momentOf } from "../../src/table/commands/commands.ts";
import { characterStory } from "../../src/views/character/character.ts";
import { publishedChronicle } from "../../src/views/chronicle/published.ts";
import { markdownOf } from "../../src/views/chronicle/markdown.ts";
import { DRAFTS, deadDrafts } from "../../src/views/common/drafts.ts";
import { NOTHING_LOCAL, carriedOver } from "../../src/views/common/local.ts";
import { storyOf } from "../../src/views/common/screen.ts";
import {
  TWO_TIES,
  about,
  betting,
  borrow,
  chat,
  chronicle,
  dealt,
  nextRound,
  pastStory,
  pick,
  refusalOf,
  t,
} from "./support.ts";

const X_CARD = { type: "x-card" } as const;
const text = (value: unknown) => JSON.stringify(value);

describe("what is ruled out", () => {
  test("is not recalled at the epilogues or on a sheet, stays in the chronicle, and can still be struck", () => {
    const game = nextRound(pick(dealt(betting()), "QH").note(0, "The mirror")).play({ type: "end" });
    expect(text(baggageOf(game.story, 0))).toContain("The mirror");
    game.play({ type: "ruleOutTheme", face: "QH", out: true });
    expect(text([baggageOf(game.story, 0), characterStory({ t, story: game.story }, 0)])).not.toMatch(/mirror|QH/);
    expect(text(chronicle(game))).toContain("The mirror");
    expect(storyOf(game.play(X_CARD).save, true).strikable.map(({ note }) => note)).toEqual(["The mirror"]);
  });

  test("a setting question is asked of no later tie, in this game or the next", () => {
    const game = dealt(betting(), TWO_TIES);
    const { key } = game.telling(0);
    game.play(X_CARD).play({ type: "drop", prompt: key });
    const asked = new Set([game.telling(1).key]);
    const swapAll = () => {
      for (let swap = 0; swap < 13; swap++)
        asked.add(game.play({ type: "swap", seat: 0, prompt: "part" }).telling(0).key);
    };
    swapAll();
    dealt(game.play({ type: "restart" }).until("betting"), TWO_TIES);
    swapAll();
    expect(asked.size).toBe(11);
    expect(asked).not.toContain(key);
  });

  test("a debt scene stays out through an undo and a new game, until it is lifted, and its effect still applies", () => {
    const game = betting().play({ type: "correct", seat: 0, chips: 4, debts: 4 });
    borrow(game, 0, 5).play(X_CARD).play({ type: "drop", prompt: "scene5" });
    game.play({ type: "undo" }).play({ type: "borrow", seat: 0 });
    expect(game.game.loans).toMatchObject([{ event: 5, taken: 3, scene: "otherScene" }]);
    expect(text([chat(game.save), chronicle(game)])).not.toContain(t("Debt.5.Title"));
    game.play({ type: "restart" }).until("betting").play({ type: "correct", seat: 0, chips: 4, debts: 4 });
    expect(borrow(game, 0, 5).story.onStage?.key).toBe("otherScene");
    game.play({ type: "ruleOutQuestion", question: "scene5", out: false });
    expect(borrow(game, 0, 5).game.loans[1].scene).toBe("scene5");
  });

  test("only the prompt that the group names changes, and whoever is still choosing goes on choosing", () => {
    const game = dealt(betting())
      .play({ type: "pick", seat: 1, face: "QH" })
      .play({ type: "pick", seat: 2, face: "8D" });
    game.play(X_CARD).play({ type: "drop", prompt: "8D" });
    const [choosing, kept, changed] = [0, 1, 2].map((seat) => partOf(game.game, seat)?.face);
    expect([choosing, kept, game.save.head.stop]).toEqual([null, "QH", null]);
    expect(changed).toMatch(/^(?!8D)\w+$/);
  });

  test("an epilogue's guidance gives way to another epilogue, and a plain swap can be swapped back", () => {
    const game = betting().play({ type: "end" });
    const swap = () => game.play({ type: "swap", seat: 0, prompt: "part" }).story.onStage?.key;
    expect([swap(), swap()]).toEqual(["lastImage", "onward"]);
    game.play(X_CARD).play({ type: "drop", prompt: "onward" });
    expect(game.story.now.map(({ key }) => key)).toEqual(Array(3).fill("lastImage"));
  });
});

describe("a note", () => {
  test("stays with its telling when the prompt is swapped, and is never quoted for the new card", () => {
    const game = pick(dealt(betting()), "QH").note(0, "The mirror").play({ type: "swap", seat: 0, prompt: "part" });
    const swapped = game.telling(0);
    expect(swapped.note).toBe("");
    nextRound(game);
    expect(game.story.toldOn(swapped).map(({ note }) => note)).toEqual([""]);
    const entry = chronicle(game).rounds[0].entries.find(({ note }) => note === "The mirror");
    expect(entry).toMatchObject({ topic: t("Theme.QH.Label"), about: expect.stringContaining(t("Story.SetAside")) });
    expect(pick(dealt(game), "QH").telling(0).correction).toBe(false);
  });

  test("stays with a debt scene that is swapped", () => {
    const game = borrow(betting(), 0, 1)
      .note(0, "Her sister", "scene")
      .play({ type: "swap", seat: 0, prompt: "scene" });
    expect(game.story.onStage).toMatchObject({ key: "otherScene", note: "" });
    expect(game.story.all.find(({ note }) => note)).toMatchObject({ key: "scene1", status: "setAside" });
  });

  test("goes with an undo, lands on no other telling, and returns with its own", () => {
    const game = pick(dealt(betting()), "QH").note(0, "The mirror").play({ type: "undo" }).play({ type: "undo" });
    expect(text(chronicle(game))).not.toContain("The mirror");
    expect(pick(game.until("narration"), "8D").telling(0).note).toBe("");
    expect(pick(game, "QH").telling(0).note).toBe("The mirror");
  });

  test("once struck is in no entry of the save, kills its drafts, and turns down a write sent before", () => {
    const game = pick(dealt(betting()), "QH").note(0, "The mirror");
    const target = about(game, 0);
    const late = { type: "note", ...target, text: "The mirror" } as const;
    const before = momentOf(game.note(0, "").save, late);
    game
      .note(0, "The mirror")
      .play({ type: "write", ...target, text: "A long mirror" })
      .play({ type: "answer", ...target, seat: 1, text: "My mirror" }, 1);
    game
      .play(X_CARD)
      .play({ type: "strike", ...target })
      .play({ type: "ruleOutTheme", face: "QH", out: false });
    expect(text(game.entries)).not.toContain("mirror");
    expect(momentOf(game.save, late)).not.toBe(before);
    const [dead, alive] = [0, 1].map((strikes) => DRAFTS.text("note", target, strikes));
    expect(deadDrafts({ [dead]: "The mirror", [alive]: "Something else" }, game.save, NOTHING_LOCAL)).toEqual([dead]);
    expect(
      deadDrafts({ [dead]: "The mirror" }, game.play({ type: "resume" }).play({ type: "restart" }).save, NOTHING_LOCAL),
    ).toEqual([dead]);
  });

  test("typed as a new game begins is kept, and one of a finished game can be changed and struck", () => {
    const game = pick(dealt(betting()), "QH");
    const note = { type: "note", ...about(game, 0), text: "The mirror" } as const;
    const meant = momentOf(game.save, note);
    game
      .play({ type: "write", ...about(game, 0), text: "A long mirror" })
      .play({ type: "end" })
      .play({ type: "restart" });
    expect(momentOf(game.save, note)).toBe(meant);
    expect(pastStory(game.play(note).save).find(note.telling)?.note).toBe("The mirror");
    expect(pastStory(game.play({ ...note, text: "The glass" }).save).find(note.telling)?.note).toBe("The glass");
    game.play({ type: "strike", gameId: note.gameId, telling: note.telling });
    expect(text([game.entries, pastStory(game.save).chronicle.all])).not.toMatch(/mirror|glass/);
  });

  test("is counted in characters as people count them", () => {
    const game = pick(dealt(betting()), "QH");
    const noteOf = (n: number) => refusalOf(game, { type: "note", ...about(game, 0), text: "👩‍👧".repeat(n) });
    expect([noteOf(251), noteOf(500), noteOf(501)]).toEqual([null, null, "noteTooLong"]);
  });
});

describe("the group's limits", () => {
  const limited = (...texts: string[]) =>
    texts.reduce((game, one) => game.play({ type: "addLine", kind: "line", text: one }), betting());

  test("are stored and shown in one order, whoever added which", () => {
    expect(limited("Spiders", "Dogs").save.limits).toEqual(limited("Dogs", "Spiders").save.limits);
    expect(chronicle(limited("Spiders", "Dogs")).limits).toEqual(["Line: Dogs", "Line: Spiders"]);
  });

  test("are in a download, like the accounts' names, only when asked for", () => {
    const game = limited("Spiders").play({ type: "describe", seat: 1, character: { name: "" } });
    const file = (withLimits: boolean, withPlayers: boolean) =>
      markdownOf(t, publishedChronicle(t, game.story, { withLimits, withPlayers }));
    expect(file(false, false)).not.toMatch(/Spiders|Player \d/);
    expect(file(true, false).match(/Spiders|Player \d/g)).toEqual(["Spiders"]);
    expect(file(false, true)).toMatch(/^(?![^]*Spiders)[^]*Player 1/);
  });

  test("outlast the game, whose chronicle keeps those that it was played under", () => {
    const game = limited("Spiders")
      .play({ type: "addLine", kind: "veil", text: "Hospitals" })
      .play({ type: "restart" })
      .play({ type: "removeLine", kind: "veil", text: "Hospitals" });
    expect(game.save.limits.map((limit) => limit.text)).toEqual(["Spiders"]);
    expect(pastStory(game.save).limits.map((limit) => limit.text)).toEqual(["Spiders", "Hospitals"]);
  });
});

test.each(["x-card", "break"] as const)("a stop (%s) closes whatever panel is open", (type) => {
  const game = betting();
  const before = game.save.head;
  const local = { ...NOTHING_LOCAL, panel: { name: "limits" } as const };
  const stopped = game.play({ type }).save.head;
  expect([carriedOver(local, before, stopped).panel, carriedOver(local, stopped, stopped).panel]).toEqual([
    null,
    local.panel,
  ]);
});
