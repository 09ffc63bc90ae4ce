// A stop is a break or the X-card. The X-card is about what was on the stage when it went up (ruling 21).
import { compact, uniqBy } from "es-toolkit";
import { Story, type Telling, hasText } from "../../story/gate.ts";
import { justTold } from "../../story/stage.ts";
import { type Save, type UndoSlot, eveningOf } from "./save.ts";

/** The present game's story as the whole table has it, whatever the stop. */
export const tableStory = (save: Save): Story =>
  new Story(eveningOf(save), { ruledOut: save.head.game.ruledOut, stopped: false });

const ENDINGS: UndoSlot["move"][] = ["spoken", "scene", "pass", "close", "advance"];
const ASKINGS: UndoSlot["move"][] = ["pick", "swap", "floor", "borrow"];

const latestMoves = ({ undo }: Save): UndoSlot[] => Object.values(undo).reverse();

/** The telling that has just ended. In a betting, one that was only spoken is soon out of mind. */
function lastTold(save: Save, story: Story): Telling | undefined {
  const [last] = justTold(story);
  const { phase, round } = story.game;
  if (phase.name !== "betting" || last?.writing || last?.kind === "scene") return last;
  const [move] = latestMoves(save);
  if (!move || !ENDINGS.includes(move.move)) return undefined;
  return last ?? story.inRound(round - 1).findLast(({ status, kind }) => status === "told" && kind !== "loan");
}

/** What people have before them, the likeliest to have upset someone first. That is whatever came last. */
function beforeTheTable(save: Save): string[] {
  const story = tableStory(save);
  const asked = story.onStage ?? undefined;
  const told = lastTold(save, story);
  const turn = latestMoves(save).find(
    ({ move, seat }) => ["spoken", "scene"].includes(move) || (ASKINGS.includes(move) && seat === asked?.seat),
  );
  const isNewer = turn !== undefined && ASKINGS.includes(turn.move);
  // A question that only took over from a text, or a loan's that only came back after its scene, has upset nobody yet.
  const mute = asked?.kind === "loan" || (asked && !hasText(asked) && told?.writing);
  const shown = mute && !isNewer ? [told, asked] : [asked, told];
  const post = save.head.latePosts.at(-1);
  const late = post && story.find(post.telling);
  const all = post && post.rev > (turn?.rev ?? 0) ? [late, ...shown] : [...shown, late];
  return uniqBy(compact(all), ({ key }) => key)
    .slice(0, 2)
    .map(({ id }) => id);
}

/** The tellings that the X-card is about, or would be: the likeliest, and at most one other. */
export const stoppedTellings = (save: Save): string[] =>
  (save.head.stop === "x-card" ? save.head.stopAbout : undefined) ?? beforeTheTable(save);

/** Whether going on would put a posted text before the table again. */
export function resumesOnText(save: Save): boolean {
  const story = tableStory(save);
  const { onStage } = story;
  const lie = onStage && story.earlier(onStage);
  const late = save.head.latePosts.map(({ telling }) => story.find(telling));
  return [onStage, lie, ...justTold(story), ...late].some((one) => one?.writing);
}
