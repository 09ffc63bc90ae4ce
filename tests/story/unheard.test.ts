import { describe, expect, test } from "vitest";
import { gameFile } from "../../src/table/save/game-file.ts";
import { eveningOf } from "../../src/table/save/save.ts";
import { strikeView } from "../../src/views/table/safety/strike.ts";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";
import { draw } from "../views/screens.ts";
import { seenBy } from "../views/together.ts";
import { about, betting, borrow, chronicle, dealt, pick } from "./support.ts";

const prepare = (game: Rehearsal, seat: number) =>
  game.play({ type: "write", ...about(game, seat), text: "I sold the piano." }, seat);

const introducing = () => new Rehearsal(someUsers(3)).sit().until("intro");

/** Where the others could read it. The display view is that of its author's own browser. */
function readableIn(game: Rehearsal, author: number): string[] {
  const places = {
    chronicle: chronicle(game),
    file: gameFile(game.save, eveningOf(game.save), { withLimits: false, withPlayers: false }, String),
    others: [null, { name: "seat", seat: author } as const].map((panel) => draw(seenBy(game, 0, { panel }))),
    display: draw(seenBy(game, author, { display: "room" })),
  };
  return Object.entries(places).flatMap(([name, place]) => (JSON.stringify(place).includes("piano") ? name : []));
}

describe("a text that was prepared is its author's alone", () => {
  test("until its turn, and is then in the chronicle and the file", () => {
    const game = prepare(pick(dealt(betting()), "QH 8D"), 1);
    expect(readableIn(game, 1)).toEqual([]);
    expect(seenBy(game, 1).story.chronicle.withholds).toBe(true);
    expect(readableIn(game.until("betting"), 1)).toEqual(["chronicle", "file", "others"]);
    expect(game.story.withholds).toBe(false);
  });

  test("if it is an introduction that was passed, and comes back if the pass is undone", () => {
    const game = prepare(introducing(), 2).play({ type: "pass", seat: 2 }).play({ type: "advance" });
    expect(readableIn(game, 2)).toEqual([]);
    expect(draw(seenBy(game, 2, { panel: { name: "seat", seat: 2 } }))).toContain("piano");
    expect(readableIn(game.play({ type: "undo" }).play({ type: "undo" }).until("betting"), 2)).toContain("chronicle");
  });

  test("if it is an introduction whose question was swapped", () => {
    const game = prepare(introducing(), 2).play({ type: "swap", seat: 2, prompt: "part" });
    expect(readableIn(game.until("betting"), 2)).toEqual([]);
  });

  test("if it is a newcomer's, who steps away before their turn", () => {
    const game = borrow(betting(), 0, 1);
    game.users.push(someUsers(4)[3]);
    game.play({ type: "sit", actor: null, card: "5H", character: {} }, 3).play({ type: "ready", seat: 3 });
    expect(readableIn(prepare(game, 3).play({ type: "presence", seat: 3, presence: "away" }), 3)).toEqual([]);
  });

  test("if it is a debt scene that the end of the game came before", () => {
    const game = prepare(borrow(borrow(betting(), 0, 1), 1, 1), 1);
    expect(readableIn(game.play({ type: "end" }), 1)).toEqual([]);
  });

  test("if it is a debt scene whose teller steps away", () => {
    const game = prepare(borrow(borrow(betting(), 0, 1), 1, 1), 1);
    expect(readableIn(game.play({ type: "presence", seat: 1, presence: "away" }), 1)).toEqual([]);
  });

  test("if it is an epilogue that was passed", () => {
    const game = prepare(betting().play({ type: "end" }), 2).play({ type: "pass", seat: 2 });
    expect(readableIn(game.until("closing"), 2)).toEqual([]);
  });
});

test("an introduction that was told stays in the chronicle when its question is ruled out", () => {
  const game = prepare(introducing(), 1).until("betting");
  expect(readableIn(game.play({ type: "ruleOutQuestion", question: "intro", out: true }), 1)).toEqual([
    "chronicle",
    "file",
  ]);
});

test("a prepared text is quoted to whoever would strike it only once it was heard", () => {
  const game = prepare(pick(dealt(betting()), "QH 8D"), 1);
  const target = Object.values(about(game, 1)).join("/");
  expect(strikeView(seenBy(game, 0), target)?.struck.quotes).toEqual([]);
  expect(strikeView(seenBy(game.until("betting"), 0), target)?.struck.quotes).toEqual(["I sold the piano."]);
});
