import type { Ports } from "./ports.ts";

/** A server that says nothing for this long is waited for no longer. */
const LONGEST_MS = 20_000;

/**
 * Crosses to the server and back, then waits `linger(the time that took)` before calling `then`. Whatever the server had
 * sent to this tab has arrived by then, however slow the line has just become. Returns what cancels it.
 */
export function afterRoundTrip(ports: Ports, linger: (took: number) => number, then: () => void): () => void {
  const sent = ports.now();
  let waiting = true;
  const back = (): void => {
    if (!waiting) return;
    waiting = false;
    cancel();
    cancel = ports.after(linger(Math.min(LONGEST_MS, Math.max(0, ports.now() - sent))), then);
  };
  let cancel = ports.after(LONGEST_MS, back);
  ports.ping().then(back, back);
  return () => {
    waiting = false;
    cancel();
  };
}
