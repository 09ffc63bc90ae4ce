import { at } from "../../src/engine/cards.ts";
import type { Snapshot } from "../common/rehearsal.ts";
import { type Figures, mean, printRow, ratio, rounded } from "./figures.ts";
import type { Room } from "./room.ts";
import { nextTurn } from "./routine.ts";
import { traceScript } from "./script-time.ts";

const KEYSTROKES = "A winter in Deauville";
const MOVES = 5;

type Costs = Record<"move" | "keystroke", number>;

/** Milliseconds of script for someone who reads the chronicle while the others bet, and then types a note. */
async function costsAt(room: Room, start: Snapshot): Promise<Costs> {
  // Open windows would only slow the loading down.
  for (const player of room.seats) await room.showWindow(player, false);
  await room.load(start);
  for (const player of room.seats) await room.showWindow(player, true);
  const reader = room.watcher;
  await reader.press("open-chronicle");
  await room.settle();
  const times = await traceScript(room, async (step) => {
    for (let move = 0; move < MOVES; move++) {
      const turn = nextTurn(room.table.save);
      await step();
      await room.aim(turn);
      await room.release(turn);
    }
    await reader.at("note").focus();
    for (const key of KEYSTROKES) {
      await step();
      await reader.page.keyboard.type(key);
      await reader.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    }
  });
  await reader.at("note").fill("");
  await reader.press("close-panel");
  const own = times.get(reader) ?? [];
  return { move: mean(own.slice(0, MOVES)), keystroke: mean(own.slice(MOVES)) };
}

/** Scripts get faster as the browser compiles them, so a first run counts for nothing, and the early round comes twice. */
export async function measurePanel(room: Room, early: Snapshot, late: Snapshot): Promise<Figures> {
  await costsAt(room, late);
  const runs: Costs[] = [];
  for (const start of [early, late, early]) runs.push(await costsAt(room, start));
  printRow("\nChronicle open".padEnd(25), "round 15", "round 150", "round 15");
  const growths = (["move", "keystroke"] as const).map((kind) => {
    const costs = runs.map((run) => run[kind]);
    printRow(`  ${kind}, ms`, ...costs.map((cost) => rounded(cost)));
    // Against the quicker one, which is the stricter.
    return ratio(at(costs, 1), Math.min(at(costs, 0), at(costs, 2)));
  });
  return { growthPanelOpen: Math.max(...growths) };
}
