import type { Face } from "./cards.ts";
import { tidy } from "./flow.ts";
import { type Game, MAX_PLAYERS, copy, hasEntered, newSeat, seatAt, seated } from "./state.ts";

/** Characters that one game remembers, counting those whose players have left. */
const MAX_SEATS = 21;

/** Where a newcomer would sit: in place of someone who left without ever playing, else after the others. */
export function freeSeat(game: Game): number | null {
  if (seated(game).length >= MAX_PLAYERS) return null;
  const unused = game.seats.findIndex((seat) => seat.presence === "left" && !hasEntered(seat));
  if (unused >= 0) return unused;
  return game.seats.length < MAX_SEATS ? game.seats.length : null;
}

/** Seats someone at `index`, a free seat or their own. One who has played keeps their character, chips and story. */
export function takeSeat(before: Game, index: number, character: Face | null): Game {
  const game = copy(before);
  const seat = game.seats[index];
  if (seat && hasEntered(seat)) seatAt(game, index).presence = "here";
  else game.seats[index] = { ...newSeat(), character };
  tidy(game);
  return game;
}
