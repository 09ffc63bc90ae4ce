import { expect, it } from "vitest";
import { planOf } from "../../src/views/table/frame/clock.ts";
import { betting, controls, nextRound } from "../story/support.ts";
import { draw } from "./screens.ts";
import { seenBy } from "./together.ts";

const START = 30_000_000;

/** Five players, whose rounds began at these minutes. */
function table(endsAt: number, ...starts: number[]) {
  const game = betting(5).play({ type: "endTime", at: START + endsAt });
  game.edit((head) => (head.pace = starts.map((minute) => (START + minute) * 60)));
  return (minute: number, place = 0) => seenBy(game, place, {}, {}, { now: (START + minute) * 60_000 });
}

it("counts the rounds that leave time for the epilogues, at the table's own pace", () => {
  // Fifteen minutes are kept for the end.
  expect(planOf(table(120, 0, 10, 20, 30)(30))).toEqual({
    rounds: 7,
    minutesARound: 10,
    measured: true,
    lastCall: START + 90,
  });
  expect(planOf(table(120, 0)(0))).toMatchObject({ rounds: 15, minutesARound: 7, measured: false });
});

it("takes no break for the table's pace, and counts a round that runs over", () => {
  expect(planOf(table(120, 0, 10, 50, 60)(60))).toMatchObject({ rounds: 4, minutesARound: 10 });
  expect(planOf(table(120, 0, 10, 20, 30)(90))?.rounds).toBe(2);
});

it("advises the Croupier alone, and changes no rule", () => {
  const at = table(50, 0, 10, 20);
  expect(controls(draw(at(21)))["call-last-round"]).toEqual({ type: "lastRound", on: true });
  expect(at(21).game.lastRound).toBe(false);
  expect(draw(at(21, 1))).toBe(draw({ ...at(21, 1), head: { ...at(21).head, endsAt: undefined } }));
  expect(draw(table(120, 0, 10)(10))).toContain("about 9 rounds left");
});

it("times each round once, whatever is undone, and forgets the time with its game", () => {
  const game = betting().play({ type: "endTime", at: START }).until("narration");
  nextRound(nextRound(game).play({ type: "undo" }));
  expect(game.save.head.pace).toHaveLength(2);
  expect(game.play({ type: "restart" }).save.head.endsAt).toBeUndefined();
});
