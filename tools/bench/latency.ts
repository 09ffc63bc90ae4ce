import { at } from "../../src/engine/cards.ts";
import { CHANNEL } from "../../src/foundry/ids.ts";
import type { Player } from "../party/player.ts";
import { type Figures, median, printRow, ratio, rounded } from "./figures.ts";
import type { PageGlobals, Sighting } from "./probe.ts";
import type { Snapshot } from "../common/rehearsal.ts";
import type { Room } from "./room.ts";
import { nextTurn } from "./routine.ts";

declare const { probe, game, Hooks, JournalEntry }: PageGlobals;
declare const floor: { landed: Promise<number>; land: (time: number) => void };

const BARE_ID = "benchFloor000000";
const RUNS = 3;

type Sample = Required<Sighting> & { kind: string; floor: number };

/** The least that any system could do: the authority answers a socket message by updating one number. */
async function layFloor({ authority, watcher }: Room): Promise<void> {
  await authority.page.evaluate(
    async ([channel, _id]) => {
      await JournalEntry.create({ _id, name: "Floor" }, { keepId: true });
      game.socket.on(channel, ({ bare }) => {
        if (bare) void game.journal.get(_id).update({ flags: { world: { bare } } }, { diff: false, render: false });
      });
    },
    [CHANNEL, BARE_ID] as const,
  );
  await watcher.page.evaluate((id) => {
    Hooks.on("updateJournalEntry", (entry) => {
      if (entry === game.journal.get(id)) floor.land(probe.now());
    });
  }, BARE_ID);
}

async function sampleFloor({ watcher }: Room, sender: Player): Promise<number> {
  await watcher.page.evaluate("globalThis.floor = {}; floor.landed = new Promise((land) => (floor.land = land)); null");
  const [landed, sent] = await Promise.all([
    watcher.page.evaluate(() => floor.landed),
    sender.page.evaluate((channel) => {
      const bare = probe.now();
      game.socket.emit(channel, { bare });
      return bare;
    }, CHANNEL),
  ]);
  return landed - sent;
}

/** One round, by real clicks. Each move by a player other than the authority and the watcher is timed, then the floor. */
async function sampleRound(room: Room, start: Snapshot, allRender: boolean): Promise<Sample[]> {
  const { authority, watcher } = room;
  await room.load(start);
  const samples: Sample[] = [];
  let open: Player[] = [];
  for (const player of room.seats) await room.showWindow(player, allRender);
  while (room.table.save.head.game.round === start.head.game.round) {
    const { save } = room.table;
    const turn = nextTurn(save);
    const clicker = at(room.seats, turn.by);
    const pair = [clicker, watcher];
    if (!allRender) {
      for (const player of open) if (!pair.includes(player)) await room.showWindow(player, false);
      for (const player of pair) if (!open.includes(player)) await room.showWindow(player, true);
      open = pair;
    }
    await room.aim(turn);
    if (clicker === authority || clicker === watcher) {
      await room.release(turn);
      continue;
    }
    for (const { page } of pair) await page.evaluate((revision) => probe.watch(revision), save.head.rev + 1);
    await room.release(turn);
    const { clicked, pending = Infinity, pendingInFrame = false } = await clicker.page.evaluate(() => probe.seen());
    await watcher.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    const { shown, painted, writes } = await watcher.page.evaluate(() => probe.seen());
    if (!clicked || !shown || !painted || writes === undefined) throw new Error(`The ${turn.kind} was not seen.`);
    const floor = await sampleFloor(room, clicker);
    samples.push({ kind: turn.kind, clicked, pending, pendingInFrame, shown, painted, writes, floor });
  }
  return samples;
}

function summarize(title: string, samples: Sample[]): Record<"move" | "paint" | "floor", number> {
  const since = (some: Sample[], key: "pending" | "shown" | "painted"): number =>
    median(some.map((sample) => sample[key] - sample.clicked));
  const floorOf = (some: Sample[]): number => median(some.map((sample) => sample.floor));
  printRow(`\n${title}`.padEnd(25), "moves", "pending ms", "in page ms", "painted ms", "floor ms");
  for (const kind of [...new Set(samples.map((sample) => sample.kind)), "all"]) {
    const some = samples.filter((sample) => kind === "all" || sample.kind === kind);
    const times = [since(some, "pending"), since(some, "shown"), since(some, "painted"), floorOf(some)];
    printRow(`  ${kind}`, some.length, ...times.map((time) => rounded(time)));
  }
  return { move: since(samples, "shown"), paint: since(samples, "painted"), floor: floorOf(samples) };
}

export async function measureLatency(room: Room, start: Snapshot): Promise<Figures> {
  await layFloor(room);
  const crowded = await sampleRound(room, start, true);
  const all = summarize("All seven render", crowded);
  const watched: Sample[][] = [];
  for (let run = 0; run < RUNS; run++) watched.push(await sampleRound(room, start, false));
  const runs = watched.map((some, run) => summarize(`One renders, run ${run + 1}`, some));
  const ratios = runs.map(({ move, floor }) => ratio(move, floor));
  printRow("  ratio of each run", ...ratios);
  const one = at(runs, ratios.indexOf(median(ratios)));
  const samples = [...crowded, ...watched.flat()];
  return {
    latencyRatio: ratio(one.move, one.floor),
    moveMs: rounded(one.move),
    paintedMs: rounded(one.paint),
    floorMs: rounded(one.floor),
    latencyRatioAllRendering: ratio(all.move, all.floor),
    moveMsAllRendering: rounded(all.move),
    floorMsAllRendering: rounded(all.floor),
    writesBeforePaint: Math.max(...samples.map(({ writes }) => writes)),
    clicksTimed: samples.length,
    clicksNotPendingInFrame: samples.filter(({ pendingInFrame }) => !pendingInFrame).length,
    pendingMs: rounded(median(samples.map(({ pending, clicked }) => pending - clicked))),
  };
}
