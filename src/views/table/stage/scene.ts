import { COLLECTOR, REMORSE, queuedScenes } from "../../../engine/debt.ts";
import type { Telling } from "../../../story/gate.ts";
import { offered } from "../../common/buttons.ts";
import { questionOf, titleOf } from "../../common/prompts.ts";
import { count, dotted } from "../../common/say.ts";
import type { Screen } from "../../common/screen.ts";
import { recalled } from "../../writing/gist.ts";
import { swapLoanButton } from "../felt/betting.ts";
import { stackOf } from "../felt/pieces.ts";
import { namesOf } from "../frame/status.ts";
import type { Asking, PromptLine } from "./prompt.ts";
import { creditorOf } from "../../writing/creditor.ts";

/** A debt scene, with the dice that brought it and the debts that they were rolled against. */
export function debtScene(screen: Screen, scene: Telling): Asking {
  const { t, game, story } = screen;
  const { seat, prompt, event } = scene;
  const queue = queuedScenes(game);
  const loan = queue.find((one) => one.seat === seat);
  const later = queue.filter((one) => one !== loan).map((one) => one.seat);
  const earlier = story.earlier(scene);
  const effect = loan?.taken ? count(t, "Scene.Taken", loan.taken) : event === REMORSE ? t("Scene.Out") : "";
  const lines: PromptLine[] = [];
  if (earlier)
    lines.push(
      { style: "recall", label: t("Scene.Again", { n: earlier.round }), ...recalled(earlier) },
      { style: "text", text: t("Scene.Worse") },
    );
  if (prompt.key === `scene${COLLECTOR}`)
    lines.push({ style: "text", text: t("Creditor.Sends", { name: creditorOf(t, story, seat) }) });
  if (effect) lines.push({ style: "aside-text", text: effect });
  return {
    tone: "debt",
    eyebrow: dotted(t("Scene.Heading"), later.length > 0 && t("Scene.Queue", { names: namesOf(screen, later) })),
    title: titleOf(t, prompt),
    question: questionOf(t, prompt),
    lines,
    dice: loan?.dice,
    stacks: [stackOf("coins", loan?.debts ?? 0)],
    // Its teller ends it from the dock.
    buttons:
      seat === screen.seat
        ? swapLoanButton(screen, seat, "scene")
        : offered(screen, "scene", t("Scene.Told"), { type: "scene", seat }, { look: "link" }),
  };
}
