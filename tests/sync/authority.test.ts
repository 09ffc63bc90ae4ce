import { describe, expect, test } from "vitest";
import { kindOf } from "../../tools/chaos/server.ts";
import { type Group, SILENT, groupAt } from "../table/support.ts";

const bet = (seat: number, amount = 1) => ({ type: "bet", seat, amount }) as const;
const succeeded = (group: Group, by: number, old = group.gm) =>
  group.world.clock.run(by, () => ![undefined, old].includes(group.world.authority));

describe("changing the authority", () => {
  test("a GM is first, and a player takes over within 3 s of the departure", async () => {
    const group = await groupAt("betting", { seats: 7 });
    expect(group.world.authority).toBe(group.gm);
    group.gm.page.close();
    expect(await succeeded(group, 3000)).toBe(true);
    await group.playUntil((game) => game.round === 2);
    group.expectAgreement();
  });

  test("a click that a silent authority leaves unanswered is applied within 10 s, once", async () => {
    const group = await groupAt("betting", { seats: 7 });
    group.gm.page.freeze(20_000);
    group.players[3].session.submit({ type: "borrow", seat: 3 });
    expect(await group.world.clock.run(10_000, () => group.players[3].session.pending.length === 0)).toBe(true);
    await group.wait(30_000);
    expect(group.game.seats[3].debts).toBe(1);
    expect(group.gm.session.isAuthority).toBe(false);
    group.expectAgreement();
  });

  test("a GM who comes back does not take the role back", async () => {
    const group = await groupAt("betting");
    group.gm.reload(5000);
    await group.wait(4000);
    const heir = group.world.authority;
    await group.wait(30_000);
    await group.must(group.players[0], bet(0));
    expect(group.players).toContain(heir);
    expect(group.world.authority).toBe(heir);
  });

  test("two tabs of one GM and a second GM make one write for one click", async () => {
    const group = await groupAt("betting");
    group.world.open(group.gm.user);
    group.world.open(group.world.addUser("Second GM", true));
    await group.wait(5000);
    group.writes.length = 0;
    await group.must(group.players[1], { type: "borrow", seat: 1 });
    expect(group.writes.map(kindOf)).toEqual(["move"]);
    expect(group.world.tabs.filter((tab) => tab.session.isAuthority)).toHaveLength(1);
  });

  test.each(["before", "after"])("an authority cut off %s it saves leaves the click applied once", async (when) => {
    const group = await groupAt("betting");
    const cut = () => group.gm.page.cut({ ...SILENT, back: 20_000 });
    const { loads } = group.gm;
    if (when === "before") group.world.beforeWrite = () => void (group.gm.loads === loads && cut());
    else group.world.server.watchers.push(() => void (group.gm.loads === loads && cut()));
    await group.must(group.players[1], { type: "borrow", seat: 1 });
    await group.wait(40_000);
    expect(group.game.seats[1].debts).toBe(1);
    expect(group.gm.loads).toBe(loads + 1);
    group.expectAgreement();
  });

  test("a player, then the authority, reload in every phase, and the game still ends", async () => {
    const group = await groupAt("lobby", { options: { slowBank: true } });
    for (const phase of ["lobby", "limits", "cast", "intro", "betting", "playing", "bank", "narration", "epilogue"]) {
      if (phase === "epilogue") await group.must(group.croupier, { type: "lastRound", on: true });
      await group.playUntil(phase);
      for (const tab of [group.players[1], group.world.authority!]) {
        tab.reload();
        await group.wait(3000);
      }
      group.expectAgreement();
    }
    await group.playUntil("closing");
  });

  test("with the setting off, the table waits for a GM, and a waiting click lands when one comes", async () => {
    const group = await groupAt("betting");
    group.world.server.playersWrite = false;
    group.gm.page.close();
    const [first, second] = group.players;
    first.session.submit(bet(0));
    await group.wait(60_000);
    expect(second.session.link).toBe("needsGM");
    expect(second.session.submit(bet(1))).toBe("needsGM");
    expect(group.players.map((tab) => tab.page.timers)).toEqual([0, 0, 0]);
    group.gm.restore();
    await group.wait(3000);
    expect(group.game.seats[0].bet).toBe(1);
    group.expectAgreement();
  });

  test("an authority whose user is wrongly listed as gone does not claim over and over", async () => {
    const group = await groupAt("betting");
    group.writes.length = 0;
    group.gm.page.receiveUsers(group.world.server.users().map((user) => ({ ...user, active: !user.isGM })));
    await group.wait(20_000);
    expect(group.writes).toEqual([]);
  });

  test("a line so slow that every claim is overdue still settles on one authority", async () => {
    const group = await groupAt("betting", { seats: 7 });
    for (const tab of group.players) tab.latency = 2500;
    group.gm.page.close();
    group.players[0].session.submit(bet(0));
    await group.wait(180_000);
    expect(group.game.seats[0].bet).toBe(1);
    group.expectAgreement();
  });

  test("an idle table runs no timer and writes nothing", async () => {
    const group = await groupAt("narration");
    group.writes.length = 0;
    group.expectAgreement();
    await group.wait(3_600_000);
    expect(group.writes).toEqual([]);
  });
});

