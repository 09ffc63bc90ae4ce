import { awaited, holdsUp, turnOf } from "../../engine/turns.ts";
import { type Head, isUnderWay, seatsOf } from "../../table/save/save.ts";

/** Whether the game is waiting for one of this user's seats, or for them as the Croupier. */
export function isMyMove(head: Head, user: string): boolean {
  const { game, croupier } = head;
  const mine = seatsOf(head, user);
  if (head.stop || !isUnderWay(head)) return false;
  return mine.some((seat) => holdsUp(game, seat) || (seat === croupier && awaited(game).length === 0));
}

/** Names the turn of whichever of their seats has one. */
export function myTurn(head: Head, user: string): string | null {
  const seat = seatsOf(head, user).find((one) => turnOf(head.game, one));
  return seat === undefined ? null : [seat, turnOf(head.game, seat)].join();
}
