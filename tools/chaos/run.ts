import { type Report, playEvening } from "./evening.ts";
import type { Measure } from "./observer.ts";

export type Totals = Record<"evenings" | "faults" | Measure, number>;

interface Run {
  seed: number;
  evenings: number;
  each?: (report: Report, seed: number) => void;
}

/** Evenings take the seeds from `seed` upwards, so that any one of them can be played again alone. */
export async function runChaos({ seed, evenings, each }: Run): Promise<Totals> {
  const totals: Totals = { evenings, faults: 0, lost: 0, doubled: 0, diverged: 0, stuck: 0, wrong: 0 };
  for (let own = seed; own < seed + evenings; own++) {
    const report = await playEvening(own);
    for (const count of Object.values(report.faults)) totals.faults += count;
    for (const { measure } of report.harms) totals[measure] += 1;
    each?.(report, own);
  }
  return totals;
}
