import { describe, expect, test } from "vitest";
import type { Command } from "../../src/table/commands/commands.ts";
import { gameFile } from "../../src/table/save/game-file.ts";
import { eveningOf } from "../../src/table/save/save.ts";
import { DRAFTS } from "../../src/views/common/drafts.ts";
import { noteBarView } from "../../src/views/table/stage/note-bar.ts";
import { leftOver } from "../../src/views/writing/desk.ts";
import { openPage } from "../../src/views/writing/pen.ts";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";
import { draw } from "../views/screens.ts";
import { seenBy } from "../views/together.ts";
import { about, betting, borrow, chronicle, controls, dealt, nextRound, pick, t } from "./support.ts";

const TEXT = "I sold the piano.";
const post = (game: Rehearsal, seat: number) => game.play({ type: "write", ...about(game, seat), text: TEXT }, seat);
const recorded = (game: Rehearsal) =>
  [chronicle(game), gameFile(game.save, eveningOf(game.save), { withLimits: false, withPlayers: false }, String)].map(
    (place) => JSON.stringify(place).includes(TEXT),
  );

describe("a kept text that has appeared", () => {
  const spoken = { type: "spoken", seat: 0 } as const;
  const APPEARED = {
    theme: () => post(pick(dealt(betting()), "QH 8D 8D"), 1).play(spoken),
    intro: () => post(new Rehearsal(someUsers(3)).sit().until("intro"), 1).play(spoken),
    epilogue: () => post(betting().play({ type: "end" }), 1).play(spoken),
    scene: () => post(borrow(borrow(betting(), 0, 1), 1, 1), 1).play({ type: "scene", seat: 0 }),
  };
  const [pass, away]: Command[] = [
    { type: "pass", seat: 1 },
    { type: "presence", seat: 1, presence: "away" },
  ];

  test.for([
    ["theme", pass],
    ["theme", away],
    ["intro", pass],
    ["epilogue", pass],
    ["scene", away],
  ] as const)("has been told, whatever ends its turn: %s, %j", ([kind, command]) => {
    const game = APPEARED[kind]();
    expect(game.telling(1, kind).state).toBe("shown");
    game.play(command);
    expect([game.telling(1, kind).state, ...recorded(game)]).toEqual(["told", true, true]);
    game.until(kind === "epilogue" ? "closing" : "playing");
    expect([game.telling(1, kind).state, ...recorded(game)]).toEqual(["told", true, true]);
  });

  test("is the last introduction's too, whose pass opens the betting", () => {
    const game = post(new Rehearsal(someUsers(3)).sit().until("intro"), 2)
      .play(spoken)
      .play({ type: "spoken", seat: 1 });
    game.play({ type: "pass", seat: 2 });
    expect([game.game.phase.name, game.telling(2).state]).toEqual(["betting", "told"]);
  });

  test("stays in the record through any number of undos", () => {
    const game = APPEARED.theme();
    while (game.save.head.undoable > 0) expect(recorded(game.play({ type: "undo" }))).toEqual([true, true]);
  });
});

test("a kept text is offered back after a change of card", () => {
  const game = post(pick(dealt(betting()), "QH 8D"), 1).play({ type: "pick", seat: 1, face: "QH" });
  const screen = seenBy(game, 1, { pen: { kind: "write", seat: 1, ...about(game, 1) } });
  expect(controls(draw(screen))).toHaveProperty("take-up");
  expect(leftOver(screen, openPage(screen)!)?.text).toBe(TEXT);
  expect(recorded(game)).toEqual([false, false]);
});

describe("the note field follows the stage", () => {
  test("when a saved note was emptied and left", () => {
    const game = pick(dealt(betting()), "QH 8D").note(0, "The mirror");
    const drafts = { [DRAFTS.text("note", about(game, 0), 0)]: "" };
    game.play({ type: "spoken", seat: 0 });
    expect(noteBarView(seenBy(game, 2, {}, drafts), false)?.speech).toBe(game.telling(1).id);
  });

  test("in the next game, and keeps unsaved words in its list", () => {
    const game = pick(dealt(betting()), "QH 8D").note(0, "The mirror");
    const old = about(game, 0);
    const drafts = { [DRAFTS.text("note", old, 0)]: "The mirr" };
    const field = noteBarView(seenBy(game.play({ type: "restart" }).until("intro"), 2, {}, drafts), false);
    expect(field).toMatchObject({ onStage: true, value: "" });
    expect(field?.choices.map(({ id }) => id)).toContain(`${old.gameId}/${old.telling}`);
  });
});

describe("what is posted after its round has ended", () => {
  const ended = () => nextRound(pick(dealt(betting()), "QH 8D 8D"));
  const screens = (game: Rehearsal) =>
    [seenBy(game, 0), seenBy(game, 2), seenBy(game, 2, { display: "room" })].map(draw);

  test("shows on every screen with whose it is and what it is about, even once cards are out", () => {
    const game = post(ended(), 0);
    game.play({ type: "answer", ...about(game, 0), seat: 1, text: "I noticed." }, 1);
    const topic = t("Theme.QH.Label");
    for (const html of [...screens(game), ...screens(game.until("playing"))])
      expect(html).toMatch(new RegExp(`Marcel answers Colette.*${topic}.*I noticed.*Colette.*${topic}.*piano`, "s"));
  });

  test("goes when its reader closes it, and is what the X-card is about", () => {
    const game = post(ended(), 0);
    expect(draw(seenBy(game, 2, controls(screens(game)[1])["close-late"].set))).not.toContain("piano");
    expect(screens(game.play({ type: "x-card" })).join()).not.toContain("piano");
    game.play(controls(screens(game)[1]).replace);
    expect([screens(game).join().includes("piano"), ...recorded(game)]).toEqual([false, false, false]);
  });
});

test("an answer brings a text back to a reader who had put it away", () => {
  const game = post(pick(dealt(betting()), "QH"), 0).play({ type: "spoken", seat: 0 });
  const { set } = controls(draw(seenBy(game, 2))).read;
  game.play({ type: "answer", ...about(game, 0), seat: 1, text: "I noticed." }, 1);
  expect(draw(seenBy(game, 2, set))).toContain("I noticed.");
});
