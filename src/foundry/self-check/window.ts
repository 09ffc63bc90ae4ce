import type { SelfCheckView } from "../../views/self-check.ts";
import { saveRaw } from "../files.ts";
import { SYSTEM_ID } from "../ids.ts";
import { say } from "../language.ts";
import { inform } from "../notices.ts";
import { start } from "../../window/base/tasks.ts";
import { draw } from "../templates.ts";
import { morph } from "../../window/drawing/morph.ts";
import type { Result } from "./trial.ts";
import { SelfCheck } from "./run.ts";

const ID = "rnvp-self-check";

/** The settings make a new window each time, and the one that began the run may be gone. */
function redraw(): void {
  const window = foundry.applications.instances.get(ID);
  if (window) start(window.render());
}

function view(check: SelfCheck): SelfCheckView {
  const t = say();
  const { running, results } = check;
  const any = (outcome: Result["outcome"]): boolean => results.some((result) => result.outcome === outcome);
  const done = !running && results.length > 0;
  return {
    lang: t.lang,
    running,
    problems: check.problems.all.map(({ id, text, data }) => ({ id, text, kept: data !== undefined })),
    rows: results.map(({ step, outcome }) => ({
      step,
      outcome,
      name: t(`SelfCheck.Step.${step}`),
      word: t(`SelfCheck.Outcome.${outcome}`),
    })),
    verdict: running ? t("SelfCheck.Running") : done && t(any("failed") ? "SelfCheck.Failed" : "SelfCheck.Passed"),
    alone: done && any("untried"),
    report: done && check.report,
  };
}

/** Foundry makes the window itself, so the class is given what it needs. There is no self-check before `ready`. */
export function registerSelfCheck(selfCheck: () => SelfCheck | undefined): void {
  const run = async (): Promise<void> => selfCheck()?.run(redraw);

  async function copy(): Promise<void> {
    await game.clipboard.copyPlainText(selfCheck()?.report ?? "");
    inform(say()("SelfCheck.Copied"));
  }

  function download(_event: PointerEvent, button: HTMLElement): void {
    const problem = selfCheck()?.problems.all.find(({ id }) => id === button.dataset.problem);
    if (problem?.data) saveRaw(problem.id, problem.data());
  }

  class RienNeVaPlusSelfCheck extends foundry.applications.api.ApplicationV2 {
    static override DEFAULT_OPTIONS = {
      id: ID,
      classes: ["rnvp-window"],
      position: { width: 560, height: 660 },
      window: { title: "RNVP.SelfCheck.Name", resizable: true },
      actions: { run, copy, download },
    };

    protected override async _renderHTML(): Promise<string> {
      const check = selfCheck();
      return check ? draw("self-check", view(check)) : "";
    }

    protected override _replaceHTML(html: string, content: HTMLElement): void {
      morph(content, html);
    }
  }

  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "RNVP.SelfCheck.Name",
    label: "RNVP.SelfCheck.Label",
    hint: "RNVP.SelfCheck.Hint",
    icon: "fa-solid fa-stethoscope",
    type: RienNeVaPlusSelfCheck,
    restricted: true,
  });
}
