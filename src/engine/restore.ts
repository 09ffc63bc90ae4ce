import { tidy } from "./flow.ts";
import { beforeFirstDeal } from "./legal.ts";
import { fullShoe } from "./cards.ts";
import { type Game, type Seat, copy, hasEntered, newSeat } from "./state.ts";

function restoreSeat(earlier: Seat | undefined, now: Seat): Seat {
  const { presence, character } = now;
  if (earlier && hasEntered(earlier)) return { ...earlier, presence, character };
  return { ...newSeat(), presence, character, stage: now.stage === "making" ? "making" : "ready" };
}

/**
 * The game as it was before a move. What is not a move stays as it is now: who is at the table, their characters,
 * the options, and all that the group set aside for its safety. Only a seat that the move `skipped` comes back.
 */
export function restore(earlier: Game, now: Game, skipped: number | null = null): Game {
  const game = copy(earlier);
  game.seats = now.seats.map((seat, index) => restoreSeat(game.seats[index], seat));
  const back = game.seats[skipped ?? -1];
  if (back?.presence === "away") back.presence = "here";
  game.ruledOut = copy(now.ruledOut);
  game.options = { ...now.options };
  if (beforeFirstDeal(game)) game.shoe = fullShoe(game.options.decks);
  tidy(game);
  return game;
}
