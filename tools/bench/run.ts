import { cpus } from "node:os";
import { Party } from "../party/party.ts";
import { measureClicks, measureIdle } from "./clicks.ts";
import type { Figures } from "./figures.ts";
import { measureFirstHand } from "./first-hand.ts";
import { measureGrowth } from "./growth.ts";
import { measureLatency } from "./latency.ts";
import { LongEvening } from "./long-evening.ts";
import { Room } from "./room.ts";
import { measureSize } from "./size.ts";
import { measurePanel } from "./panel.ts";
import { measureStartup } from "./startup.ts";
import { measureWeb } from "./web.ts";

export const PARTS = ["size", "clicks", "latency", "growth", "panel", "startup", "first-hand", "web"] as const;
export type Part = (typeof PARTS)[number];

const EARLY = 15;
const LATE = 150;

async function measureRoom(room: Room, parts: readonly Part[]): Promise<Figures> {
  const figures: Figures = {};
  if (parts.includes("clicks")) Object.assign(figures, await measureClicks(room), await measureIdle(room));
  const evening = new LongEvening(room.users);
  const early = evening.reachModelRound(EARLY);
  if (parts.includes("latency")) Object.assign(figures, await measureLatency(room, early));
  if (!parts.includes("growth") && !parts.includes("panel")) return figures;

  const late = evening.reachModelRound(LATE);
  if (parts.includes("growth")) {
    Object.assign(figures, await measureGrowth(room, early, late, !parts.includes("latency")));
    figures.bytesPerMove = Math.max(room.largestUpdate, evening.largestUpdate);
  }
  if (parts.includes("panel")) Object.assign(figures, await measurePanel(room, early, late));
  return figures;
}

export async function runBench(system: string, parts: readonly Part[]): Promise<Figures> {
  const size = parts.includes("size") ? await measureSize(system) : {};
  const startup = parts.includes("startup") ? await measureStartup(system) : {};
  const firstHand = parts.includes("first-hand") ? await measureFirstHand(system) : {};
  const web = parts.includes("web") ? await measureWeb() : {};
  if (parts.every((part) => ["size", "startup", "first-hand", "web"].includes(part)))
    return { ...firstHand, ...startup, ...size, ...web };
  const party = await Party.open({ system });
  try {
    const machine = `${cpus().length} cores of ${cpus()[0]?.model ?? "an unknown processor"}`;
    console.log(`${machine}, Node ${process.versions.node}, Chromium ${party.browser.version()}`);
    const figures = await measureRoom(await Room.open(party), parts);
    if (party.errors.length > 0) throw new Error("The pages reported errors, so the figures mean nothing.");
    return { ...figures, ...firstHand, ...startup, ...size, ...web };
  } finally {
    for (const error of new Set(party.errors)) console.error(error);
    await party.close();
  }
}
