import { expect, test } from "vitest";
import { GM } from "../../tools/party/party.ts";
import { inStep, makeCharacter, playOnce, playUntil } from "../../tools/party/play.ts";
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
  lobby,
  reloadsAfter,
  shows,
} from "./support/accidents.ts";
import { inBrowser } from "./support/party.ts";
import { expectStacksAgree } from "./support/stacks.ts";
import { word } from "./support/words.ts";

inBrowser("a poor line", () => {
  test("clicking again under lag takes one loan and one card, and the button waits at once", async () => {
    const { party, players } = await betting(1);
    const [ada] = players;
    async function impatient(id: string) {
      party.server.setLatency(500);
      const { rev } = headOf(party);
      await ada.at(id).dblclick();
      await ada.page.locator(`#rnvp-${id}[aria-busy="true"]`).waitFor();
      expect(await ada.revision()).toBe(rev);
      await ada.at(id).dispatchEvent("click");
      await ada.seeRevision(rev + 1);
      party.server.setLatency(0);
    }
    await party.rig(ada, [], [4, 4, 4]);
    await impatient("borrow");
    await deal(party, players, ["2S", "3S", "10D", "4S", "2H", "2D"]);
    await impatient("hit");
    await ada.write("note", "A later move, which any repeat would have come before");
    expect(gameOf(party).seats.map(({ debts, hand }) => [debts, hand.length])).toEqual([[1, 3]]);
    expect(chatKinds(party)).toEqual(["loan", "dealt"]);
    expect(party.errors).toEqual([]);
  });

  test("seven bets from the same revision all land", async () => {
    const { party, gm, players: others } = await lobby(6);
    const players = [gm, ...others];
    await gm.click("sit");
    await Promise.all(others.map((player) => player.press("sit")));
    await expect.poll(() => headOf(party).game.seats).toHaveLength(7);
    await gm.seeRevision(headOf(party).rev);
    for (const id of ["advance-lobby", "advance-limits"]) await gm.click(id);
    for (const id of ["draw", "ready"]) await Promise.all(players.map((player) => player.press(id)));
    for (const id of ["advance-cast", "advance-intro"]) await gm.press(id);
    await Promise.all(players.map((player) => player.at("bet").waitFor()));

    const { rev } = headOf(party);
    const sent = new Set();
    party.server.onMessage(({ payload }) => void ("ask" in payload && sent.add(payload.since)));
    for (const { name } of players) party.server.silence(name);
    await Promise.all(players.map((player) => player.press("bet")));
    for (const { name } of players.toReversed()) party.server.restore(name);
    await Promise.all(players.map((player) => player.seeRevision(rev + 7)));
    expect([...sent]).toEqual([rev]);
    expect(gameOf(party).seats.map(({ bet }) => bet)).toEqual([1, 1, 1, 1, 1, 1, 1]);
    expect(party.errors).toEqual([]);
  });

  test("a player who is cut off sees no card, and their late click cannot enter a later round", async () => {
    const { party, players } = await dealt(2, ["10S", "9S", "2H", "3H", "10D", "8D"]);
    const [ada, bob] = players;
    await ada.click("stand");
    await inStep(players);
    party.server.silence(bob.name);
    await bob.press("hit");
    party.server.drop(bob.name);
    await shows(bob, "#rnvp-trouble", word("en", "Link.offline"));
    await bob.at("stand").click({ force: true });
    await isTold(bob, word("en", "Refusal.offline"));
    expect(await bob.at("place-1").locator(".rnvp-card").count()).toBe(2);

    for (const id of ["absent-skip-1", "absent-skip-1", "pass", "close", "bet"]) await ada.click(id);
    await ada.press("absent-act-1");
    await ada.click("bet");
    await party.rig(ada, ["10H", "9H", "2C", "3C", "10C"]);
    await ada.click("deal");
    await ada.click("stand");
    const before = gameOf(party);
    expect([before.round, before.phase]).toEqual([2, { name: "playing", turn: 1 }]);

    await reloadsAfter([bob], () => party.server.restore(bob.name));
    await isTold(bob, word("en", "Refusal.movedOn"));
    expect(gameOf(party)).toEqual(before);
    expect(faultsOf(party)).toEqual([]);
  });

  test("a player and then the authority reload in every phase, and the game is finished", async () => {
    const { party, gm, players } = await lobby(1);
    const [ada] = players;
    const phases: (string | null)[] = [];
    async function reloadBoth() {
      const { claim } = party.table;
      for (const player of authorityOf(party) === GM ? [ada, gm] : [gm, ada]) await player.reload();
      await expect.poll(() => party.table.claim !== claim && authorityOf(party)).toBeTruthy();
      phases.push(await ada.phase());
    }
    await ada.click("sit");
    await ada.click("lobby-slow-bank");
    await reloadBoth();
    await ada.press("advance-lobby");
    await ada.click("confirm");
    await ada.at("limit").fill("Hospitals");
    await reloadBoth();
    await ada.click("add-veil");
    expect(party.table.save.limits).toEqual([{ kind: "veil", text: "Hospitals" }]);
    await ada.click("advance-limits");
    await reloadBoth();
    await makeCharacter(ada, "Colette", 1);
    await ada.click("advance-cast");
    await reloadBoth();
    await playOnce(players);
    await playUntil(players, "betting");
    await reloadBoth();
    await inPanel(ada, "open-croupier", "last-round");
    await deal(party, players, ["10S", "9S", "10D", "8D"]);
    for (const next of ["bank", "narration", "epilogue", "closing"]) {
      await reloadBoth();
      await playUntil(players, next);
      await expectStacksAgree(party);
    }
    await reloadBoth();
    await ada.click("new-game");
    expect(phases.join()).toBe("lobby,limits,cast,intro,betting,playing,bank,narration,epilogue,closing");
    expect(chatKinds(party)).toEqual(["lastRound", "dealt", "settled", "told", "ended"]);
    expect(party.errors).toEqual([]);
  });

  test("a dropped update is noticed and mended, even if it was the last, and the draft is kept", async () => {
    const { party, players } = await betting(2);
    const [ada, bob] = players;
    await bob.at("note").fill("Not saved yet");
    party.server.loseNextUpdate(bob.name, "JournalEntry");
    await reloadsAfter([bob], () => ada.click("bet"));
    expect(await bob.revision()).toBe(headOf(party).rev);
    expect(await bob.page.locator("#rnvp-place-0 .rnvp-stake").count()).toBe(1);
    expect(await bob.at("note").inputValue()).toBe("Not saved yet");
    await bob.click("save-note");
    expect(Object.values(party.table.save.story.notes)).toEqual(["Not saved yet"]);
    expect(party.errors).toEqual([]);
  });
});
