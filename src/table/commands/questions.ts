import { withAngles } from "../../story/angles.ts";
import { strikes } from "../../story/evening.ts";
import { metAfter } from "../../story/met.ts";
import { openRound } from "../../story/tellings.ts";
import { KEYS } from "../save/keys.ts";
import type { Change } from "./change.ts";

/**
 * Whatever the command, everyone who is to speak has a question after it. What a game has asked is read from its
 * rounds while it is at the table, which an undo keeps true, and joins the group's memory as it leaves.
 */
export function keepQuestions(change: Change): void {
  const { head, save } = change;
  if (head.gameId === save.head.gameId) {
    const struck = change.written(KEYS.strikes(head.number), strikes);
    if (struck || head.game !== save.head.game)
      head.game = withAngles(head.game, { ...save.story, strikes: struck ?? save.story.strikes }, save.met);
    return;
  }
  const open = openRound(save.head.game);
  change.set(KEYS.met, metAfter(save.met, open ? [...save.story.rounds, open] : save.story.rounds));
}
