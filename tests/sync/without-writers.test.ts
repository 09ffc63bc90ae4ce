import { expect, test } from "vitest";
import { SILENT, groupAt } from "../table/support.ts";

/** In these worlds only the GM may write the table. */
async function strict() {
  const group = await groupAt("betting");
  group.world.server.playersWrite = false;
  return group;
}

test("a player who misses the GM's last update learns of it from the other players", async () => {
  const group = await strict();
  const [unlucky, sender] = group.players;
  const { server } = group.world;
  server.misses = (_, to) => {
    if (to !== unlucky.page) return false;
    server.misses = () => false;
    group.gm.page.cut(SILENT);
    return true;
  };
  sender.session.submit({ type: "bet", seat: 1, amount: 1 });
  await group.wait(10_000);
  expect(unlucky.session.save?.head.game.seats[1].bet).toBe(1);
});

test("a command that was lost on its way to the GM leaves nobody waiting for a GM", async () => {
  const group = await strict();
  const { server } = group.world;
  server.copies = (to) => Number(to !== group.gm.page);
  group.players[1].page.emit(group.envelope({ type: "bet", seat: 1, amount: 1 }));
  await group.wait(60_000);
  expect(group.players.map(({ session }) => session.link)).toEqual(["ready", "ready", "ready"]);
});

test.each(["the same", "another"])(
  "a tab of %s GM that missed a move, and asks for the authority, hears the one that it replaces",
  async (whose) => {
    const group = await strict();
    const { world, gm } = group;
    const tab = world.open(whose === "another" ? world.addUser("Second GM", true) : gm.user);
    await group.wait(5000);
    const [leader, asker] = tab.session.isAuthority ? [tab, gm] : [gm, tab];
    world.server.misses = (_, to) => to === asker.page;
    world.server.copies = () => 0;
    await group.must(leader, { type: "addLine", kind: "line", text: "Kept" });
    world.server.misses = () => false;
    world.server.copies = () => 1;
    // The authority's word comes after the claim itself.
    [asker.latency, leader.latency] = [5, 100];
    void asker.session.lead();
    await group.wait(10_000);
    expect(asker.session.save?.limits).toHaveLength(1);
    group.expectAgreement();
  },
);
