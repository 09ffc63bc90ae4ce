import { describe, expect, test } from "vitest";
import { loansNeeded, queuedScenes } from "../../src/engine/debt.ts";
import { tableOf } from "./table.ts";

describe("a loan", () => {
  test("gives two chips and a debt, and withdraws the bet", () => {
    const { game } = tableOf([{ bet: 3 }]).borrow(0, 2);
    expect(game.seats[0]).toMatchObject({ chips: 6, debts: 1, bet: 0 });
  });

  test.each([
    [0, [1], 1],
    [0, [2], null],
    [3, [3], 3],
    [3, [5], null],
    [4, [6], null],
    [6, [1, 4], 4],
    [7, [3, 1, 2], 3],
  ])("after %i debts, rolling %j, brings the event %s", (debts, dice, event) => {
    expect(tableOf([{ debts }]).borrow(0, ...dice).game.loans).toMatchObject([{ dice, event }]);
  });

  test("is taken during betting only", () => {
    expect(tableOf(1).deal("2S 3S 4S").refusal({ type: "borrow", seat: 0 })).toBe("wrongPhase");
  });

  test.each([
    [4, 1, 0],
    [2, 2, 0],
    [0, 2, 1],
    [0, 3, 2],
  ])("with %i chips and a blind of %i is needed %i times", (chips, blind, loans) => {
    expect(loansNeeded(chips, blind)).toBe(loans);
  });
});

describe("the debt table", () => {
  test("Remorse, however often it falls, takes a seat out of one round, which it spends wandering", () => {
    const table = tableOf([{ debts: 1 }, {}])
      .borrow(0, 2)
      .borrow(0, 2);
    table.play({ type: "scene", seat: 0 }, { type: "scene", seat: 0 });
    expect(table.refusal({ type: "bet", seat: 0, amount: 1 })).toBe("wandering");
    table.round("KS QS 10D 8D");
    expect(table.part(0)?.kind).toBe("wander");
    expect(table.pick("- 8D").close().refusal({ type: "bet", seat: 0, amount: 1 })).toBeNull();
  });

  test("no card is dealt when every seat wanders", () => {
    const table = tableOf([{ debts: 1 }]).borrow(0, 2);
    table.play({ type: "scene", seat: 0 }, { type: "deal" });
    expect(table.game).toMatchObject({ phase: { name: "narration" }, bank: [], shoe: { length: 52 } });
  });

  test.each([
    [0, 2, 0],
    [1, 3, 0],
    [4, 3, 3],
  ])("the collector, from %i chips and the loan, takes %i and leaves %i, and the debt stays", (chips, taken, left) => {
    const { game } = tableOf([{ chips, debts: 4 }]).borrow(0, 5);
    expect(game).toMatchObject({ loans: [{ taken }], seats: [{ chips: left, debts: 5 }] });
  });

  test("Game over ends the game at once, and bets return to their owners", () => {
    const table = tableOf([{ bet: 4 }, { debts: 5 }]).borrow(1, 6);
    expect(table.game.phase).toMatchObject({ name: "epilogue", ending: { kind: "game-over", seat: 1 } });
    expect(table.game.seats[0]).toMatchObject({ chips: 4, bet: 0 });
    expect(table.record?.loans).toMatchObject([{ seat: 1, event: 6 }]);
  });
});

describe("debt scenes", () => {
  const threeScenes = () =>
    tableOf([{ debts: 3 }, {}, { debts: 3 }])
      .borrow(2, 4)
      .borrow(1, 6)
      .borrow(0, 1)
      .borrow(2, 3);
  const queue = (table: ReturnType<typeof tableOf>) => queuedScenes(table.game).map(({ seat, event }) => [seat, event]);

  test("queue in the order in which they fell, and hold up the deal but not the bets", () => {
    const table = threeScenes();
    expect(queue(table).join(" ")).toBe("2,4 0,1 2,3");
    for (const seat of [0, 1, 2]) table.play({ type: "bet", seat, amount: 1 });
    expect(table.refusal({ type: "scene", seat: 0 })).toBe("noScene");
    for (const seat of [2, 0, 2]) {
      expect(table.refusal({ type: "deal" })).toBe("sceneWaits");
      table.play({ type: "scene", seat });
    }
    expect(table.refusal({ type: "deal" })).toBeNull();
  });

  test("leave the queue when their teller steps away", () => {
    expect(queue(threeScenes().play({ type: "presence", seat: 2, presence: "away" }))).toEqual([[0, 1]]);
  });

  test("may be swapped and swapped back, with no effect on chips or debts", () => {
    const table = threeScenes();
    const { seats } = table.game;
    expect(table.refusal({ type: "swap", seat: 0, prompt: "scene" })).toBe("nothingToSwap");
    table.play({ type: "swap", seat: 2, prompt: "scene" }, { type: "swap", seat: 1, prompt: "source" });
    expect(table.game.loans.map((loan) => `${loan.source} ${loan.scene}`)).toEqual([
      "source otherScene",
      "otherSource null",
      "source scene1",
      "source scene3",
    ]);
    expect(table.game.seats).toEqual(seats);
    expect(table.play({ type: "swap", seat: 2, prompt: "scene" }).game.loans[0].scene).toBe("scene4");
  });

  test("after an X-card, the scene that the group names is replaced, and no other prompt", () => {
    const table = threeScenes().drop("scene4");
    expect(table.game.loans.map((loan) => loan.scene)).toEqual(["otherScene", null, "scene1", "scene3"]);
    expect(table.game.loans.map((loan) => loan.source)).toEqual(Array(4).fill("source"));
    expect(table.refusal({ type: "swap", seat: 2, prompt: "scene" })).toBe("nothingToSwap");
  });
});
