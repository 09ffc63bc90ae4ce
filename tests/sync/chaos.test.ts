import { expect, test } from "vitest";
import { PLANTED, hunt } from "../../tools/chaos/planted.ts";
import { runChaos } from "../../tools/chaos/run.ts";

test("a few faulty evenings do no harm", async () => {
  const totals = await runChaos({ seed: 1, evenings: 3 });
  expect(totals).toMatchObject({ lost: 0, doubled: 0, diverged: 0, stuck: 0, wrong: 0 });
  expect(totals.faults).toBeGreaterThan(400);
});

// `npm run chaos -- --planted` hunts them all. These show that each measure can count.
test.each([
  ["a handover erases notes and limits", "wrong"],
  ["a loan pays twice", "wrong"],
  ["a repeat is not recognised", "doubled"],
  ["a record loses its notes", "wrong"],
  ["a deleted game stays", "wrong"],
  ["a reload forgets the waiting clicks", "lost"],
  ["nobody says where the table stands", "diverged"],
  ["nobody takes over from a silent authority", "stuck"],
  ["patience ignores the round trip", "stuck"],
] as const)("when %s, something is %s", async (name, measure) => {
  expect(await hunt(PLANTED[name], 1, 10, measure)).not.toBeNull();
});
