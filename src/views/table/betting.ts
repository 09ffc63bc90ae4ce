import { at } from "../../engine/cards.ts";
import { LOAN_CHIPS, REMORSE, gameOverChance, queuedScenes } from "../../engine/debt.ts";
import { type Loan, seatAt, seatsWhere } from "../../engine/state.ts";
import { speechId } from "../../table/speech.ts";
import { type Button, commandButton, offered } from "../common/buttons.ts";
import { nameOf, sceneOf } from "../common/labels.ts";
import type { Prompt, PromptLine } from "./prompt.ts";
import { type View, count, dotted, percent } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";
import { earlierTelling, speechesNow } from "../speeches.ts";
import { introduction } from "./talk.ts";
import { namesOf } from "./status.ts";

const sourceQuestion = ({ t }: Screen, loan: Loan): string =>
  t(loan.swapped.includes("source") ? "Scene.OtherSource" : "Scene.Source");

function swapButton(screen: Screen, seat: number, prompt: "scene" | "source"): Button[] {
  if (seat !== screen.seat) return [];
  return offered(
    screen,
    `swap-${prompt}-${seat}`,
    screen.t("Talk.Swap"),
    { type: "swap", seat, prompt },
    { look: "quiet" },
  );
}

function recall(screen: Screen, loan: Loan): PromptLine[] {
  const { t, game, evening } = screen;
  const id = speechId({ round: game.round, seat: loan.seat, what: `scene${game.loans.indexOf(loan)}` });
  const speech = speechesNow(game).find((other) => other.id === id);
  const earlier = speech && earlierTelling(evening, speech);
  if (!earlier) return [];
  return [
    {
      style: "recall",
      label: t("Scene.Again", { n: earlier.round }),
      quote: evening.notes[earlier.id],
      text: t("Scene.Worse"),
    },
  ];
}

function scenePrompt(screen: Screen, scenes: Loan[]): Prompt | null {
  const { t, game, evening } = screen;
  const [loan, ...later] = scenes;
  if (!loan?.event) return null;
  const { seat } = loan;
  const swapped = loan.swapped.includes("scene");
  const { title, text } = sceneOf(t, evening.words, loan.event, swapped);
  const effect = loan.taken > 0 ? count(t, "Scene.Taken", loan.taken) : loan.event === REMORSE ? t("Scene.Out") : "";
  const queue =
    later.length > 0 &&
    t("Scene.Queue", {
      names: namesOf(
        screen,
        later.map((other) => other.seat),
      ),
    });
  return {
    key: `scene-${game.loans.indexOf(loan)}`,
    tone: "debt",
    eyebrow: dotted(nameOf(evening, seat), count(t, "Scene.Roll", loan.debts, { die: loan.event }), queue),
    title,
    lines: [
      { style: "question", text },
      ...recall(screen, loan),
      ...(effect ? [{ style: "text" as const, text: effect }] : []),
    ],
    buttons: [
      ...swapButton(screen, seat, "scene"),
      ...offered(
        screen,
        "scene",
        t(seat === screen.seat ? "Dock.Spoken" : "Scene.Told"),
        { type: "scene", seat },
        { look: "primary" },
      ),
    ],
  };
}

function newcomerPrompt(screen: Screen): Prompt | null {
  const { t, game } = screen;
  const [seat] = seatsWhere(game, (one) => one.stage === "entering" && one.presence === "here");
  if (seat === undefined) return null;
  return {
    key: `newcomer-${seat}`,
    eyebrow: t("Talk.Newcomer"),
    ...introduction(screen, seat, 0),
    buttons: offered(screen, "introduced", t(seat === screen.seat ? "Dock.Spoken" : "Talk.MoveOn"), {
      type: "spoken",
      seat,
    }),
  };
}

export function borrowButton(screen: Screen, seat: number): Button {
  const { t, game } = screen;
  const detail = t("Dock.BorrowTerms", { chance: percent(t, gameOverChance(seatAt(game, seat).debts)) });
  return commandButton(screen, "borrow", t("Dock.Borrow"), { type: "borrow", seat }, { detail });
}

export function bettingView(screen: Screen): View {
  const { t, game, evening } = screen;
  // Each borrower's latest loan, the newest first.
  const borrowers = [...new Set(game.loans.map((loan) => loan.seat).reverse())];
  return {
    blind: count(t, "Stage.Blind", game.blind),
    prompt: scenePrompt(screen, queuedScenes(game)) ?? newcomerPrompt(screen),
    borrow: screen.seat !== null && seatAt(game, screen.seat).bet > 0 && borrowButton(screen, screen.seat),
    loans: borrowers.map((seat) => {
      const own = game.loans.filter((loan) => loan.seat === seat);
      const loan = at(own, own.length - 1);
      return {
        dice: loan.dice,
        text: t("Scene.Returns", { name: nameOf(evening, seat), n: LOAN_CHIPS * own.length }),
        result: loan.event === null && t("Scene.None", { die: Math.max(...loan.dice) }),
        question: sourceQuestion(screen, loan),
        buttons: swapButton(screen, seat, "source"),
      };
    }),
  };
}
