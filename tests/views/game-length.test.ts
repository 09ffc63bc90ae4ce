import { describe, expect, it } from "vitest";
import { apply } from "../../src/engine/apply.ts";
import type { Chance } from "../../src/engine/chance.ts";
import { lowTotal, total } from "../../src/engine/hand.ts";
import type { Move } from "../../src/engine/moves.ts";
import { DEFAULT_OPTIONS, type Game, newGame, newSeat } from "../../src/engine/state.ts";
import { gameLength } from "../../src/views/table/setup/options.ts";
import { seededChance } from "../../tools/common/random.ts";
import { onwardMove } from "../engine/walk.ts";

const PLAYERS = [3, 4, 5, 6, 7];
const DECKS = [1, 2, 3];

/** Everyone bets the blind, and draws as a careful player would against the Bank's card. Nobody talks. */
function sensibleMove(game: Game): Move {
  const { phase } = game;
  if (phase.name === "narration") {
    const waiting = phase.talk.parts.find(({ status }) => status === "waiting");
    return waiting ? { type: "pass", seat: waiting.seat } : { type: "close" };
  }
  if (phase.name !== "playing") return onwardMove(game)!;
  const { hand } = game.seats[phase.turn]!;
  const enough = total(hand) > lowTotal(hand) ? 18 : total(game.bank) < 7 ? 12 : 17;
  return { type: total(hand) < enough ? "hit" : "stand", seat: phase.turn };
}

function roundsPlayed(players: number, decks: 1 | 2 | 3, chance: Chance) {
  const seats = Array.from({ length: players }, () => ({ ...newSeat(), stage: "playing" as const }));
  let game: Game = { ...newGame({ ...DEFAULT_OPTIONS, decks }), round: 1, phase: { name: "betting" }, seats };
  while (game.phase.name !== "epilogue") {
    const result = apply(game, sensibleMove(game), chance);
    if ("refusal" in result) throw new Error(result.refusal);
    game = result.game;
  }
  return game.round;
}

describe("the likely length of a game", () => {
  it.each([
    [3, 1],
    [4, 2],
    [7, 3],
  ] as const)("is what the engine gives for %i players and %i decks", (players, decks) => {
    const chance = seededChance(players);
    const games = Array.from({ length: 60 }, () => roundsPlayed(players, decks, chance)).sort((a, b) => a - b);
    const { low, usual, high } = gameLength(players, decks);
    expect(Math.abs(games[30]! - usual)).toBeLessThanOrEqual(2);
    expect(games.filter((rounds) => rounds >= low && rounds <= high).length).toBeGreaterThanOrEqual(42);
  });

  it("has more rounds with more decks, and fewer with more players", () => {
    for (const players of PLAYERS) {
      for (const decks of DECKS) {
        const { low, usual, high } = gameLength(players, decks);
        expect(low < usual && usual < high).toBe(true);
        if (decks > 1) expect(usual).toBeGreaterThan(gameLength(players, decks - 1).usual);
        if (players > 3) expect(usual).toBeLessThan(gameLength(players - 1, decks).usual);
      }
    }
  });

  it("allows a minute a telling and two a hand, to the nearest quarter of an hour", () => {
    expect(gameLength(3, 1)).toEqual({ low: 11, usual: 15, high: 19, minutes: 75 });
    expect(gameLength(4, 2)).toEqual({ low: 15, usual: 20, high: 25, minutes: 120 });
    expect(gameLength(7, 3)).toEqual({ low: 13, usual: 17, high: 21, minutes: 150 });
  });

  it("is that of three players for a smaller table", () => {
    for (const seats of [0, 1, 2]) expect(gameLength(seats, 2)).toEqual(gameLength(3, 2));
  });
});
