import { describe, expect, test } from "vitest";
import { kindOf } from "../../tools/chaos/server.ts";
import { SILENT, groupAt } from "../table/support.ts";

const bet = { type: "bet", seat: 0, amount: 2 } as const;

describe("a tab that misses the last update", () => {
  async function missing() {
    const group = await groupAt("betting");
    const tab = group.players[2];
    const { server } = group.world;
    server.misses = (_, to) => to === tab.page && tab.loads === 1;
    const catchesUp = async () => {
      await group.wait(5000);
      expect([tab.loads, tab.session.save?.head]).toEqual([2, group.head]);
    };
    return { group, tab, server, catchesUp };
  }

  test("notices though the answer is lost too", async () => {
    const { group, server, catchesUp } = await missing();
    server.watchers.push(() => {
      server.copies = () => 0;
      group.world.clock.after(200, () => (server.copies = () => 1));
    });
    await group.must(group.players[0], bet);
    await catchesUp();
    group.expectAgreement();
  });

  test("notices though the authority drops as it saves", async () => {
    const { group, server, catchesUp } = await missing();
    server.watchers.push(() => group.gm.page.cut(SILENT));
    await group.must(group.players[0], bet);
    await catchesUp();
  });

  test("notices when its user stirs, if it heard nothing at all at the time", async () => {
    const { group, tab, server, catchesUp } = await missing();
    server.copies = () => 0;
    await group.must(group.gm, { type: "addLine", kind: "line", text: "Unheard" });
    await group.wait(60_000);
    server.copies = () => 1;
    expect(tab.loads).toBe(1);
    tab.session.onStir();
    await catchesUp();
    group.expectAgreement();
  });

  test.each(["claim", "copy", "claim copy"])(
    "notices when that was a handover's %s, and unseats nobody",
    async (kinds) => {
      const { group, tab, server, catchesUp } = await missing();
      server.misses = (update, to) => to === tab.page && kinds.includes(kindOf(update));
      group.writes.length = 0;
      group.world.open(group.gm.user);
      await group.wait(1000);
      await catchesUp();
      expect(group.writes.map(kindOf)).toEqual(["claim", "copy"]);
    },
  );
});

test("no timer is left one second after a move", async () => {
  const group = await groupAt("betting", { seats: 7 });
  group.players[0].session.submit(bet);
  await group.wait(1000);
  group.expectAgreement();
});

test("a player who may not write the table cannot make the others reload", async () => {
  const group = await groupAt("betting");
  group.world.server.playersWrite = false;
  group.world.server.announce();
  await group.wait();
  group.players[0].page.emit({ stage: 99, rev: 999 });
  await group.wait(5000);
  expect(group.world.tabs.map(({ loads }) => loads)).toEqual([1, 1, 1, 1]);
});

test("a write that settles before the update arrives is still saved once, and so is a handover", async () => {
  const group = await groupAt("betting");
  group.world.server.settlesEarly = () => true;
  const mirrored: unknown[] = [];
  group.world.onMirror = (tab) => mirrored.push(tab);
  group.gm.page.close();
  await group.wait(3000);
  expect(mirrored).toEqual([group.world.authority]);
  await group.must(group.players[1], { type: "borrow", seat: 1 });
  expect([group.game.seats[1].debts, mirrored.length]).toEqual([1, 2]);
  group.expectAgreement();
});

test("an authority whose hook runs long after its write has settled reads the document itself", async () => {
  const group = await groupAt("betting");
  const mirrored: unknown[] = [];
  group.world.onMirror = (tab) => mirrored.push(tab);
  group.gm.page.hookDelay = 5000;
  await group.must(group.gm, { type: "addLine", kind: "line", text: "Saved" });
  expect(mirrored).toEqual([group.gm]);
  await group.wait(5000);
  group.expectAgreement();
});

test("no update holds a null, which Foundry might drop", async () => {
  const group = await groupAt("narration");
  await group.must(group.croupier, { type: "restart" });
  group.gm.reload();
  await group.wait(3000);
  expect(group.gm.session.save?.past.waiting).toEqual([]);
  const values = (value: unknown): unknown[] =>
    value instanceof Object ? Object.values(value).flatMap(values) : [value];
  expect(values(group.writes)).not.toContain(null);
});
