import { describe, expect, test } from "vitest";
import { drawCharacter } from "../../src/engine/apply.ts";
import { RANKS } from "../../src/engine/cards.ts";
import { restore } from "../../src/engine/restore.ts";
import { freeSeat, takeSeat } from "../../src/engine/seating.ts";
import { newGame } from "../../src/engine/state.ts";
import { Table, tableOf } from "./table.ts";

const TWO_WIN = "KS QS KH QH 10D 8D";

function casting() {
  const game = [0, 1, 2].reduce((before, seat) => takeSeat(before, seat, null), newGame());
  return new Table(game).play({ type: "advance" }, { type: "advance" });
}

describe("setting up", () => {
  test("each draws a character, which may be another's, introduces it, and starts with 4 chips", () => {
    const table = casting();
    expect(table.refusal({ type: "ready", seat: 0 })).toBe("noCharacter");
    for (const seat of [0, 1, 2]) {
      expect(table.refusal({ type: "advance" })).toBe("notReady");
      table.play({ type: "draw", seat }, { type: "ready", seat });
    }
    expect(table.play({ type: "advance" }).talkThrough()).toEqual([0, 1, 2]);
    expect(table.game).toMatchObject({ phase: { name: "betting" }, round: 1, blind: 1, shoe: { length: 52 } });
    expect(table.game.seats).toMatchObject(Array(3).fill({ character: "KD", chips: 4, debts: 0 }));
  });

  test("a redraw gives neither the same card nor a problem that is ruled out", () => {
    const draws = [0, 1, 2].map((index) => drawCharacter(() => index, "AH", RANKS.slice(1)));
    expect(draws).toEqual(["AS", "AC", "AD"]);
  });

  test("a character whose problem is ruled out draws again, and one problem always remains", () => {
    const table = casting().play({ type: "draw", seat: 0 });
    for (const rank of RANKS.slice(1)) table.play({ type: "ruleOutProblem", rank, out: true });
    expect(table.refusal({ type: "ready", seat: 0 })).toBe("problemRuledOut");
    expect(table.refusal({ type: "ruleOutProblem", rank: "A", out: true })).toBe("lastProblem");
    expect(table.play({ type: "draw", seat: 0 }).refusal({ type: "ready", seat: 0 })).toBeNull();
  });
});

describe("coming and going", () => {
  test("a latecomer makes a character while the others play, and enters at the next betting", () => {
    const table = tableOf(2).round(TWO_WIN);
    table.game = takeSeat(table.game, 2, null);
    table.play({ type: "draw", seat: 2 }, { type: "ready", seat: 2 });
    expect(table.part(2)).toBeUndefined();
    expect(table.pick("8D 8D").close().game.seats[2]).toMatchObject({ stage: "entering", chips: 4 });
    expect(table.refusal({ type: "bet", seat: 2, amount: 1 })).toBeNull();
  });

  test("stepping away withdraws the bet, and the deal does not wait", () => {
    const table = tableOf([{}, { bet: 2 }, {}]).play({ type: "presence", seat: 1, presence: "away" });
    expect(table.round(TWO_WIN).chips).toEqual([5, 4, 5]);
  });

  test("someone who leaves frees a place, and comes back to their own character and chips", () => {
    const table = tableOf([{ chips: 9, debts: 2 }, {}, {}, {}, {}, {}, {}]);
    const [before] = table.game.seats;
    expect(freeSeat(table.game)).toBeNull();
    table.play({ type: "presence", seat: 0, presence: "left" });
    expect(freeSeat(table.game)).toBe(7);
    expect(takeSeat(table.game, 0).seats[0]).toEqual(before);
  });

  test("someone who borrows and then leaves is still in that round's record", () => {
    const table = tableOf([{ debts: 1 }, {}, {}]).borrow(0, 2);
    table.play({ type: "presence", seat: 0, presence: "left" }).round(TWO_WIN).pick("- 8D 8D").close();
    expect(table.record?.seats[0]).toMatchObject({ seat: 0, chips: 6, debts: 2 });
  });
});

describe("the Croupier's corrections", () => {
  test("withdraw a bet that is no longer covered, but never undercut a hand in play", () => {
    const correction = { type: "correct", seat: 0, chips: 2, debts: 1 } as const;
    const { game } = tableOf([{ bet: 3 }]).play(correction);
    expect(game).toMatchObject({ corrected: [0], seats: [{ chips: 2, debts: 1, bet: 0 }] });
    expect(
      tableOf([{ bet: 3 }])
        .deal("2S 3S 4S")
        .refusal(correction),
    ).toBe("belowStake");
  });
});

describe("an undo", () => {
  test("brings back the cards and chips, and leaves who is at the table", () => {
    const table = tableOf(2);
    const earlier = table.game;
    table.round(TWO_WIN).play({ type: "presence", seat: 1, presence: "away" });
    const game = restore(earlier, takeSeat(table.game, 2, "2H"));
    expect({ ...game, seats: [] }).toEqual({ ...earlier, seats: [] });
    expect(game.seats).toMatchObject([earlier.seats[0], { chips: 4, presence: "away" }, { character: "2H" }]);
  });

  test("never brings back a theme or a scene that an X-card stopped", () => {
    const table = tableOf(2).round(TWO_WIN).pick("8D");
    const earlier = table.game;
    table.pick("- 10D").drop("8D");
    expect(new Table(restore(earlier, table.game)).part(0)?.face).toBeNull();

    const loan = tableOf(1).borrow(0, 1);
    const borrowed = loan.game;
    loan.play({ type: "bet", seat: 0, amount: 1 }).drop("scene1");
    expect(restore(borrowed, loan.game).loans[0].scene).toBe("otherScene");
  });

  test("keeps a shoe that fits the decks chosen since", () => {
    const table = tableOf(1);
    const earlier = table.game;
    table.play({ type: "bet", seat: 0, amount: 1 }, { type: "options", options: { decks: 2 } });
    expect(restore(earlier, table.game).shoe).toHaveLength(104);
  });
});
