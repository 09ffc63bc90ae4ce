import { parseArgs } from "node:util";
import { runChaos } from "./chaos/run.ts";
import { runCommand } from "./release/command.ts";

const HARMS_SHOWN = 5;

function wholeNumber(name: string, text: string, least: number): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`--${name} takes a whole number from ${least} up, not "${text}"`);
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: { seed: { type: "string", default: "1" }, evenings: { type: "string", default: "20" } },
  });
  const tally = new Map<string, number>();
  let harmed = 0;
  const totals = await runChaos({
    seed: wholeNumber("seed", values.seed, 0),
    evenings: wholeNumber("evenings", values.evenings, 1),
    each({ harms, faults, ...play }, seed) {
      for (const [kind, count] of Object.entries({ ...play, ...faults }))
        tally.set(kind, (tally.get(kind) ?? 0) + count);
      for (const { measure, what } of harms.slice(0, HARMS_SHOWN)) console.log(`seed ${seed}, ${measure}: ${what}`);
      harmed += harms.length;
    },
  });
  for (const [kind, count] of tally) console.log(`${String(count).padStart(9)} ${kind}`);
  console.log(JSON.stringify(totals));
  if (harmed > 0) process.exitCode = 1;
});
