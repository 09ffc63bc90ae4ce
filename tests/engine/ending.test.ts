import { describe, expect, test } from "vitest";
import { epilogueOf } from "../../src/engine/epilogue.ts";
import { endingOf, newSeat } from "../../src/engine/state.ts";
import { tableOf } from "./table.ts";

const ALL_WIN = "KS QS KH QH KC QC 10D 8D";
const afterWinning = (...chips: number[]) =>
  tableOf(
    chips.map((count) => ({ chips: count })),
    { decks: 2 },
  )
    .round(ALL_WIN)
    .pick("8D 8D 8D");

describe("a fortune", () => {
  test("of 18 chips ends the game once the round is told", () => {
    const table = afterWinning(4, 17, 4);
    expect(table.phase).toBe("narration");
    expect(endingOf(table.close().game)).toEqual({ kind: "fortune", seat: 1 });
    expect(afterWinning(4, 16, 4).close().phase).toBe("betting");
  });

  test("may be borrowed, but a loan ends nothing on the spot", () => {
    const table = tableOf([{ chips: 17 }]).borrow(0, 6);
    expect(table.phase).toBe("betting");
    expect(endingOf(table.round("2S 3S 10D 8D").pick("8D").close().game)).toEqual({ kind: "fortune", seat: 0 });
  });

  test("ends nothing any more once the group plays on", () => {
    const table = afterWinning(4, 17, 4).close().play({ type: "playOn" });
    table.round(ALL_WIN).pick("8D 8D 8D").close();
    expect(table.game).toMatchObject({ phase: { name: "betting" }, round: 3, playedOn: true });
  });

  test("is the only ending that the group can play on from", () => {
    expect(
      tableOf([{ debts: 5 }])
        .borrow(0, 6)
        .refusal({ type: "playOn" }),
    ).toBe("wrongPhase");
    expect(tableOf(1).play({ type: "end" }).refusal({ type: "playOn" })).toBe("wrongPhase");
  });
});

describe("the Croupier", () => {
  test("can call a last round, and take the call back", () => {
    const called = () => afterWinning(4, 4, 4).play({ type: "lastRound", on: true });
    expect(endingOf(called().close().game)).toEqual({ kind: "called", seat: null });
    expect(called().play({ type: "lastRound", on: false }).close().phase).toBe("betting");
  });

  test("can go to the epilogues in the middle of a hand, which costs nobody their bet", () => {
    const table = tableOf([{ bet: 4 }])
      .deal("2S 3S 4S")
      .play({ type: "end" });
    expect(table.game).toMatchObject({ phase: { name: "epilogue" }, seats: [{ chips: 4, bet: 0, hand: [] }] });
  });
});

describe("the epilogues", () => {
  test("start with the richest fortune, go round the table, and lead to the closing questions", () => {
    const table = afterWinning(17, 20, 4).close();
    expect(table.talkThrough()).toEqual([1, 2, 0]);
    expect(table.phase).toBe("closing");
  });

  test("start with whoever was taken away, even beside a fortune", () => {
    const table = tableOf([{ chips: 18 }, {}, { chips: 16, debts: 5 }]).borrow(2, 6);
    const ending = endingOf(table.game)!;
    const fates = table.game.seats.map((seat, index) => epilogueOf(seat, index, ending).fate);
    expect(fates).toEqual(["fortune", "onward", "game-over"]);
    expect(table.talkThrough()).toEqual([2, 0, 1]);
  });

  test("wait for nobody who is away, has left or never played", () => {
    const table = tableOf([{ presence: "away" }, {}, { presence: "left" }, { stage: "making" }, {}]);
    expect(table.play({ type: "end" }).talkThrough()).toEqual([1, 4]);
  });

  const guide = (chips: number, debts: number) =>
    epilogueOf({ ...newSeat(), chips, debts }, 0, { kind: "called", seat: null });

  test.each([
    [0, 1, "broke"],
    [2, 6, "scraping"],
    [7, 11, "modest"],
    [12, 17, "comfortable"],
    [18, 99, "fortune"],
  ])("read %i to %i chips as %s", (low, high, band) => {
    expect([guide(low, 0).chips, guide(high, 0).chips]).toEqual([band, band]);
  });

  test.each([
    [0, 0, "none"],
    [1, 4, "personal"],
    [5, 6, "shady"],
    [7, 20, "deadly"],
  ])("read %i to %i debts as %s", (low, high, band) => {
    expect([guide(0, low).debts, guide(0, high).debts]).toEqual([band, band]);
  });
});
