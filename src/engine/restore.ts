import { tidy } from "./flow.ts";
import { beforeFirstDeal } from "./legal.ts";
import { fullShoe } from "./cards.ts";
import { type Game, type Seat, copy, hasEntered, newSeat } from "./state.ts";
import { talkOf } from "./talk.ts";

function restoreSeat(earlier: Seat | undefined, now: Seat): Seat {
  const { presence, character } = now;
  if (earlier && hasEntered(earlier)) return { ...earlier, presence, character };
  return { ...newSeat(), presence, character, stage: now.stage === "making" ? "making" : "ready" };
}

/**
 * The game as it was before a move. What is not a move stays as it is now: who is at the table, their characters,
 * the options, and all that the group set aside for its safety.
 */
export function restore(earlier: Game, now: Game): Game {
  const game = copy(earlier);
  game.seats = now.seats.map((seat, index) => restoreSeat(game.seats[index], seat));
  game.ruledOut = copy(now.ruledOut);
  game.options = { ...now.options };
  if (beforeFirstDeal(game)) game.shoe = fullShoe(game.options.decks);
  if (game.round === now.round) {
    game.loans.forEach((loan, index) => (loan.swapped = now.loans[index]?.swapped ?? loan.swapped));
    for (const part of talkOf(game)?.parts ?? []) {
      const twin = talkOf(now)?.parts.find((other) => other.seat === part.seat && other.kind === part.kind);
      if (twin && part.kind !== "theme") part.swaps = twin.swaps;
    }
  }
  tidy(game);
  return game;
}
