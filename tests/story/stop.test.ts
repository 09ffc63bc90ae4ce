import { describe, expect, test } from "vitest";
import { gameFile } from "../../src/table/save/game-file.ts";
import { eveningOf } from "../../src/table/save/save.ts";
import { DRAFTS, deadDrafts } from "../../src/views/common/drafts.ts";
import { type Local, NOTHING_LOCAL } from "../../src/views/common/local.ts";
import type { Rehearsal } from "../../tools/common/rehearsal.ts";
import { draw } from "../views/screens.ts";
import { seenBy } from "../views/together.ts";
import { about, betting, borrow, chronicle, controls, dealt, nextRound, pick, refusalOf, t } from "./support.ts";

const X_CARD = { type: "x-card" } as const;
const TEXT = "I sold the piano.";
const post = (game: Rehearsal, seat: number, text = TEXT) =>
  game.play({ type: "write", ...about(game, seat), text }, seat);
const stopScreen = (game: Rehearsal, set: Partial<Local> = {}) => draw(seenBy(game.play(X_CARD), 2, set));
/** The X-card, then its main button. */
const drop = (game: Rehearsal, set: Partial<Local> = {}) => game.play(controls(stopScreen(game, set)).replace, 2);
const record = (game: Rehearsal) =>
  JSON.stringify([
    chronicle(game),
    gameFile(game.save, eveningOf(game.save), { withLimits: false, withPlayers: false }, String),
  ]);
const stages = (game: Rehearsal) => [0, 1, 2].map((place) => draw(seenBy(game, place))).join();

describe("dropping", () => {
  test("a debt scene that was just finished drops the scene, and not the question about the money", () => {
    const game = drop(post(borrow(betting(), 0, 1), 0).play({ type: "scene", seat: 0 }));
    expect(game.game.ruledOut.questions).toEqual(["scene1"]);
    expect(stages(game) + record(game)).not.toContain("piano");
    expect(JSON.stringify(chronicle(game))).not.toContain(t("Debt.1.Title"));
    expect(borrow(game, 0, 1).story.onStage?.key).toBe("otherScene");
  });

  test("a text whose writer still has the floor takes it off the stage, the chronicle and the file", () => {
    const game = post(pick(dealt(betting()), "QH"), 0);
    expect(stopScreen(game)).toContain(t("Stop.Drops.erased"));
    expect(stages(drop(game)) + record(game) + JSON.stringify(game.entries)).not.toContain("piano");
    expect(game.save.head.stop).toBeNull();
  });

  test("keeps the words in the chronicle alone, if the group chooses so", () => {
    const game = post(pick(dealt(betting()), "QH"), 0);
    expect(stopScreen(game, { keepWords: true })).toContain(t("Stop.Drops.kept"));
    expect(stages(drop(game, { keepWords: true }))).not.toContain("piano");
    expect(JSON.stringify(chronicle(game))).toContain("piano");
  });

  test("leaves what was told on that subject before", () => {
    const game = pick(dealt(betting()), "QH QH").note(0, "The mirror").play({ type: "spoken", seat: 0 });
    expect(record(drop(game.note(1, "The glass"))).match(/mirror|glass/g)).not.toContain("glass");
    expect(JSON.stringify(chronicle(game))).toContain("The mirror");
  });

  test.for([
    ["a text that has just ended, though the next question is up", "QH 8D", false, "QH"],
    ["the question, if it was picked after that text", "QH", false, "8D"],
    ["the other of the two, on request", "QH 8D", true, "8D"],
  ] as const)("is about %s", ([, picked, dropsOther, dropped]) => {
    const game = post(pick(dealt(betting()), picked), 0).play({ type: "spoken", seat: 0 });
    if (picked === "QH") game.play({ type: "pick", seat: 1, face: "8D" });
    expect(controls(stopScreen(game, { dropsOther })).replace).toMatchObject({ prompt: dropped });
    expect(record(drop(game, { dropsOther })).includes("piano")).toBe(dropped === "8D");
  });

  test("is about what was on the stage when the card went up, even if its speaker then steps away", () => {
    const game = pick(dealt(betting()), "QH 8D").play(X_CARD).play({ type: "presence", seat: 0, presence: "away" });
    expect(controls(stopScreen(game)).replace).toMatchObject({ prompt: "QH" });
  });

  test("is about the last telling just after a round has closed, and about nothing once cards are out", () => {
    const game = pick(dealt(betting()), "QH QH 8D").until("betting");
    expect(controls(stopScreen(game)).replace).toMatchObject({ prompt: "8D" });
    expect(controls(stopScreen(game.play({ type: "resume" }).until("playing")))).not.toHaveProperty("replace");
  });

  test("Remorse takes one stop, and one click allows it again", () => {
    const game = drop(borrow(betting().play({ type: "correct", seat: 0, chips: 4, debts: 2 }), 0, 2));
    game.until("narration");
    expect(game.telling(0)).toMatchObject({ kind: "wander", key: "other1" });
    expect(stages(game.play({ type: "undo" }).until("narration"))).not.toContain(t("Topic.wander"));
    expect(game.play({ type: "ruleOutQuestion", question: "scene2", out: false }).story.allows("wander")).toBe(true);
  });

  test.for([false, true])("takes away a note that was being typed over (words kept: %s)", (keepWords) => {
    const game = pick(dealt(betting()), "QH").note(0, "The mirror");
    const key = DRAFTS.text("note", about(game, 0), 0);
    const drafts = { [key]: "The mirror, cracked" };
    expect(draw(seenBy(drop(game, { keepWords }), 1, {}, drafts))).not.toContain("mirror");
    expect(deadDrafts(drafts, game.save, NOTHING_LOCAL)).toEqual([key]);
  });
});

