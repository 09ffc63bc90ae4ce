import type { Face } from "./cards.ts";
import { tidy } from "./flow.ts";
import { type Game, MAX_PLAYERS, copy, hasEntered, newSeat, seatAt, seated } from "./state.ts";

/** Where a newcomer would sit: in place of someone who left without so much as a card, else after the others. */
export function freeSeat(game: Game): number | null {
  if (seated(game).length >= MAX_PLAYERS) return null;
  const unused = game.seats.findIndex(
    (seat) => seat.presence === "left" && seat.character === null && !hasEntered(seat),
  );
  return unused >= 0 ? unused : game.seats.length;
}

/** Seats someone at `index` with a new character. Without one, they come back to their own as it was. */
export function takeSeat(before: Game, index: number, character?: Face | null): Game {
  const game = copy(before);
  if (character === undefined) seatAt(game, index).presence = "here";
  else game.seats[index] = { ...newSeat(), character };
  tidy(game);
  return game;
}
