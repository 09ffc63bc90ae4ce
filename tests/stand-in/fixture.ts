import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { onTestFinished } from "vitest";
import { startStandIn, type StandInOptions } from "../../tools/stand-in/server.ts";

export const TABLE_ID = "table00000000001";
const RESULT_ID = "result0000000001";

/** The fixture system and an empty data folder, removed when the test ends. */
export async function fixture(manifest: object = {}) {
  const root = await mkdtemp(path.join(tmpdir(), "stand-in-test-"));
  onTestFinished(() => rm(root, { recursive: true, force: true }));
  const system = path.join(root, "system");
  await cp(path.join(import.meta.dirname, "fixture"), system, { recursive: true });
  const file = path.join(system, "system.json");
  await writeFile(file, JSON.stringify({ ...JSON.parse(await readFile(file, "utf8")), ...manifest }));

  const pack = new ClassicLevel<string, object>(path.join(system, "packs/tables"), { valueEncoding: "json" });
  await pack.put(`!tables!${TABLE_ID}`, { _id: TABLE_ID, name: "Moods", formula: "1d6", results: [RESULT_ID] });
  await pack.put(`!tables.results!${TABLE_ID}.${RESULT_ID}`, { _id: RESULT_ID, name: "Calm", range: [1, 6] });
  await pack.close();
  return { root, system, data: path.join(root, "data") };
}

export async function serveFixture(options: Partial<StandInOptions> = {}, manifest: object = {}) {
  const standIn = await startStandIn({ ...(await fixture(manifest)), ...options });
  onTestFinished(() => standIn.close());
  return standIn;
}
