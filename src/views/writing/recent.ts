// What has just been written, and how long it stays on the stage.
import type { Telling } from "../../story/gate.ts";
import type { Screen } from "../common/screen.ts";

/** What was told in the conversation that is going on or has just ended, the latest first. */
export function justTold({ game, story }: Screen): Telling[] {
  const { phase } = game;
  const told = story.now.filter(({ status, kind }) => status === "told" && kind !== "loan");
  if ("talk" in phase) {
    const turn = ({ seat }: Telling): number => phase.talk.spoken.lastIndexOf(seat);
    return told.filter(({ kind }) => kind !== "scene").sort((a, b) => turn(b) - turn(a));
  }
  if (phase.name !== "betting") return [];
  const isNew = ({ seat, status }: Telling): boolean =>
    status === "told" && !story.rounds.some(({ seats }) => seats.some((one) => one.seat === seat));
  return [...story.inRound(0).filter(isNew), ...told].reverse();
}

/** A written telling keeps the stage after its turn, until someone else needs it or its reader moves on. */
export function lingering(screen: Screen): Telling | undefined {
  const { game, story, local, mySeats } = screen;
  const [last] = justTold(screen);
  if (!last?.writing || last.id === local.read || (local.display && game.phase.name === "closing")) return undefined;
  if (game.phase.name !== "betting") return last;
  // Whoever borrows next must see their dice.
  const { now } = story;
  const since = now.slice(now.findIndex(({ id }) => id === last.id) + 1);
  return since.some(({ kind, seat }) => kind === "loan" && mySeats.includes(seat)) ? undefined : last;
}

/** The telling that a seat has yet to make. */
export const dueFrom = ({ story }: Screen, seat: number | null): Telling | undefined =>
  story.now.find((one) => one.seat === seat && one.status === "waiting");