describe("a struck telling", () => {
  const struck = () => {
    const game = nextRound(pick(dealt(betting()), "QH 8D 8D").note(0, "The mirror"));
    return game.play({ type: "strike", ...about(game, 0) });
  };

  test("is not listed, and its card is not offered again", () => {
    const game = dealt(struck());
    expect(JSON.stringify(chronicle(game))).not.toContain(t("Theme.QH.Label"));
    expect(refusalOf(game, { type: "pick", seat: 0, face: "QH" })).toBe("themeRuledOut");
  });

  test("calls for no confession once its theme is allowed again", () => {
    const game = dealt(struck().play({ type: "ruleOutTheme", face: "QH", out: false }));
    pick(game, "QH 8D");
    expect([0, 1].map((seat) => game.telling(seat).correction)).toEqual([false, true]);
  });
});

describe("the X-card's screen", () => {
  const long = () => {
    const game = betting();
    for (let round = 1; round <= 3; round++) {
      pick(dealt(game), "QH QH 8D").note(0, "The mirror").play({ type: "swap", seat: 0, prompt: "part" });
      game.note(0, "The glass");
      if (round < 3) nextRound(game);
    }
    return game.note(2, "The glass");
  };

  test("stays short however much was told", () => {
    const ids = Object.keys(controls(/id="rnvp-stop".*?<\/section>/s.exec(stopScreen(long()))![0]));
    expect(ids).toEqual(["keep-words", "replace", "resume", "stop-earlier", "stop-limits"]);
  });

  test("lists earlier tellings a few at a time, no two alike, and names no subject", () => {
    const game = long();
    const pages = [0, 6].map((from) => stopScreen(game, { panel: { name: "earlier", from } }));
    const rows = pages.map((html) =>
      [...html.matchAll(/id="rnvp-strike-.*?<span>(.*?)<\/span>/gs)].map(([, label]) => label),
    );
    expect(rows.map(({ length }) => length)).toEqual([6, 6]);
    expect(new Set(rows.flat()).size).toBe(12);
    expect(pages.join()).not.toMatch(new RegExp(`mirror|glass|${t("Theme.QH.Label")}`));
  });

  test("says when going on would show a posted text again", () => {
    const game = pick(dealt(betting()), "QH");
    expect(stopScreen(game)).not.toContain(t("Stop.ShowsText"));
    expect(stopScreen(post(game, 0))).toContain(t("Stop.ShowsText"));
  });
});

test.for(["offline", "behind"] as const)("a display view that is %s is blank", (link) => {
  const screen = seenBy(pick(dealt(betting()), "QH"), 0, { display: "room" });
  expect(draw(screen)).toContain(t("Theme.QH.Label"));
  expect(draw({ ...screen, link })).not.toMatch(/rnvp-stage|rnvp-seats/);
});
