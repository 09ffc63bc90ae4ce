import { expect, test } from "vitest";
import { SYSTEM_ID, TABLE_ID } from "../../src/foundry/ids.ts";
import { GM } from "../../tools/party/party.ts";
import { beginGame, inStep, playUntil } from "../../tools/party/play.ts";
import type { Write } from "../../tools/stand-in/server.ts";
import {
  authorityOf,
  betting,
  chatKinds,
  deal,
  dealt,
  faultsOf,
  gameOf,
  headOf,
  inPanel,
  isTold,
  journalText,
  lobby,
  openTab,
  reloadsAfter,
  shows,
} from "./support/accidents.ts";
import { ALSO_V13, inBrowser, openParty } from "./support/party.ts";
import { expectStacksAgree } from "./support/stacks.ts";
import { word } from "./support/words.ts";

const isSave = ({ data }: Write) => data[0]?._id === TABLE_ID && JSON.stringify(data).includes('"head"');

inBrowser("the authority", () => {
  test("the GM leaves mid-hand, and plain players finish the game and start another", async () => {
    const { party, gm, players } = await dealt(2, ["2S", "3S", "10H", "9H", "10D", "4S", "8D"]);
    const [ada, bob] = players;
    await gm.page.close();
    await ada.click("hit");
    expect(authorityOf(party)).toMatch(/^Player/);
    expect(gameOf(party).seats[0].hand).toHaveLength(3);
    await expectStacksAgree(party);

    await inPanel(ada, "open-croupier", "last-round");
    await playUntil(players, "closing");
    expect(gameOf(party).seats.map(({ chips }) => chips)).toEqual([3, 5]);
    await ada.click("new-game");
    await expect.poll(() => party.table.save.past.waiting).toEqual([]);
    expect(journalText(party)).toContain(word("en", "Ending.called"));

    await inStep(players);
    await ada.press("advance-lobby");
    for (const id of ["confirm", "advance-limits"]) await ada.click(id);
    for (const player of players)
      for (const id of ["draw", "ready"]) await inStep(players).then(() => player.click(id));
    await inStep(players);
    await ada.click("advance-cast");
    await ada.click("advance-intro");
    await deal(party, players, ["2S", "3S", "10H", "9H", "10D"]);
    expect([headOf(party).number, await bob.phase()]).toEqual([2, "playing"]);
    await expectStacksAgree(party);
    await expect.poll(() => chatKinds(party).join()).toBe("dealt,lastRound,settled,told,ended,dealt");
    expect(party.errors).toEqual([]);
  });

  test("two tabs of one GM make one deal, one die and one chat line, and no document twice", async () => {
    const party = await openParty();
    const created: string[] = [];
    party.server.onWrite(({ action, documentName, parent, data }) => {
      if (action === "create" && !parent) created.push(...data.map(({ _id }) => `${documentName} ${_id}`));
    });
    const [first, ada] = await party.gather(1, { language: "en" });
    const second = await party.join(GM, { language: "en" });
    await beginGame([first, ada]);
    await party.rig(ada, [], [4]);
    await ada.click("borrow");
    await deal(party, [second, ada], ["2S", "3S", "10H", "9H", "10D", "4S", "5S"]);
    await expect.poll(() => chatKinds(party)).toEqual(["loan", "dealt"]);
    expect(party.server.documents("ChatMessage").flatMap(({ rolls }) => rolls)).toHaveLength(1);
    expect(gameOf(party).seats.map(({ debts, hand }) => [debts, hand.length])).toEqual([
      [0, 2],
      [1, 2],
    ]);

    // The later tab has the role, and the GM still counts as connected once it is closed.
    await second.page.close();
    await first.click("hit");
    expect(gameOf(party).seats[0].hand).toHaveLength(3);
    await expectStacksAgree(party);
    expect(created).toEqual([...new Set(created)]);
    expect(party.errors).toEqual([]);
  });

  test("a second GM takes over before a player, and the first does not take the role back", async () => {
    const users = [{ name: GM, role: 4 }, { name: "Player 1" }, { name: "Other GM", role: 4 }];
    const { party, gm, players } = await lobby(1, { users });
    await party.join("Other GM");
    await gm.page.close();
    await expect.poll(() => authorityOf(party)).toBe("Other GM");
    const { claim } = party.table;
    const back = await party.join(GM);
    await beginGame([back, ...players]);
    expect(party.table.claim).toBe(claim);
    expect(party.server.documents("Actor")).toHaveLength(3);
    expect(party.errors).toEqual([]);
  });

  test("a server restart loses neither the hand nor what was being typed", ALSO_V13, async () => {
    const { party, gm, players } = await dealt(1, ["2S", "3S", "10D", "4S"]);
    const [ada] = players;
    const before = gameOf(party);
    await ada.at("note").fill("Half a thought");
    await reloadsAfter([gm, ada], () => party.server.restart());
    expect(gameOf(party)).toEqual(before);
    expect(await ada.at("note").inputValue()).toBe("Half a thought");
    await ada.click("hit");
    expect(gameOf(party).seats[0].hand).toHaveLength(3);
    await expectStacksAgree(party);
    expect(chatKinds(party)).toEqual(["dealt"]);
    expect(faultsOf(party)).toEqual([]);
  });

  test("a silent authority is replaced, and what it does on waking changes nothing", async () => {
    const { party, gm, players } = await betting(1);
    const [ada] = players;
    await party.rig(ada, [], [4, 4]);
    party.server.silence(GM);
    await ada.click("borrow");
    expect(authorityOf(party)).toBe(ada.name);
    party.server.restore(GM);
    await gm.seeRevision(headOf(party).rev);
    await ada.click("bet");
    await inStep([gm, ada]);
    expect(gameOf(party).seats[0]).toMatchObject({ debts: 1, chips: 6, bet: 1 });
    expect(chatKinds(party)).toEqual(["loan"]);
    expect(authorityOf(party)).toBe(ada.name);
    expect(party.errors).toEqual([]);
  });

  test.each(["before", "after", "late"] as const)("an authority cut at its save (%s) plays it once", async (moment) => {
    const { party, gm, players } = await betting(1);
    const [ada] = players;
    await party.rig(ada, [], [4, 4]);
    const cut = party.server.cutAtWrite(GM, moment, isSave);
    await ada.click("borrow");
    await cut;
    await shows(gm, "#rnvp-trouble", word("en", "Link.offline"));
    await ada.write("note", "Seen by all, and so never taken back");
    await reloadsAfter([gm], () => party.server.restore(GM));
    await deal(party, players, ["2S", "3S", "10D"]);
    await inStep([gm, ada]);
    expect(gameOf(party).seats[0]).toMatchObject({ debts: 1, chips: 6 });
    expect(Object.keys(party.table.save.story.notes)).toHaveLength(1);
    await expect.poll(() => chatKinds(party)).toEqual(["loan", "dealt"]);
    await expectStacksAgree(party);
    expect(faultsOf(party)).toEqual([]);
  });

  test("with the setting off, the table waits for a GM and says so", async () => {
    const { party, gm, players } = await lobby(1);
    const [ada] = players;
    await openTab(gm, "settings");
    await gm.page.uncheck(`[name="${SYSTEM_ID}.playWithoutGM"]`);
    const shared = () => [...party.server.documents("JournalEntry"), ...party.server.documents("Cards")];
    expect(shared().length).toBeGreaterThan(2);
    await expect.poll(shared).toMatchObject(shared().map(() => ({ ownership: { default: 2 } })));
    await ada.click("sit");
    await gm.page.close();
    await shows(ada, "#rnvp-trouble", word("en", "Link.needsGM"));
    await ada.at("get-up").click({ force: true });
    await isTold(ada, word("en", "Refusal.needsGM"));

    await party.join(GM);
    await ada.at("trouble").waitFor({ state: "detached" });
    expect(gameOf(party).seats[0].presence).toBe("here");
    await ada.click("get-up");
    expect(party.errors).toEqual([]);
  });
});
