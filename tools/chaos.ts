import { parseArgs } from "node:util";
import { KEEPER_KINDS } from "./chaos/keeper.ts";
import { PLANTED, hunt } from "./chaos/planted.ts";
import { KINDS } from "./chaos/player.ts";
import { runChaos } from "./chaos/run.ts";
import { runCommand } from "./release/command.ts";

const HARMS_SHOWN = 5;

function wholeNumber(name: string, text: string, least: number): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`--${name} takes a whole number from ${least} up, not "${text}"`);
}

/** Says whether no harm was done. */
async function play(seed: number, evenings: number): Promise<boolean> {
  const tally = new Map<string, number>();
  const applied = new Map<string, number>([...KINDS, ...KEEPER_KINDS].map((kind) => [kind, 0]));
  const add = (to: Map<string, number>, counts: Record<string, number>): void => {
    for (const [kind, count] of Object.entries(counts)) to.set(kind, (to.get(kind) ?? 0) + count);
  };
  let harmed = 0;
  const totals = await runChaos({
    seed,
    evenings,
    each({ harms, faults, kinds, ...play }, own) {
      add(tally, { ...play, ...faults });
      add(applied, kinds);
      for (const { measure, what } of harms.slice(0, HARMS_SHOWN)) console.log(`seed ${own}, ${measure}: ${what}`);
      harmed += harms.length;
    },
  });
  for (const [kind, count] of tally) console.log(`${String(count).padStart(9)} ${kind}`);
  console.log(`Applied: ${[...applied].map(([kind, count]) => `${count} ${kind}`).join(", ")}`);
  console.log(JSON.stringify(totals));
  return harmed === 0;
}

/** Says whether every planted fault was caught. */
async function plant(seed: number, evenings: number): Promise<boolean> {
  const faults = Object.entries(PLANTED);
  let caught = 0;
  for (const [name, fault] of faults) {
    const found = await hunt(fault, seed, evenings);
    const measures = [...new Set(found?.harms.map(({ measure }) => measure))].join(", ");
    console.log(`${name}: ${found ? `caught by seed ${found.seed} (${measures})` : `MISSED in ${evenings} evenings`}`);
    if (found) caught += 1;
  }
  console.log(JSON.stringify({ planted: faults.length, caught }));
  return caught === faults.length;
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      seed: { type: "string", default: "1" },
      evenings: { type: "string", default: "20" },
      planted: { type: "boolean", default: false },
    },
  });
  const run = values.planted ? plant : play;
  if (!(await run(wholeNumber("seed", values.seed, 0), wholeNumber("evenings", values.evenings, 1))))
    process.exitCode = 1;
});
