import { SYSTEM_ID } from "./ids.ts";

export function report(error: unknown): void {
  console.error(`${SYSTEM_ID} |`, error);
}

/** For work that nothing waits for. */
export function start(work: Promise<unknown>): void {
  work.catch(report);
}

/** Runs `work` one time at a time. Calls made while it runs fold into one more run, and a failure stops nothing else. */
export function oneAtATime(work: () => Promise<unknown>): () => void {
  let state: "idle" | "running" | "again" = "idle";
  const run = async (): Promise<void> => {
    do {
      // Calls made in the same tick fold into this run.
      await Promise.resolve();
      state = "running";
      await work().catch(report);
    } while (wanted());
    state = "idle";
  };
  const wanted = (): boolean => state === "again";
  return () => {
    const idle = state === "idle";
    state = "again";
    if (idle) void run();
  };
}

/** The same, after a wait. Each call starts the wait again, so that whatever is on its way has the whole of it. */
export function afterAWhile(milliseconds: number, work: () => unknown): () => void {
  const run = oneAtATime(() => Promise.resolve().then(work));
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(run, milliseconds);
  };
}
