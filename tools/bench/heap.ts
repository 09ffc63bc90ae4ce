import type { CDPSession } from "playwright-core";
import type { Player } from "../party/player.ts";

export interface Reading {
  heap: number;
  /** The heap's strings, objects and arrays, without what the browser compiles: code and hidden classes. */
  data: number;
  nodes: number;
  listeners: number;
}

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[], ...unknown[]] } };
  nodes: number[];
}

/** `native` objects, such as DOM nodes, are in a snapshot but not in the script heap. */
const NOT_DATA = ["code", "object shape", "hidden", "native"];

async function dataBytes(session: CDPSession): Promise<number> {
  const chunks: string[] = [];
  session.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  await session.send("HeapProfiler.takeHeapSnapshot");
  // The shape is V8's own.
  const { snapshot, nodes } = JSON.parse(chunks.join("")) as HeapSnapshot;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  const counted = types[0].map((name) => !NOT_DATA.includes(name));
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length)
    if (counted[nodes[node + type] ?? -1]) bytes += nodes[node + size] ?? 0;
  return bytes;
}

/** Nodes and listeners include detached ones that something still holds. */
export async function readHeap({ page }: Player): Promise<Reading> {
  const session = await page.context().newCDPSession(page);
  // A node is freed one collection after the script object that held it.
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  const data = await dataBytes(session);
  await session.detach();
  return { heap: usedSize, data, nodes, listeners: jsEventListeners };
}
