import { at } from "../../../engine/cards.ts";
import { LOAN_CHIPS, gameOverChance } from "../../../engine/debt.ts";
import { seatAt } from "../../../engine/state.ts";
import { type Button, commandButton, offered } from "../../common/buttons.ts";
import { nameOf } from "../../common/labels.ts";
import { questionOf } from "../../common/prompts.ts";
import { percent } from "../../common/say.ts";
import type { Screen } from "../../common/screen.ts";
import { type Stack, stackOf } from "./pieces.ts";

interface LoanView {
  dice: number[];
  text: string;
  result: string;
  question: string;
  buttons: Button[];
}

export interface BettingView {
  /** The blind went up during the last hand. */
  risen: { stack: Stack; title: string; text: string } | null;
  /** Each borrower's latest loan, the newest first. */
  loans: LoanView[];
  /** Once the bet is placed, since it then leaves the dock. */
  borrow: Button | null;
}

export function borrowButton(screen: Screen, seat: number): Button {
  const { t, game } = screen;
  const detail = t("Dock.BorrowTerms", { chance: percent(t, gameOverChance(seatAt(game, seat).debts)) });
  return commandButton(screen, "borrow", t("Dock.Borrow"), { type: "borrow", seat }, { detail });
}

export const swapLoanButton = (screen: Screen, seat: number, prompt: "scene" | "source"): Button[] =>
  seat === screen.seat
    ? offered(screen, `swap-${prompt}-${seat}`, screen.t("Talk.Swap"), { type: "swap", seat, prompt }, { look: "link" })
    : [];

function loanView(screen: Screen, seat: number): LoanView {
  const { t, game, story } = screen;
  const own = game.loans.filter((loan) => loan.seat === seat);
  const { dice, event, source } = at(own, own.length - 1);
  const prompt = story.prompt(source);
  return {
    dice,
    text: t("Scene.Returns", { name: nameOf(story, seat), n: LOAN_CHIPS * own.length }),
    result: event === null ? t("Scene.None") : "",
    question: prompt ? questionOf(t, prompt) : "",
    buttons: swapLoanButton(screen, seat, "source"),
  };
}

/** A question that several borrowers share stands with the first of them alone. */
const askedOnce = (loan: LoanView, place: number, all: LoanView[]): LoanView =>
  all.findIndex(({ question }) => question === loan.question) === place ? loan : { ...loan, question: "" };

export function bettingView(screen: Screen): BettingView {
  const { t, game, story, seat } = screen;
  // A round is recorded with the blind that it ended on.
  const risen = game.blind > (story.rounds.at(-2)?.blind ?? 1) && game.loans.length === 0;
  return {
    risen: risen
      ? {
          stack: stackOf("chips", game.blind),
          title: t("Stage.BlindRises"),
          text: t("Stage.BlindNow", { n: game.blind }),
        }
      : null,
    loans: [...new Set(game.loans.map((loan) => loan.seat).reverse())]
      .map((borrower) => loanView(screen, borrower))
      .map(askedOnce),
    borrow: seat !== null && seatAt(game, seat).bet > 0 ? { ...borrowButton(screen, seat), look: "link" } : null,
  };
}
