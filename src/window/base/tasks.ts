import { debounce } from "es-toolkit";

export function report(error: unknown): void {
  console.error("rien-ne-va-plus |", error);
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
export const afterAWhile = (milliseconds: number, work: () => unknown): (() => void) =>
  debounce(
    oneAtATime(() => Promise.resolve().then(work)),
    milliseconds,
  );

/** Returns what cancels it. */
export function after(milliseconds: number, callback: () => void): () => void {
  const timer = setTimeout(callback, milliseconds);
  return () => clearTimeout(timer);
}
