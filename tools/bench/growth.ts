import { at } from "../../src/engine/cards.ts";
import { type Figures, mean, printRow, ratio, rounded } from "./figures.ts";
import type { Snapshot } from "../common/rehearsal.ts";
import { type Room, isTableWrite } from "./room.ts";
import { nextTurn } from "./routine.ts";
import { traceScript } from "./script-time.ts";

const COSTS = ["bytes", "tableBytes", "authorityMs", "playerMs"] as const;

type Cost = (typeof COSTS)[number];
type Move = Record<Cost, number> & { kind: string };

/** One round, by real clicks, with every window open. A move's cost includes all that the mirrors do after it. */
async function playRound(room: Room, start: Snapshot): Promise<Move[]> {
  await room.load(start);
  const { server } = room.party;
  const moves: Move[] = [];
  const add = (cost: Cost, bytes: number): void => {
    const move = moves.at(-1);
    if (move) move[cost] += bytes;
  };
  const listening = [
    server.onMessage(({ bytes }) => add("bytes", bytes)),
    server.onWrite((write) => {
      add("bytes", write.bytes);
      if (isTableWrite(write)) add("tableBytes", write.bytes);
    }),
  ];
  const times = await traceScript(room, async (step) => {
    while (room.table.save.head.game.round === start.head.game.round) {
      const turn = nextTurn(room.table.save);
      moves.push({ kind: turn.kind, bytes: 0, tableBytes: 0, authorityMs: 0, playerMs: 0 });
      await step();
      await room.aim(turn);
      await room.release(turn);
    }
  });
  for (const stop of listening) stop();
  const players = room.seats.filter((player) => player !== room.authority);
  return moves.map((move, index) => ({
    ...move,
    authorityMs: at(times.get(room.authority) ?? [], index),
    playerMs: mean(players.map((player) => at(times.get(player) ?? [], index))),
  }));
}

/** Sorted, since the first to speak goes round the table. */
const kindsOf = (moves: Move[]): string =>
  moves
    .map(({ kind }) => kind)
    .sort()
    .join();
const perMove = (moves: Move[], cost: Cost): number => mean(moves.map((move) => move[cost]));

/** The early round is played before and after the late one, since scripts get faster as the browser compiles them. */
export async function measureGrowth(
  room: Room,
  earlyStart: Snapshot,
  lateStart: Snapshot,
  cold: boolean,
): Promise<Figures> {
  for (const player of room.seats) await room.showWindow(player, true);
  if (cold) await playRound(room, earlyStart);
  const first = await playRound(room, earlyStart);
  const late = await playRound(room, lateStart);
  const again = await playRound(room, earlyStart);
  if (kindsOf(first) !== kindsOf(late) || kindsOf(again) !== kindsOf(late))
    throw new Error("The rounds to compare were not played by the same moves.");
  const early = [...first, ...again];

  printRow("\nRound 15 / round 150".padEnd(25), "moves", "all bytes", "table bytes", "authority ms", "player ms");
  for (const kind of [...new Set(late.map((move) => move.kind)), "all"]) {
    const some = (moves: Move[]): Move[] => moves.filter((move) => kind === "all" || move.kind === kind);
    const cell = (cost: Cost): string =>
      [early, late].map((moves) => rounded(perMove(some(moves), cost), cost.endsWith("Ms") ? 1 : 0)).join("/");
    printRow(`  ${kind}`, some(late).length, ...COSTS.map(cell));
  }
  const drift = (cost: Cost): string => [first, again].map((moves) => rounded(perMove(moves, cost))).join(", ");
  printRow("  round 15, each time", "", "", "", drift("authorityMs"), drift("playerMs"));

  const growthOf = (cost: Cost): number => ratio(perMove(late, cost), perMove(early, cost));
  const growthScript = Math.max(growthOf("authorityMs"), growthOf("playerMs"));
  return {
    growth: Math.max(growthOf("bytes"), growthScript),
    growthBytes: growthOf("bytes"),
    growthTableBytes: growthOf("tableBytes"),
    growthScript,
    growthScriptAuthority: growthOf("authorityMs"),
    growthScriptPlayer: growthOf("playerMs"),
  };
}
