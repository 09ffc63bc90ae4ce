// What the stage holds besides the telling that is being made.
import type { Story, Telling } from "./gate.ts";

/** What was told in the conversation that is going on or has just ended, the latest first. */
export function justTold(story: Story): Telling[] {
  const { phase } = story.game;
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

/** The loans that were taken after this telling of a betting was given. */
export function loansSince({ now }: Story, telling: Telling): Telling[] {
  return now.slice(now.findIndex(({ id }) => id === telling.id) + 1).filter(({ kind }) => kind === "loan");
}

/** Whether every stage shows what is posted on this telling now. */
export function showsPostOn(story: Story, id: string): boolean {
  const { onStage, game } = story;
  const told = justTold(story);
  if (onStage && onStage.kind !== "loan") return [onStage, ...told].some((one) => one.id === id);
  const [last] = told;
  if (!last || (game.phase.name === "betting" && loansSince(story, last).length > 0)) return false;
  return last.id === id || (last.writing !== null && told.some((one) => one.id === id));
}
