import { at } from "../../../engine/cards.ts";
import { LOAN_CHIPS, gameOverChance } from "../../../engine/debt.ts";
import { FORTUNE, seatAt } from "../../../engine/state.ts";
import { type Button, commandButton, offered } from "../../common/buttons.ts";
import { nameOf } from "../../common/labels.ts";
import { questionOf } from "../../common/prompts.ts";
import { percent } from "../../common/say.ts";
import type { Screen } from "../../common/screen.ts";
import { type Stack, stackOf } from "./pieces.ts";
import { signed } from "../../guests/guests.ts";
import { type CreditorField, creditorField } from "../../writing/creditor.ts";

interface LoanView {
  dice: number[];
  text: string;
  result: string;
  question: string;
  buttons: Button[];
}

export interface BettingView {
  goal: string;
  /** The blind went up during the last hand. */
  risen: { stack: Stack; title: string; text: string } | null;
  /** Each borrower's latest loan, the newest first. */
  loans: LoanView[];
  /** For the last of this screen's seats to have borrowed. */
  creditor: CreditorField | null;
  /** Once the bet is placed, since it then leaves the dock. */
  borrow: Button | null;
}

/** What these loans risk, if anything, in the words of a button or of a sentence. */
export function riskOf({ t, game, head }: Screen, place: "Dock" | "Status", seat: number, loans = 1): string[] {
  const { debts } = seatAt(game, seat);
  const chance = gameOverChance(debts, loans, head.queued.dice);
  if (chance === 0) return [];
  // Only a die that is known makes it certain, so no rounding may say so.
  return [chance === 1 ? t(`${place}.Certain`) : t(`${place}.Risk`, { chance: percent(t, Math.min(chance, 0.99)) })];
}

/** During the last hand. A round is recorded with the blind that it ended on. */
export const blindHasRisen = ({ game, story }: Screen): boolean => game.blind > (story.rounds.at(-2)?.blind ?? 1);

export function borrowButton(screen: Screen, seat: number): Button {
  const { t } = screen;
  const detail = [t("Dock.BorrowTerms"), ...riskOf(screen, "Dock", seat)].join("\n");
  return commandButton(screen, "borrow", t("Dock.Borrow"), { type: "borrow", seat }, { detail });
}

export const swapLoanButton = (screen: Screen, seat: number, prompt: "scene" | "source"): Button[] =>
  seat === screen.seat || screen.mySeats.includes(seat)
    ? offered(screen, `swap-${prompt}-${seat}`, screen.t("Talk.Swap"), { type: "swap", seat, prompt }, { look: "link" })
    : [];

function loanView(screen: Screen, seat: number): LoanView {
  const { t, game, story } = screen;
  const own = game.loans.filter((loan) => loan.seat === seat);
  const { dice, event, source } = at(own, own.length - 1);
  const prompt = story.prompt(source);
  const taken = own.reduce((sum, loan) => sum + loan.taken, 0);
  const values = { name: nameOf(story, seat), n: LOAN_CHIPS * own.length, taken };
  return {
    dice,
    text: t(taken > 0 ? "Scene.Collected" : "Scene.Returns", values),
    result: event === null && taken === 0 ? t("Scene.None") : "",
    question: prompt ? questionOf(t, prompt) : "",
    buttons: swapLoanButton(screen, seat, "source"),
  };
}

/** A question that several borrowers share stands with the first of them alone. */
const askedOnce = (loan: LoanView, place: number, all: LoanView[]): LoanView =>
  all.findIndex(({ question }) => question === loan.question) === place ? loan : { ...loan, question: "" };

export function bettingView(screen: Screen): BettingView {
  const { t, game, seat } = screen;
  const borrower = game.loans.findLast((loan) => screen.mySeats.includes(loan.seat))?.seat;
  const risen = blindHasRisen(screen) && game.loans.length === 0;
  return {
    goal: t(game.playedOn ? "Stage.GoalPassed" : "Stage.Goal", { n: FORTUNE }),
    risen: risen
      ? {
          stack: stackOf("chips", game.blind),
          title: t("Stage.BlindRises"),
          text: t("Stage.BlindNow", { n: game.blind }),
        }
      : null,
    loans: [...new Set(game.loans.map((loan) => loan.seat).reverse())]
      .map((one) => loanView(screen, one))
      .map(askedOnce),
    creditor: borrower === undefined ? null : creditorField(screen, borrower),
    borrow:
      seat !== null && seatAt(game, seat).bet > 0
        ? signed<Button>(screen, { ...borrowButton(screen, seat), look: "link" })
        : null,
  };
}
