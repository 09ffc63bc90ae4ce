import { at } from "../../engine/cards.ts";
import { LOAN_CHIPS, REMORSE, gameOverChance, queuedScenes } from "../../engine/debt.ts";
import { type Loan, seatAt } from "../../engine/state.ts";
import type { Telling } from "../../story/gate.ts";
import { type Button, commandButton, offered } from "../common/buttons.ts";
import { nameOf } from "../common/labels.ts";
import { questionOf, titleOf } from "../common/prompts.ts";
import type { Prompt, PromptLine } from "./prompt.ts";
import { type View, count, dotted, percent } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";

import { introduction } from "./talk.ts";
import { namesOf } from "./status.ts";

function sourceQuestion({ t, story }: Screen, loan: Loan): string {
  const prompt = story.prompt(loan.source);
  return prompt ? questionOf(t, prompt) : "";
}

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

function recall({ t, story }: Screen, scene: Telling): PromptLine[] {
  const earlier = story.earlier(scene);
  if (!earlier) return [];
  return [
    {
      style: "recall",
      label: t("Scene.Again", { n: earlier.round }),
      quote: earlier.note,
      text: t("Scene.Worse"),
    },
  ];
}

function scenePrompt(screen: Screen, scenes: Loan[]): Prompt | null {
  const { t, game, story } = screen;
  const [loan, ...later] = scenes;
  const scene = story.onStage;
  if (!loan?.event || scene?.kind !== "scene") return null;
  const { seat } = loan;
  const [title, text] = [titleOf(t, scene.prompt), questionOf(t, scene.prompt)];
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
    eyebrow: dotted(nameOf(story, seat), count(t, "Scene.Roll", loan.debts, { die: loan.event }), queue),
    title,
    lines: [
      { style: "question", text },
      ...recall(screen, scene),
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
  const { t, story } = screen;
  const telling = story.onStage;
  if (telling?.kind !== "intro") return null;
  const { seat } = telling;
  return {
    key: `newcomer-${seat}`,
    eyebrow: t("Talk.Newcomer"),
    ...introduction(screen, telling),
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
  const { t, game, story } = screen;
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
        text: t("Scene.Returns", { name: nameOf(story, seat), n: LOAN_CHIPS * own.length }),
        result: loan.event === null && t("Scene.None", { die: Math.max(...loan.dice) }),
        question: sourceQuestion(screen, loan),
        buttons: swapButton(screen, seat, "source"),
      };
    }),
  };
}
