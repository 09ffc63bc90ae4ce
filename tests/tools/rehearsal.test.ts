import { expect, it } from "vitest";
import { LongEvening } from "../../tools/bench/long-evening.ts";
import { CAUTIOUS, STEADY, lively } from "../../tools/common/player.ts";
import { Random } from "../../tools/common/random.ts";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";
import { everyPhase } from "../../tools/tour/script.ts";
import { WORDING } from "../../tools/tour/tour.ts";

it.each([
  ["cautious", () => CAUTIOUS],
  ["steady", () => STEADY],
  ["lively", () => lively(new Random(1))],
])("a %s table plays a whole game, the same for the same seed", (_, habits) => {
  const play = (seed: number) => new Rehearsal(someUsers(3), seed).begin().until("closing", habits()).snapshot();
  const first = play(1);
  expect(play(1)).toEqual(first);
  expect(play(2).head.game).not.toEqual(first.head.game);
});

it("says so when a command is refused, or when the game ends short of its goal", () => {
  const game = new Rehearsal(someUsers(2)).begin();
  expect(() => game.play({ type: "deal" })).toThrow("was refused");
  expect(() => game.until("lobby")).toThrow("did not get to lobby");
});

it("plays the benchmark's evening past the end of a game", () => {
  expect(new LongEvening(someUsers(7)).reachModelRound(25).head.game.round).toBe(25);
});

it("plays the tour to its last scene", () => {
  const game = new Rehearsal(someUsers(7));
  expect([...everyPhase(game, WORDING.en)].map(({ name }) => name)).toContain("lie");
  expect(game.game.phase.name).toBe("closing");
});
