import { start } from "../../window/base/tasks.ts";
import { type BenchIds, type BenchStep, benchAt, makeBench } from "./bench.ts";
import { checkRights } from "./documents.ts";
import { browserFacts, worldFacts } from "./facts.ts";
import { askPlayer } from "./player.ts";
import { checkCleanup, sweep } from "./scratch.ts";
import { checkSender } from "./sender.ts";
import { SHARED_STEPS } from "./steps.ts";
import { type Result, attempt } from "./trial.ts";

export type StepName = keyof typeof SHARED_STEPS | "sender" | "rights" | "player" | "cleanup";

/** The last run, which outlives its window. `player` holds the steps that a player's tab did. */
export const progress = { running: false, results: [] as (Result & { step: StepName })[], player: [] as Result[] };

/** A step that was given up on may yet make a document, after the run has cleaned up. */
function sweepLate(): void {
  if (!progress.running) start(sweep());
}

/** Makes the temporary documents. If that fails, so does each step that needs them, with the reason. */
async function prepare(): Promise<() => BenchIds> {
  let ids: BenchIds | undefined;
  const { details } = await attempt("bench", async () => void (ids = await makeBench()), sweepLate);
  return () => {
    if (!ids) throw new Error(`makeBench: ${details.join()}`);
    return ids;
  };
}

async function throughPlayer(tab: string | undefined): Promise<Result["outcome"]> {
  if (!tab) return "untried";
  const ids = await prepare();
  const made = await attempt("player.bench", () => void ids());
  progress.player = made.outcome === "failed" ? [made] : await askPlayer(tab, ids());
  return progress.player.some(({ outcome }) => outcome === "failed") ? "failed" : "passed";
}

export async function runSelfCheck(changed: () => void): Promise<void> {
  if (progress.running) return;
  Object.assign(progress, { running: true, results: [], player: [] });
  changed();
  const ids = await prepare();
  const run = async (step: StepName, check: BenchStep): Promise<void> => {
    progress.results.push({ ...(await attempt(step, (trial) => check(trial, () => benchAt(ids())), sweepLate)), step });
    changed();
  };
  let tab: string | undefined;
  await run("sender", async (trial) => void (tab = await checkSender(trial)));
  await run("rights", checkRights);
  // Object.entries forgets the type of the keys.
  for (const [step, check] of Object.entries(SHARED_STEPS)) await run(step as StepName, check);
  progress.results.push({ step: "player", outcome: await throughPlayer(tab), details: [] });
  await run("cleanup", checkCleanup);
  progress.running = false;
  changed();
}

/** The same in every language, for whoever reads the bug report. */
export const reportOf = ({ results, player }: typeof progress): string =>
  [
    ...worldFacts(),
    ...browserFacts(),
    ...[...results, ...player].map(({ step, outcome, details }) => [`${step}: ${outcome}`, ...details].join(" | ")),
  ].join("\n");
