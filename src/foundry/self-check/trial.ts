import { report } from "../../window/base/tasks.ts";

export const STEP_MS = 8000;
const LONGEST_FAULT = 320;

/** What a step of the self-check is given. Labels go into the report, so they name code and never hold user data. */
export interface Trial {
  /** Records a failure under `label` unless `holds`, with what was found in its place, and carries on. */
  expect(label: string, holds: unknown, found?: unknown): void;
  /** Records something that is worth knowing and is no failure. */
  note(label: string): void;
  /** This cannot be tried here. */
  skip(): void;
}

export type Check = (trial: Trial) => Promise<void> | void;

export const OUTCOMES = ["passed", "failed", "untried"] as const;

export interface Result {
  step: string;
  outcome: (typeof OUTCOMES)[number];
  /** Its faults, then its notes. */
  details: string[];
}

/** For what the rest of a step cannot do without. */
export function needed<T>(label: string, value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Error(label);
  return value;
}

/** Resolves to `late` if the work takes longer than that. The work itself goes on. */
export function within<T, L>(milliseconds: number, work: Promise<T>, late: L): Promise<T | L> {
  let timer: ReturnType<typeof setTimeout>;
  const limit = new Promise<L>((resolve) => (timer = setTimeout(resolve, milliseconds, late)));
  return Promise.race([work, limit]).finally(() => clearTimeout(timer));
}

/** Foundry's errors name users and give addresses. */
function anonymous(text: string): string {
  const names = [...game.users.contents, ...game.actors.contents].map(({ name }) => name);
  return names
    .filter((name) => name.length > 1)
    .sort((a, b) => b.length - a.length)
    .reduce((rest, name) => rest.replaceAll(name, "…"), text)
    .replace(/(?:\b\w+:\/\/|\b[A-Z]:\\|(?<=^|[\s'"])\/)[^\s'"]+/g, "…")
    .slice(0, LONGEST_FAULT);
}

/** An error's first line, and the files and lines that it came through. The whole of it goes to the console. */
function described(error: unknown): string {
  const [line = ""] = String(error).split("\n");
  const frames = error instanceof Error ? (error.stack?.match(/[\w.-]+\.m?js:\d+:\d+/g) ?? []) : [];
  return [anonymous(line), ...frames.slice(0, 4)].join(" < ");
}

/** Runs one step. One that hangs is given up on, and `late` is called if it ever ends. */
export async function attempt(step: string, check: Check, late: () => void = () => undefined): Promise<Result> {
  const [faults, notes] = [new Set<string>(), new Set<string>()];
  let unlessFailed: Result["outcome"] = "passed";
  let reached = "";
  const trial: Trial = {
    expect(label, holds, ...found) {
      reached = ` after ${label}`;
      if (!holds)
        faults.add(found.length > 0 ? `${label}, found ${anonymous(JSON.stringify(found[0] ?? null))}` : label);
    },
    note: (label) => void notes.add(label),
    skip() {
      unlessFailed = "untried";
    },
  };
  const work = Promise.resolve()
    .then(() => check(trial))
    .catch((error: unknown) => {
      report(error);
      faults.add(described(error) + reached);
    });
  if ((await within(STEP_MS, work, "timeout")) === "timeout") {
    faults.add(`timeout${reached}`);
    void work.then(late);
  }
  return { step, outcome: faults.size > 0 ? "failed" : unlessFailed, details: [...faults, ...notes] };
}
