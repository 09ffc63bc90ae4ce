import { describe, expect, test } from "vitest";
import { kindOf } from "../../tools/chaos/server.ts";
import type { Tab } from "../../tools/chaos/tab.ts";
import { type Group, SILENT, groupAt } from "../table/support.ts";

const bet = (seat: number, amount = 1) => ({ type: "bet", seat, amount }) as const;
const claims = (group: Group) => group.writes.filter((update) => kindOf(update) === "claim").length;

async function table(seats = 7) {
  const group = await groupAt("betting", { seats });
  group.writes.length = 0;
  return group;
}

/** These tabs all bet at once. Gives the time until the last has seen its bet saved. */
async function timeToBet(group: Group, tabs: Tab[], amount: number) {
  const { clock } = group.world;
  const start = clock.now;
  for (const tab of tabs) expect(tab.session.submit(bet(group.players.indexOf(tab), amount))).toBeNull();
  await clock.run(120_000, () => tabs.every((tab) => tab.session.pending.length === 0));
  for (const tab of tabs) expect(group.game.seats[group.players.indexOf(tab)].bet).toBe(amount);
  return clock.now - start;
}

describe.each([50, 850, 1500, 2500])("at %i ms each way, from one moment to the next", (delay) => {
  test.each([
    ["one click", 7, 1],
    ["seven clicks at once", 7, 7],
    ["a click with nobody else to ask", 1, 1],
  ])("%s: saved within three times the floor, with no claim", async (_, seats, clicks) => {
    const group = await table(Math.max(2, seats));
    if (seats === 1) group.players[1].page.close();
    for (const tab of group.world.tabs) tab.latency = delay;
    for (const amount of [1, 2, 3]) {
      expect(await timeToBet(group, group.players.slice(0, clicks), amount)).toBeLessThan(3 * 4 * delay);
    }
    expect(claims(group)).toBe(0);
  });

  test("one slow player unseats nobody in 40 clicks", async () => {
    const group = await table();
    const slow = group.players[3];
    slow.latency = delay;
    for (let click = 0; click < 40; click++) {
      expect(await timeToBet(group, [slow], 1 + (click % 2))).toBeLessThan(3 * (2 * delay + 100));
    }
    expect(claims(group)).toBe(0);
  });

  test("a slow authority keeps nobody waiting past three times the floor, and is replaced once at most", async () => {
    const group = await table();
    group.gm.latency = delay;
    for (const amount of [1, 2, 3]) {
      expect(await timeToBet(group, [group.players[2]], amount)).toBeLessThan(3 * (2 * delay + 100));
    }
    expect(claims(group)).toBeLessThanOrEqual(1);
  });

  test("an authority that has left is replaced without waiting for a click, and for good", async () => {
    const group = await table();
    for (const tab of group.players) tab.latency = delay;
    group.gm.page.close();
    expect(await group.world.clock.run(2500 + 9 * delay, () => group.world.authority !== undefined)).toBe(true);
    await group.wait(4 * delay);
    group.writes.length = 0;
    expect(await timeToBet(group, group.players, 2)).toBeLessThan(3 * 4 * delay);
    expect(claims(group)).toBe(0);
  });
});

test("a slow player who is first in line does not unseat a quick heir", async () => {
  const group = await table();
  const slow = group.players.toSorted((a, b) => (a.user < b.user ? -1 : 1))[0];
  slow.latency = 2500;
  group.gm.page.close();
  await group.wait(30_000);
  expect(claims(group)).toBe(1);
  expect(group.world.authority).not.toBe(slow);
});

describe("users whose line has dropped, and who are listed as connected for minutes", () => {
  const dropped = { ...SILENT, pageKnows: 300_000, serverKnows: 300_000, back: 400_000 };

  test("hold up a click for under 8 s, even six of them", async () => {
    const group = await table();
    const [last, ...others] = group.players.toSorted((a, b) => (a.user < b.user ? 1 : -1));
    for (const tab of [group.gm, ...others]) tab.page.cut(dropped);
    expect(await timeToBet(group, [last], 2)).toBeLessThan(8000);
  });

  test("leave players who need a GM told so, and their click lands when the GM is back", async () => {
    const group = await table(3);
    const { server } = group.world;
    server.playersWrite = false;
    server.announce();
    await group.wait();
    group.gm.page.close(300_000);
    group.players[0].session.submit(bet(0));
    await group.wait(10_000);
    expect(group.players.map(({ session }) => session.link)).toEqual(Array(3).fill("needsGM"));
    group.gm.restore();
    await group.wait(3000);
    expect(group.game.seats[0].bet).toBe(1);
    group.expectAgreement();
  });
});
