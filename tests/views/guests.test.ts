import { describe, expect, it } from "vitest";
import { myTurn } from "../../src/views/common/my-move.ts";
import { dockView } from "../../src/views/table/frame/dock.ts";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";
import { draw } from "./screens.ts";
import { seenBy } from "./together.ts";

/** The second user sits first, and so is the Croupier. The first has three guests and no seat. */
const shared = () =>
  ["Ana", "Ben", "Cléo"].reduce(
    (game, name) => game.play({ type: "seatGuest", name }, 0),
    new Rehearsal(someUsers(3)).play({ type: "sit", actor: null, card: null, character: {} }, 1),
  );
const dock = (...screen: Parameters<typeof seenBy>) => dockView(seenBy(...screen), "page");
const panel = (game: Rehearsal, place: number, seat: number) =>
  draw(seenBy(game, place, { panel: { name: "seat", seat } }));

describe("a shared screen", () => {
  it("names whoever is awaited, and plays their seat, through a whole round", () => {
    const game = shared();
    const asked = new Set<string>();
    game.until(({ round, phase }) => {
      const { seat } = seenBy(game, 0);
      const { called, title, third } = dock(game, 0);
      if (called) {
        asked.add(`${phase.name} ${seat}`);
        expect(title).toContain(game.story.people[seat!].userName);
        expect(JSON.parse(third!.intent).seat).toBe(seat);
      }
      return round === 2;
    });
    for (const phase of ["cast", "intro", "betting", "narration"])
      for (const seat of [1, 2, 3]) expect(asked).toContain(`${phase} ${seat}`);
  });

  it("does not offer an answer to the person who is still writing", () => {
    const game = shared().until(({ phase }) => phase.name === "intro" && phase.talk.floor === 1);
    const about = { gameId: game.save.head.gameId, telling: game.telling(1).id };
    const page = () => draw(seenBy(game, 0, { pen: { kind: "write", seat: 1, ...about } }));
    expect(page()).toContain('id="rnvp-writing"');
    expect(page()).not.toContain('id="rnvp-answer"');
    game.play({ type: "write", ...about, text: "Good evening." }, 0);
    expect(page()).toContain('id="rnvp-answer"');
  });

  it("lets its user sit down too", () => {
    const game = shared();
    expect(dock(game, 0).third?.id).toBe("rnvp-sit");
    expect(draw(seenBy(game.until("betting"), 0, { panel: { name: "guests" } }))).toContain("rnvp-sit-too");
  });

  it("gives a guest the buttons out of turn, and takes them back", () => {
    const game = shared().until("betting");
    expect(panel(game, 0, 3)).toContain("rnvp-panel-act-3");
    const { first, acting } = dock(game, 0, { acting: 3 });
    expect([JSON.parse(first!.intent), acting?.id]).toEqual([{ type: "borrow", seat: 3 }, "rnvp-stop-acting"]);
  });

  it("passes over a guest who has stepped away", () => {
    const game = shared().until("betting").play({ type: "presence", seat: 1, presence: "away" }, 0);
    expect(seenBy(game, 0).seat).toBe(2);
    for (const seat of [2, 3]) game.play({ type: "bet", seat, amount: 1 }, 0);
    expect(seenBy(game, 0).seat).toBe(2);
  });

  it("offers a guest's seat to every user who is there, on that screen alone", () => {
    const game = shared();
    const offered = (place: number, seat: number) =>
      game.users.map(({ id }) => panel(game, place, seat).includes(`rnvp-hand-over-${id}`));
    expect(offered(0, 2)).toEqual([true, true, true]);
    expect([...offered(2, 2), ...offered(1, 0)]).not.toContain(true);
  });

  it("shows the purse alone for a seat whose player has no name, as after an import", () => {
    const game = shared().until("betting");
    game.save.story.people[1].userName = "";
    expect(panel(game, 0, 1)).toContain(">4 chips");
  });

  it("has a new turn, and so a sound, for each of its seats", () => {
    const game = shared().until("intro");
    const turns = [0, 1, 2, 3].map((seat) => {
      const turn = myTurn(game.save, game.users[0].id);
      game.play({ type: "spoken", seat });
      return turn;
    });
    expect([turns[0], new Set(turns).size]).toEqual([null, 4]);
  });
});
