import { once } from "es-toolkit";
import { start } from "../../window/base/tasks.ts";
import { type BenchIds, type BenchStep, benchAt, makeBench } from "./bench.ts";
import { checkRights } from "./documents.ts";
import { browserFacts, worldFacts } from "./facts.ts";
import { askPlayer } from "./player.ts";
import { checkCleanup, hush, sweep } from "./scratch.ts";
import { checkSender } from "./sender.ts";
import { SHARED_STEPS } from "./steps.ts";
import { type Result, attempt } from "./trial.ts";
import { Session } from "../../table/sync/session.ts";
import { Problems } from "../setup/problems.ts";

export type StepName = keyof typeof SHARED_STEPS | "sender" | "rights" | "player" | "cleanup";

/** The last run, which outlives its window. */
export class SelfCheck {
  running = false;
  results: (Result & { step: StepName })[] = [];
  /** The steps that a player's tab did. */
  #player: Result[] = [];
  readonly #hush = once(hush);

  constructor(
    private readonly session: Session,
    readonly problems: Problems,
  ) {}

  /** The same in every language, for whoever reads the bug report. */
  get report(): string {
    const steps = [...this.results, ...this.#player];
    return [
      ...worldFacts(this.session, this.problems.all),
      ...browserFacts(this.session),
      ...steps.map(({ step, outcome, details }) => [`${step}: ${outcome}`, ...details].join(" | ")),
    ].join("\n");
  }

  async run(changed: () => void): Promise<void> {
    if (this.running) return;
    [this.running, this.results, this.#player] = [true, [], []];
    this.#hush();
    changed();
    const ids = await this.#prepare();
    const run = async (step: StepName, check: BenchStep): Promise<void> => {
      const result = await attempt(step, (trial) => check(trial, () => benchAt(ids()), this.session), this.#sweepLate);
      this.results.push({ ...result, step });
      changed();
    };
    let tab: string | undefined;
    await run("sender", async (trial) => void (tab = await checkSender(trial)));
    await run("rights", checkRights);
    // Object.entries forgets the type of the keys.
    for (const [step, check] of Object.entries(SHARED_STEPS)) await run(step as StepName, check);
    this.results.push({ step: "player", outcome: await this.#throughPlayer(tab), details: [] });
    await run("cleanup", checkCleanup);
    this.running = false;
    changed();
  }

  /** A step that was given up on may yet make a document, after the run has cleaned up. */
  readonly #sweepLate = (): void => {
    if (!this.running) start(sweep());
  };

  /** Makes the temporary documents. If that fails, so does each step that needs them, with the reason. */
  async #prepare(): Promise<() => BenchIds> {
    let ids: BenchIds | undefined;
    const { details } = await attempt("bench", async () => void (ids = await makeBench()), this.#sweepLate);
    return () => {
      if (!ids) throw new Error(`makeBench: ${details.join()}`);
      return ids;
    };
  }

  async #throughPlayer(tab: string | undefined): Promise<Result["outcome"]> {
    if (!tab) return "untried";
    const ids = await this.#prepare();
    const made = await attempt("player.bench", () => void ids());
    this.#player = made.outcome === "failed" ? [made] : await askPlayer(tab, ids());
    return this.#player.some(({ outcome }) => outcome === "failed") ? "failed" : "passed";
  }
}
