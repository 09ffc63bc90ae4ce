import * as v from "valibot";
import { whole } from "../../engine/schema.ts";
import type { Story, Telling } from "../../story/gate.ts";
import { BETWEEN_SITTINGS, type Head } from "../../table/save/save.ts";
import type { Panel } from "../common/local.ts";

/** Someone who was away for less than this is still in the game. */
const A_WHILE = 30;
/** Further back than this, the chronicle is the place to catch up. */
const MOST_ROUNDS = 10;

/** A browser's last look at the table. Times are in minutes since 1970. */
export const visit = v.object({
  gameId: v.string(),
  round: whole,
  /** The tellings of that round that had been made, each as `markOf` gives it. */
  told: v.array(v.string()),
  at: whole,
});
export type Visit = v.InferOutput<typeof visit>;

const minutes = (milliseconds: number): number => Math.floor(milliseconds / 60_000);
const isMade = ({ status }: Telling): boolean => status === "told";
/** A new answer makes a telling news again. */
const markOf = ({ id, writing }: Telling): string => id + "+".repeat(writing?.answers.length ?? 0);

export function nextVisit({ gameId, game }: Head, story: Story, now: number): Visit {
  const told = story.inRound(game.round).filter(isMade);
  return { gameId, round: game.round, told: told.map(markOf), at: minutes(now) };
}

/** What was told since that visit, in order. */
export function missedSince(story: Story, { round, told }: Pick<Visit, "round" | "told">): Telling[] {
  const first = Math.max(round, story.game.round - MOST_ROUNDS);
  return Array.from({ length: Math.max(0, story.game.round - first + 1) }, (_, index) => story.inRound(first + index))
    .flat()
    .filter((one) => isMade(one) && !told.includes(markOf(one)) && (one.kind !== "loan" || one.note !== ""));
}

/** Whether the time since that visit could call for "Previously". */
export const isLongAgo = (last: Visit, now: number): boolean => minutes(now) - last.at >= A_WHILE;

/** "Previously", for someone who has not seen this game for hours, or has missed something. A reload does not bring it again. */
export function welcomeBack(head: Head, story: Story, last: Visit | null, now: number): Panel | null {
  const underWay = head.game.round > 0 && head.game.phase.name !== "closing";
  if (last?.gameId !== head.gameId) {
    const slept = head.movedAt > 0 && minutes(now) - head.movedAt >= BETWEEN_SITTINGS;
    return underWay && (slept || head.resumed) ? { name: "previously" } : null;
  }
  const resumed = underWay && minutes(now) - last.at >= BETWEEN_SITTINGS;
  const missed = isLongAgo(last, now) && missedSince(story, last).length > 0;
  return resumed || missed ? { name: "previously", since: { round: last.round, told: last.told } } : null;
}
