import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runChaos } from "../../tools/chaos/run.ts";
import type { SessionClass } from "../../tools/chaos/world.ts";

/** The `Session` of a copy of the source with one passage replaced. */
async function sabotaged(file: string, sound: string, broken: string): Promise<SessionClass> {
  const root = resolve(import.meta.dirname, "../..");
  const folder = mkdtempSync(join(tmpdir(), "sabotage-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const layer of ["engine", "story", "table"]) {
    const filter = (path: string) => !path.endsWith(".json");
    cpSync(join(root, "src", layer), join(folder, layer), { recursive: true, filter });
  }
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"), "junction");
  const path = join(folder, "table", "sync", file);
  const source = readFileSync(path, "utf8");
  expect(source).toContain(sound);
  writeFileSync(path, source.replace(sound, broken));
  return (await import(join(folder, "table", "sync", "session.ts"))).Session;
}

/** The harm done over the first few evenings, stopping once each of these measures has shown some. */
async function harmBy(session: SessionClass, ...measures: ("lost" | "doubled" | "diverged" | "stuck")[]) {
  const seen = new Set<string>();
  for (let seed = 1; seed <= 10 && seen.size < measures.length; seed++) {
    const totals = await runChaos({ seed, evenings: 1, session });
    for (const measure of measures) if (totals[measure] > 0) seen.add(measure);
  }
  return measures.filter((measure) => seen.has(measure));
}

test("a few faulty evenings do no harm", async () => {
  const totals = await runChaos({ seed: 1, evenings: 4 });
  expect(totals).toMatchObject({ lost: 0, doubled: 0, diverged: 0, stuck: 0 });
  expect(totals.faults).toBeGreaterThan(400);
});

test("without the repeat check, moves are doubled", async () => {
  const session = await sabotaged("authority.ts", "if (isApplied(picture, request))", "if (false)");
  expect(await harmBy(session, "doubled")).toEqual(["doubled"]);
});

test("with screens that ignore the claim, moves that were seen are taken back", async () => {
  const session = await sabotaged("session.ts", "if (table?.filled) this.#show", "if (table) this.#show");
  expect(await harmBy(session, "lost", "diverged")).toEqual(["lost", "diverged"]);
});

test("with nobody watching for a silent authority, evenings get stuck", async () => {
  const session = await sabotaged(
    "watch.ts",
    "if (table && worry) this",
    'if (table && worry === "gone" && table.filled) this',
  );
  expect(await harmBy(session, "stuck")).toEqual(["stuck"]);
});
