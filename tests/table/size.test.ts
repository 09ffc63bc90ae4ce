import { expect, test } from "vitest";
import { kindOf } from "../../tools/chaos/server.ts";
import { groupAt } from "./support.ts";

test("the largest update of a seven-seat, three-deck evening is small, and flat from round 15 to round 150", async () => {
  const group = await groupAt("betting", { seats: 7, options: { decks: 3 } });
  // One tab plays for all seven: the updates are the same, and it takes an eighth of the time.
  const { croupier } = group;
  for (const tab of group.world.tabs) if (tab !== croupier) tab.page.close();
  await group.wait(3000);
  const largest: number[] = [];
  for (let round = 1; round <= 155; round++) {
    group.writes.length = 0;
    // Corrections keep the game from ending, and leave two seats short enough to borrow in every round.
    for (const [seat, { chips, debts }] of group.game.seats.entries()) {
      const wanted = group.game.blind + ((seat + round) % 7 < 2 ? -1 : 3);
      if (chips !== wanted || debts !== 3) {
        await group.must(croupier, { type: "correct", seat, chips: wanted, debts: 3 });
      }
    }
    await group.playUntil("narration", croupier);
    await group.must(croupier, { type: "note", ...group.about(`${round}-0-free-free`), text: "é".repeat(120) });
    await group.playUntil((game) => game.round > round || "ending" in game.phase, croupier);
    if ("ending" in group.game.phase) await group.must(croupier, { type: "playOn" });
    expect(group.writes.map(kindOf)).not.toContain("copy");
    largest[round] = Math.max(...group.writes.map((update) => Buffer.byteLength(JSON.stringify(update))));
  }
  const around = (round: number) => Math.max(...largest.slice(round - 5, round + 6));
  expect(Math.max(...largest.slice(1))).toBeLessThan(10_000);
  expect(around(150) / around(15)).toBeLessThan(1.1);
});
