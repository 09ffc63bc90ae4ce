import { GAME_OVER } from "../../engine/debt.ts";
import type { Game, Loan } from "../../engine/state.ts";
import type { Save } from "../../table/save/save.ts";
import type { Bulletin, Veil } from "./chat.ts";

/** One screen's picture of the table, as far as the chat must follow it. */
export interface Showing {
  save: Save;
  stopped: boolean;
  /** While the Bank's cards are being turned: how many show. */
  bankShown: number | null;
  /** While dice roll on the screen: the save from before the loan. */
  held: Save | null;
}

/** Game over is told as an epilogue, so that is where its prompt is changed. */
const swappedEpilogues = ({ phase }: Game): number[] =>
  "ending" in phase ? phase.talk.parts.filter(({ swaps }) => swaps > 0).map(({ seat }) => seat) : [];

const isSwapped = (game: Game, loan: Loan | undefined): boolean =>
  loan !== undefined &&
  (loan.swapped.includes("scene") || (loan.event === GAME_OVER && swappedEpilogues(game).includes(loan.seat)));

/** Changes whenever the veil over some message may have. */
export function veilState({ save, stopped, bankShown, held }: Showing): string {
  const { game } = save.head;
  const swapped = game.loans.filter((loan) => isSwapped(game, loan)).length;
  return [stopped, game.ruledOut.themes, swapped, bankShown, held !== null].join();
}

export function veilOver({ gameId, news }: Bulletin, { save, stopped, bankShown, held }: Showing): Veil {
  const { game } = save.head;
  const thisGame = gameId === save.head.gameId;
  const thisRound = thisGame && "round" in news && news.round === game.round;
  const loans = news.kind === "loan" && thisGame ? (save.story.rounds[news.round - 1] ?? game).loans : [];
  return {
    stopped,
    ruledOut: game.ruledOut.themes,
    sceneSwapped: news.kind === "loan" && isSwapped(game, loans[news.index]),
    bankShown: thisRound && news.kind === "settled" ? bankShown : null,
    diceRolling:
      held !== null &&
      thisGame &&
      (news.kind === "ended" || (thisRound && news.kind === "loan" && news.index >= held.head.game.loans.length)),
  };
}
