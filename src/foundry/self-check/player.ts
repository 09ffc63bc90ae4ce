import * as v from "valibot";
import { broadcast, listen } from "../channel.ts";
import { start } from "../../window/base/tasks.ts";
import { type BenchIds, type BenchStep, benchAt, benchIds, newId } from "./bench.ts";
import { browserFacts } from "./facts.ts";
import { SHARED_STEPS } from "./steps.ts";
import { OUTCOMES, type Result, STEP_MS, attempt, within } from "./trial.ts";
import { Session } from "../../table/sync/session.ts";

/** A step's own limit, and time for its answer to come back. */
const ANSWER_MS = STEP_MS + 2000;

const errand = v.strictObject({ errand: v.string(), tab: v.string(), step: v.string(), bench: benchIds });
const details = v.pipe(v.array(v.pipe(v.string(), v.maxLength(2000))), v.maxLength(100));
const done = v.strictObject({ done: v.string(), outcome: v.picklist(OUTCOMES), details });

const STEPS: Record<string, BenchStep> = {
  browser: (trial, _bench, session) => browserFacts(session).forEach((fact) => trial.note(fact)),
  ...SHARED_STEPS,
};

/** A player's tab does the steps that a GM's self-check asks of it, on the temporary documents that it names. */
export function runErrands(session: Session, tab: string): void {
  listen((message, sender) => {
    if (!v.is(errand, message) || message.tab !== tab || !game.users.get(String(sender))?.isGM) return;
    const check = Object.entries(STEPS).find(([step]) => step === message.step)?.[1];
    if (!check) return;
    const tried = attempt(message.step, (trial) => check(trial, () => benchAt(message.bench), session));
    start(tried.then(({ outcome, details }) => broadcast({ done: message.errand, outcome, details })));
  });
}

async function ask(tab: string, step: string, bench: BenchIds): Promise<Omit<Result, "step"> | null> {
  const id = newId();
  let stop = (): void => undefined;
  const answered = new Promise<Omit<Result, "step">>((resolve) => {
    stop = listen((message) => {
      if (v.is(done, message) && message.done === id) resolve({ outcome: message.outcome, details: message.details });
    });
  });
  broadcast({ errand: id, tab, step, bench });
  return within(ANSWER_MS, answered, null).finally(stop);
}

/** Has that player's tab do every step in turn, and stops if it goes silent. */
export async function askPlayer(tab: string, bench: BenchIds): Promise<Result[]> {
  const results: Result[] = [];
  for (const name of Object.keys(STEPS)) {
    const result = await ask(tab, name, bench);
    results.push({ step: `player.${name}`, ...(result ?? { outcome: "failed", details: ["no answer"] }) });
    if (!result) break;
  }
  return results;
}
