import type { Player } from "../party/player.ts";
import type { Room } from "./room.ts";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds: the start, the length, and the processor time that the thread spent in it. */
  ts: number;
  dur?: number;
  tdur?: number;
  args?: { data?: { message?: string } };
}

/** Milliseconds of script in each step, on one page. */
export type ScriptTimes = Map<Player, number[]>;

// The DevTools metric ScriptDuration leaves out microtasks, which is where windows render.
const SCRIPT = ["FunctionCall", "RunMicrotasks"];
const STEP = "bench step";

const stamp = ({ page }: Player, label: string): Promise<void> =>
  page.evaluate((text) => console.timeStamp(text), label);

/** Traces `work`, which calls `step` before each of its steps. Processor time does not count waiting for a core. */
export async function traceScript(
  room: Room,
  work: (step: () => Promise<void>) => Promise<void>,
): Promise<ScriptTimes> {
  const { browser } = room.party;
  await browser.startTracing(undefined, { categories: ["-*", "devtools.timeline", "v8.execute"] });
  for (const player of room.seats) await stamp(player, player.name);
  await work(() => stamp(room.watcher, STEP));
  // The shape is Chromium's own.
  const trace = JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] };
  const events = trace.traceEvents.toSorted((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  const stamps = (label: string): TraceEvent[] =>
    events.filter(({ name, args }) => name === "TimeStamp" && args?.data?.message === label);
  const steps = stamps(STEP).map(({ ts }) => ts);

  const timesOf = (player: Player): number[] => {
    const [thread] = stamps(player.name);
    if (!thread) throw new Error(`The trace has nothing from ${player.name}.`);
    const times = steps.map(() => 0);
    let busyUntil = 0;
    for (const { name, pid, tid, ts, dur = 0, tdur = 0 } of events) {
      if (pid !== thread.pid || tid !== thread.tid || !SCRIPT.includes(name) || ts < busyUntil) continue;
      busyUntil = ts + dur;
      const step = steps.findLastIndex((start) => start <= ts);
      if (step >= 0) times[step] = (times[step] ?? 0) + tdur / 1000;
    }
    if (times.every((time) => time === 0)) throw new Error("This browser's traces have no processor times.");
    return times;
  };
  return new Map(room.seats.map((player) => [player, timesOf(player)]));
}
