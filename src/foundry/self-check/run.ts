import { SYSTEM_ID } from "../ids.ts";
import { say } from "../language.ts";
import { report, start } from "../tasks.ts";
import { checkRights, checkStacks, checkTable } from "./documents.ts";
import { checkInterface, checkPacks } from "./install.ts";
import { checkCleanup, sweep } from "./scratch.ts";
import { checkSender } from "./sender.ts";
import { checkChat, checkJournal, checkRolls } from "./text.ts";
import { type Step, type Trial, within } from "./trial.ts";

const STEP_MS = 8000;
const LONGEST_ERROR = 240;

const STEPS = {
  sender: checkSender,
  table: checkTable,
  rights: checkRights,
  stacks: checkStacks,
  rolls: checkRolls,
  chat: checkChat,
  journal: checkJournal,
  packs: checkPacks,
  interface: checkInterface,
  cleanup: checkCleanup,
};

export interface Result {
  step: string;
  outcome: "passed" | "failed" | "untried";
  faults: string[];
}

/** The last run, which outlives its window. */
export const progress = { running: false, results: [] as Result[] };

/** Foundry's errors name users and give addresses. The whole error goes to the console. */
function anonymous(error: unknown): string {
  const names = [...game.users.contents, ...game.actors.contents].map(({ name }) => name);
  const [line = ""] = String(error).split("\n");
  return names
    .sort((a, b) => b.length - a.length)
    .reduce((text, name) => text.replaceAll(name, "…"), line)
    .replace(/\S*[/\\]\S*/g, "…")
    .slice(0, LONGEST_ERROR);
}

async function attempt(step: string, check: Step): Promise<Result> {
  const faults = new Set<string>();
  let unlessFailed: Result["outcome"] = "passed";
  const trial: Trial = {
    expect(label, holds) {
      if (!holds) faults.add(label);
    },
    skip() {
      unlessFailed = "untried";
    },
  };
  const work = Promise.resolve()
    .then(() => check(trial))
    .catch((error: unknown) => {
      report(error);
      faults.add(anonymous(error));
    });
  const ending = await within(STEP_MS, work, "timeout" as const);
  if (ending === "timeout") {
    faults.add(ending);
    // It may yet make a document, after the run has cleaned up.
    start(work.then(() => (progress.running ? undefined : sweep())));
  }
  return { step, outcome: faults.size > 0 ? "failed" : unlessFailed, faults: [...faults] };
}

export async function runSelfCheck(changed: () => void): Promise<void> {
  if (progress.running) return;
  Object.assign(progress, { running: true, results: [] });
  for (const [step, check] of Object.entries(STEPS)) {
    changed();
    progress.results.push(await attempt(step, check));
  }
  progress.running = false;
  changed();
}

/** The same in every language, for whoever reads the bug report. */
export function reportOf(results: Result[]): string {
  const facts = {
    [SYSTEM_ID]: game.system.version,
    foundry: game.version,
    browser: navigator.userAgent,
    language: say().lang,
    modules: game.modules.filter(({ active }) => active).length,
    users: game.users.filter(({ active }) => active).length,
  };
  return [
    ...Object.entries(facts).map(([name, value]) => `${name}: ${value}`),
    ...results.map(({ step, outcome, faults }) => [`${step}: ${outcome}`, ...faults].join(" | ")),
  ].join("\n");
}
