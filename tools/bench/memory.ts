import { at } from "../../src/engine/cards.ts";
import { CHANNEL } from "../../src/foundry/ids.ts";
import { momentOf } from "../../src/table/commands/commands.ts";
import { randomID } from "../stand-in/common/data.ts";
import { type Figures, printRow, ratio, rounded } from "./figures.ts";
import { type Reading, readHeap } from "./heap.ts";
import type { PageGlobals } from "./probe.ts";
import type { Snapshot } from "../common/rehearsal.ts";
import { type Room, until } from "./room.ts";
import { CROUPIER, nextTurn } from "./routine.ts";

declare const { game }: PageGlobals;

const REOPENINGS = 50;
/** Before the first reading, while the browser compiles what it runs. */
const WARM_UP = { rounds: 2, reopenings: 5 };
const READINGS = 5;

const print = (label: string, { heap, data, nodes, listeners }: Reading, ...more: number[]): void =>
  printRow(`  ${label}`, rounded(heap / 1000, 0), rounded(data / 1000, 0), nodes, listeners, ...more);

/** The Croupier's page asks for every seat's moves over the socket, as its buttons would. */
async function playTo(room: Room, round: number): Promise<void> {
  const { page } = at(room.seats, CROUPIER);
  for (let { claim, save } = room.table; save.head.game.round < round; { claim, save } = room.table) {
    const { command } = nextTurn(save);
    const ask = { ask: claim, id: randomID(), since: save.head.rev, moment: momentOf(save, command), command };
    await page.evaluate(([channel, message]) => game.socket.emit(channel, message), [CHANNEL, ask] as const);
    await until(`the ${command.type} to be saved`, () => room.table.save.head.rev > save.head.rev, 2);
  }
  await room.settle();
}

/** Reads the authority's page, which does all that the others do and writes the mirrors too. Five of the others leave. */
export async function measureMemory(room: Room, start: Snapshot, lastRound: number): Promise<Figures> {
  const { authority, party } = room;
  const croupier = at(room.seats, CROUPIER);
  for (const player of room.seats) if (player !== authority && player !== croupier) await player.page.close();
  party.server.setLatency(0);
  await room.showWindow(croupier, false);
  await room.showWindow(authority, true);
  await room.load(start);

  const worldSize = (): number =>
    Buffer.byteLength(JSON.stringify([party.server.documents("JournalEntry"), party.server.documents("ChatMessage")]));
  printRow("\nAfter garbage collection".padEnd(25), "heap kB", "of it data", "nodes", "listeners", "world kB");
  const firstRound = start.head.game.round + WARM_UP.rounds;
  const evening: (Reading & { world: number })[] = [];
  for (let step = 0; step < READINGS; step++) {
    const round = firstRound + Math.round((step * (lastRound - firstRound)) / (READINGS - 1));
    await playTo(room, round);
    const reading = { ...(await readHeap(authority)), world: worldSize() };
    evening.push(reading);
    print(`round ${round}`, reading, rounded(reading.world / 1000, 0));
  }

  const reopen = async (times: number, label: string): Promise<Reading> => {
    for (let time = 0; time < times; time++) for (const open of [false, true]) await room.showWindow(authority, open);
    const reading = await readHeap(authority);
    print(label, reading);
    return reading;
  };
  const before = await reopen(WARM_UP.reopenings, "before reopening");
  const after = await reopen(REOPENINGS, `reopened ${REOPENINGS} times`);
  // Alone, so that it is the authority again.
  await croupier.page.close();
  const { claim } = room.table;
  await authority.reload();
  await until("a new authority", () => room.table.claim !== claim && room.table.filled);
  await room.settle();
  const reloaded = await readHeap(authority);
  print("reloaded", reloaded);

  const [first, last] = [at(evening, 0), at(evening, READINGS - 1)];
  const perRound = (key: "heap" | "data" | "world"): number =>
    rounded((last[key] - first[key]) / (lastRound - firstRound), 0);
  return {
    eveningHeapRatio: ratio(last.heap, first.heap),
    eveningNodesRatio: ratio(last.nodes, first.nodes),
    heapBytesPerRound: perRound("heap"),
    dataBytesPerRound: perRound("data"),
    dataOverReloaded: ratio(last.data, reloaded.data),
    worldBytesPerRound: perRound("world"),
    reopenHeapRatio: ratio(after.heap, before.heap),
    reopenNodesRatio: ratio(after.nodes, before.nodes),
  };
}
