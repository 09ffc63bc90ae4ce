import { awaited, holdsUp, turnOf } from "../../engine/turns.ts";
import { type Save, isUnderWay, seatsOf } from "../../table/save/save.ts";

/** Whether the game is waiting for one of this user's seats, or for them as the Croupier. */
export function isMyMove(save: Save, user: string): boolean {
  const { head } = save;
  const { game, croupier } = head;
  const mine = seatsOf(save, user);
  if (head.stop || !isUnderWay(head)) return false;
  return mine.some((seat) => holdsUp(game, seat) || (seat === croupier && awaited(game).length === 0));
}

/** Names the turn of whichever of their seats has one. */
export function myTurn(save: Save, user: string): string | null {
  const { head } = save;
  const seat = seatsOf(save, user).find((one) => turnOf(head.game, one));
  return seat === undefined ? null : [seat, turnOf(head.game, seat)].join();
}