describe("one move", () => {
  test("seven bets from one revision all land, in two writes", async () => {
    const group = await groupAt("betting", { seats: 7 });
    group.writes.length = 0;
    for (const [seat, tab] of group.players.entries()) expect(tab.session.submit(bet(seat, 2))).toBeNull();
    await group.wait(2000);
    expect(group.game.seats.map((seat) => seat.bet)).toEqual(Array(7).fill(2));
    expect(group.writes).toHaveLength(2);
    group.expectAgreement();
  });

  test.each(["borrow", "hit"] as const)("%s clicked twice in each of two tabs counts once", async (type) => {
    const group = await groupAt(type === "hit" ? "playing" : "betting");
    const seat = type === "hit" ? group.turn : 1;
    const tabs = [group.players[seat], group.world.open(group.players[seat].user)];
    for (const tab of tabs) tab.latency = 500;
    const { rev } = group.head;
    for (const tab of [...tabs, ...tabs]) {
      tab.session.submit({ type, seat });
      expect(tab.session.pending).toEqual([{ type, seat }]);
      await group.wait(100);
    }
    await group.wait(5000);
    expect(group.head.rev).toBe(rev + 1);
    expect(tabs.map((tab) => tab.outcomes.at(-1)?.refusal)).toEqual([null, "movedOn"]);
  });

  test("going back to an earlier bet while it is pending is not a double click", async () => {
    const group = await groupAt("betting");
    for (const amount of [2, 3, 2]) group.players[0].session.submit(bet(0, amount));
    await group.wait(2000);
    expect(group.game.seats[0].bet).toBe(2);
  });

  test("a click made while cut off shows nothing, and cannot enter a later round", async () => {
    const group = await groupAt("betting");
    const tab = group.players[2];
    const seen = tab.session.save;
    tab.page.cut(SILENT);
    tab.session.submit(bet(2, 4));
    await group.playUntil((game) => game.round === 2, group.croupier);
    expect(tab.session.save).toBe(seen);
    await group.world.clock.run(60_000, () => tab.session.link === "offline");
    expect(tab.session.submit(bet(2))).toBe("offline");
    await group.wait(60_000);
    expect(tab.outcomes.at(-1)).toMatchObject({ command: bet(2, 4), refusal: "movedOn" });
    expect(group.game.seats[2].bet).toBe(0);
    group.expectAgreement();
  });

  test.each([
    [true, null],
    [false, "tooLate"],
  ])("a tab back after a hundred moves learns whether its click counted (%s)", async (arrived, refusal) => {
    const group = await groupAt("betting");
    const tab = group.players[2];
    if (!arrived) tab.page.cut({ ...SILENT, late: false });
    tab.session.submit({ type: "borrow", seat: 2 });
    tab.page.close();
    await group.wait();
    for (let n = 0; n < 100; n++) await group.must(group.croupier, { type: "rotate", on: n % 2 === 0 });
    tab.restore();
    await group.wait();
    expect(tab.outcomes.at(-1)).toMatchObject({ command: { type: "borrow" }, refusal });
    expect(group.game.seats[2].debts).toBe(Number(arrived));
  });

  test.each(["the authority's answer", "the next update"])("a dropped update is noticed from %s", async (clue) => {
    const group = await groupAt("narration");
    const { server } = group.world;
    const tab = group.players[2];
    await group.playUntil((game) => game.phase.name === "narration" && game.phase.talk.floor === null);
    server.misses = (_, to) => to === tab.page;
    if (clue === "the next update") tab.page.receiveMessage = () => undefined;
    await group.must(group.croupier, { type: "close" });
    server.misses = () => false;
    if (clue === "the next update") await group.must(group.croupier, { type: "borrow", seat: 0 });
    expect(tab.session.fault).toBeNull();
    await group.wait(4000);
    expect(tab.loads).toBe(2);
    group.expectAgreement();
  });

  test("a tab that knows it missed a move reloads instead of copying its own picture", async () => {
    const group = await groupAt("betting");
    const [tab, ...others] = group.players;
    for (const other of others) other.page.close();
    group.world.server.misses = (_, to) => to === tab.page;
    await group.must(group.gm, { type: "addLine", kind: "line", text: "Kept" });
    group.world.server.misses = () => false;
    group.gm.page.close();
    await group.wait(5000);
    expect(tab.session.isAuthority).toBe(true);
    expect(tab.session.save?.limits).toHaveLength(1);
  });

  test("a tab that missed a move without knowing is told by the others before it copies", async () => {
    const group = await groupAt("betting");
    const heir = group.players.toSorted((a, b) => (a.user < b.user ? -1 : 1))[0];
    const { server } = group.world;
    server.misses = (_, to) => to === heir.page;
    server.copies = () => 0;
    await group.must(group.gm, { type: "addLine", kind: "line", text: "Kept" });
    server.misses = () => false;
    server.copies = () => 1;
    group.gm.page.close();
    await group.wait(5000);
    expect([heir.loads, heir.session.save?.limits.length]).toEqual([2, 1]);
    group.expectAgreement();
  });

  test("a witness who says nothing does not hold the handover past 3 s", async () => {
    const group = await groupAt("betting");
    group.players.toSorted((a, b) => (a.user < b.user ? -1 : 1))[0].page.freeze(60_000);
    group.gm.page.close();
    expect(await succeeded(group, 3000)).toBe(true);
  });

  test("a write that is turned down, or a roll that fails, is refused and stalls nothing", async () => {
    const group = await groupAt("betting");
    const { world, players } = group;
    world.server.vetoes = () => true;
    expect(await group.click(players[0], bet(0))).toBe("notSaved");
    world.server.vetoes = () => false;
    group.dice = [7];
    expect(await group.click(players[0], { type: "borrow", seat: 0 })).toBe("notSaved");
    expect(world.errors.splice(0)).toHaveLength(1);
    await group.must(players[0], bet(0));
    group.expectAgreement();
  });
});
