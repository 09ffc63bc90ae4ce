import type { Question } from "../../engine/state.ts";
import type { Hidden } from "../../story/prompts.ts";
import { type Bulletin, type Save, moveId } from "../../table/save/save.ts";
import type { Pace } from "../common/screen.ts";

/** One screen's picture of the table, as far as the chat must follow it. */
export interface Showing extends Pace {
  save: Save;
  stopped: boolean;
}

/** What has become of a message's news since it was posted. */
export interface ChatState extends Hidden {
  /** The question that its debt scene has now. */
  scene: Question | null;
  undone: boolean;
  /** While this message's Bank is being turned: how many of its cards show. */
  bankShown: number | null;
  diceRolling: boolean;
}

/** Changes whenever the state of some message may have. */
export function chatDigest({ save, stopped, bankShown, held }: Showing): string {
  const { game, undos } = save.head;
  const swapped = game.loans.map(({ scene }, index) => (scene === "otherScene" ? index : ""));
  return JSON.stringify([stopped, game.ruledOut, swapped.join(""), undos, bankShown, held !== null]);
}

export function chatStateOf({ gameId, rev, news }: Bulletin, { save, stopped, bankShown, held }: Showing): ChatState {
  const { game } = save.head;
  const undone = save.undone.includes(moveId(gameId, rev));
  const live = gameId === save.head.gameId && !undone;
  const thisRound = live && "round" in news && news.round === game.round;
  const loan = news.kind === "loan" && live ? (save.story.rounds[news.round - 1] ?? game).loans[news.index] : undefined;
  return {
    stopped,
    ruledOut: game.ruledOut,
    scene: loan?.scene ?? null,
    undone,
    bankShown: thisRound && news.kind === "settled" ? bankShown : null,
    diceRolling:
      held !== null &&
      live &&
      (news.kind === "ended" || (thisRound && news.kind === "loan" && news.index >= held.head.game.loans.length)),
  };
}
