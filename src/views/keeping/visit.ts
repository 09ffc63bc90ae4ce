import * as v from "valibot";
import { whole } from "../../engine/schema.ts";
import type { Story, Telling } from "../../story/gate.ts";
import type { Head } from "../../table/save/save.ts";
import type { Panel } from "../common/local.ts";

/** With no move for this many minutes, a game is being resumed. */
const BETWEEN_SITTINGS = 180;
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
  movedAt: whole,
});
export type Visit = v.InferOutput<typeof visit>;

const minutes = (milliseconds: number): number => Math.floor(milliseconds / 60_000);
const isMade = ({ status }: Telling): boolean => status === "told";
/** A new answer makes a telling news again. */
const markOf = ({ id, writing }: Telling): string => id + "+".repeat(writing?.answers.length ?? 0);

export function nextVisit({ gameId, game, movedAt }: Head, story: Story, now: number): Visit {
  const told = story.inRound(game.round).filter(isMade);
  return { gameId, round: game.round, told: told.map(markOf), at: minutes(now), movedAt };
}

/** What was told since that visit, in order. */
export function missedSince(story: Story, { round, told }: Pick<Visit, "round" | "told">): Telling[] {
  const first = Math.max(round, story.game.round - MOST_ROUNDS);
  return Array.from({ length: Math.max(0, story.game.round - first + 1) }, (_, index) => story.inRound(first + index))
    .flat()
    .filter((one) => isMade(one) && !told.includes(markOf(one)) && (one.kind !== "loan" || one.note !== ""));
}

/** "Previously", if the game has slept for hours or this browser has missed something. A reload does not bring it again. */
export function welcomeBack(head: Head, story: Story, last: Visit | null, now: number): Panel | null {
  const own = last?.gameId === head.gameId ? last : null;
  const away = minutes(now) - (own?.at ?? 0);
  const slept =
    head.movedAt > 0 && minutes(now) - head.movedAt >= BETWEEN_SITTINGS && head.game.phase.name !== "closing";
  const resumed = slept && head.game.round > 0 && (own?.movedAt !== head.movedAt || away >= BETWEEN_SITTINGS);
  const missed = own !== null && away >= A_WHILE && missedSince(story, own).length > 0;
  return resumed || missed ? { name: "previously", ...(own && { since: { round: own.round, told: own.told } }) } : null;
}
