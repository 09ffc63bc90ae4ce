import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import type { Figures } from "./bench/figures.ts";
import { PARTS, type Part, runBench } from "./bench/run.ts";
import { buildSystem } from "./build/system.ts";
import { runCommand } from "./release/command.ts";

const AT_MOST: Figures = {
  latencyRatio: 1.15,
  writesBeforePaint: 1,
  bytesPerMove: 12_000,
  growth: 1.25,
  growthPanelOpen: 1.5,
  startupGrowth: 1.5,
  clicksPerRound: 9,
  clicksPerRoundOneScreen: 11,
  clicksToFirstHand: 3,
  dialogsPerRound: 0,
  scriptGzipBytes: 140_000,
  clicksNotPendingInFrame: 0,
  idleTimers: 0,
  idleAnimations: 0,
  webFirstScreenGzipBytes: 400_000,
  webClicksToHand: 3,
  webClickToPaintMs: 100,
  webOpeningGrowth: 1.25,
};

function partNamed(name: string): Part {
  const part = PARTS.find((one) => one === name);
  if (!part) throw new Error(`--only takes ${PARTS.join(", ")}, not "${name}"`);
  return part;
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: { only: { type: "string" }, system: { type: "string" } },
  });
  const parts = values.only?.split(",").map(partNamed) ?? PARTS;
  const folder = await mkdtemp(path.join(tmpdir(), "rnvp-bench-"));
  try {
    if (!values.system) await buildSystem(folder);
    const figures = await runBench(path.resolve(values.system ?? folder), parts);
    console.log();
    for (const [key, most] of Object.entries(AT_MOST)) {
      const figure = figures[key];
      if (figure !== undefined)
        console.log(`${figure <= most ? "met   " : "MISSED"} ${key}: ${figure}, at most ${most}`);
    }
    console.log(JSON.stringify(figures));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
});
