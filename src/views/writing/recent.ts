// What has just been written, and how long it stays on the stage.
import type { Telling } from "../../story/gate.ts";
import { justTold, loansSince } from "../../story/stage.ts";
import type { Screen } from "../common/screen.ts";

/** Names a text with its answers so far, so that one more brings it back to whoever had put it away. */
export const readMark = ({ id, writing }: Telling): string => [id, ...(writing?.answers.keys() ?? [])].join("/");

/** A written telling keeps the stage after its turn, until someone else needs it or its reader moves on. */
export function lingering(screen: Screen): Telling | undefined {
  const { game, story, local, mySeats } = screen;
  const [last] = justTold(story);
  if (!last?.writing || readMark(last) === local.read || (local.display && game.phase.name === "closing"))
    return undefined;
  if (game.phase.name !== "betting") return last;
  // Whoever borrows next must see their dice.
  return loansSince(story, last).some(({ seat }) => mySeats.includes(seat)) ? undefined : last;
}

/** The telling that a seat has yet to make. */
export const dueFrom = ({ story }: Screen, seat: number | null): Telling | undefined =>
  story.now.find((one) => one.seat === seat && one.status === "waiting");
