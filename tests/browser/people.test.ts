import { expect, test } from "vitest";
import { faceOf } from "../../src/engine/cards.ts";
import { inStep, makeCharacter, playUntil, sitDown } from "../../tools/party/play.ts";
import {
  betting,
  chatKinds,
  deal,
  dealt,
  gameOf,
  headOf,
  hides,
  inPanel,
  journalLacks,
  journalText,
  lobby,
  shows,
} from "./support/accidents.ts";
import { inBrowser } from "./support/party.ts";
import { expectStacksAgree } from "./support/stacks.ts";
import { word } from "./support/words.ts";

inBrowser("people", () => {
  test("a latecomer enters at the next betting, and keeps chips and story through stepping away and leaving", async () => {
    const { party, gm: late, players } = await dealt(1, ["2S", "3S", "10D", "4S", "8D"]);
    const [ada] = players;
    const both = [ada, late];
    await late.click("sit");
    await late.at("character-name").fill("Mar");
    await ada.click("hit");
    await inStep(both);
    expect(await late.at("character-name").inputValue()).toBe("Mar");
    await makeCharacter(late, "Marcel", 2);
    await shows(late, "#rnvp-status", word("en", "Status.Joining"));
    await playUntil(both, "betting");
    await late.write("note", "Came in from the rain");
    await late.click("introduced");
    await deal(party, both, ["10S", "7S", "10H", "QH", "10C", "8C"]);
    await expectStacksAgree(party);
    await playUntil(both, "betting");
    const { chips, told } = gameOf(party).seats[1];
    expect(chips).toBe(5);

    await inPanel(late, "seat-1", "away");
    await shows(ada, "#rnvp-place-1", word("en", "Seat.away"));
    await ada.click("bet");
    expect(await ada.can("deal")).toBe(true);
    await inStep(both);
    await late.click("back");
    await expect.poll(() => ada.at("deal").isDisabled()).toBe(true);

    await inPanel(late, "seat-1", "leave");
    await ada.at("place-1").waitFor({ state: "detached" });
    await late.reload();
    await late.click("sit");
    expect(gameOf(party).seats[1]).toMatchObject({ presence: "here", chips, told });
    await late.press("seat-1");
    for (const text of ["Marcel", "Came in from the rain"]) await shows(late, "#rnvp-panel", text);
    expect(party.errors).toEqual([]);
  });

  test("the Croupier acts for an absent player, or skips them, in every phase", async () => {
    const { party, gm: ada, players } = await lobby(1);
    await sitDown([ada, ...players]);
    await players[0].page.close();
    async function actFor(...ids: string[]) {
      await ada.press("absent-act-1");
      for (const id of ids) await ada.click(id);
      if (await ada.can("stop-acting")) await ada.press("stop-acting");
    }
    await makeCharacter(ada, "Colette", 1);
    await ada.click("absent-skip-1");
    expect(await ada.can("advance-cast")).toBe(true);
    await inPanel(ada, "seat-1", "here");
    await actFor("draw", "ready");
    for (const id of ["advance-cast", "spoken", "absent-skip-1"]) await ada.click(id);
    await playUntil([ada], "betting");

    await ada.click("bet");
    await party.rig(ada, ["10S", "9S", "2H", "3H", "10D", "4H", "8D"], [1]);
    await actFor("borrow");
    await ada.click("absent-skip-1");
    expect(gameOf(party).loans).toMatchObject([{ seat: 1, told: true }]);
    await actFor("bet");
    for (const id of ["deal", "stand"]) await ada.click(id);
    await actFor("hit");
    await ada.click("absent-skip-1");
    expect(gameOf(party).seats[1].hand.map(faceOf)).toEqual(["2H", "3H", "4H"]);
    for (const id of ["absent-skip-1", "pass", "close"]) await ada.click(id);

    await ada.click("bet");
    await ada.click("absent-skip-1");
    expect(await ada.can("deal")).toBe(true);
    await inPanel(ada, "seat-1", "here");
    await inPanel(ada, "open-croupier", "end", "confirm");
    while ((await ada.phase()) === "epilogue")
      await ada.click((await ada.can("absent-skip-1")) ? "absent-skip-1" : "spoken");
    expect(await ada.phase()).toBe("closing");
    expect(party.errors).toEqual([]);
  });

  test("anyone seated takes over from a Croupier who is idle or gone, and a spectator cannot", async () => {
    const { party, gm, players } = await betting(2);
    const [ada, bob] = players;
    await gm.press("open-croupier");
    expect(await gm.at("take-role").getAttribute("data-why")).toBe(word("en", "Refusal.notSeated"));
    await inPanel(bob, "open-croupier", "take-role");
    await ada.press("menu");
    await shows(ada, "#rnvp-open-croupier", "Marcel");
    await ada.press("menu");
    await bob.page.close();
    for (const id of ["take-over", "bet", "absent-skip-1", "deal"]) await ada.click(id);
    expect([headOf(party).croupier, gameOf(party).bank.length > 0]).toEqual([0, true]);
    expect(party.errors).toEqual([]);
  });

  test("undo and correction are announced, the mirrors follow, and nothing is rerolled", async () => {
    const { party, gm, players } = await betting(1);
    const [ada] = players;
    const luck = () => {
      const { bank, seats, loans } = gameOf(party);
      return { bank, hand: seats[0].hand, dice: loans.map(({ dice }) => dice) };
    };
    await party.rig(ada, ["2S", "3S", "10D", "4S", "8D"], [4]);
    const moves = ["borrow", "more", "bet", "deal", "hit", "stand", "pick-0", "spoken"];
    async function playRound() {
      for (const id of moves) await (id === "more" ? ada.press(id) : ada.click(id));
      return luck();
    }
    const start = headOf(party).moves;
    const first = await playRound();
    await ada.click("close");
    expect(headOf(party).queued).toEqual({ cards: [], dice: [], picks: [] });
    const theme = word("en", "Theme.10D.Label");
    await expect.poll(() => journalText(party)).toContain(theme);

    await ada.press("seat-0");
    await ada.at("correct-debts").fill("3");
    await ada.write("correct-chips", "12");
    expect(gameOf(party).seats[0]).toMatchObject({ chips: 12, debts: 3 });
    await shows(gm, "#chat", word("en", "Chat.Correct", { name: "Colette" }));
    await ada.press("close-panel");
    await ada.click("bet");

    await ada.press("open-croupier");
    expect(headOf(party).moves - start).toBe(10);
    for (let undone = 0; undone < 10; undone++) await ada.click("undo");
    await ada.press("close-panel");
    expect(gameOf(party).seats[0]).toMatchObject({ chips: 4, debts: 0, bet: 0, hand: [] });
    await shows(gm, "#chat", word("en", "Chat.Undo", { name: "Colette" }));
    await expect.poll(() => chatKinds(party).filter((kind) => kind === "undo")).toHaveLength(10);
    await journalLacks(party, theme);
    await expectStacksAgree(party);

    expect(await playRound()).toEqual(first);
    await expectStacksAgree(party);
    expect(party.errors).toEqual([]);
  });

  test("ending and restarting ask first, and keep the chronicle", async () => {
    const { party, players } = await betting(1);
    const [ada] = players;
    await ada.write("note", "A night nurse");
    await deal(party, players, ["2S", "3S", "10D"]);
    const { rev, gameId } = headOf(party);
    for (const what of ["end", "restart"]) {
      await ada.press("open-croupier");
      await ada.press(what);
      await shows(ada, "#rnvp-panel", word("en", `Confirm.${what}.Text`));
      await ada.press("close-panel");
    }
    await inPanel(ada, "open-croupier", "end", "confirm");
    expect([headOf(party).rev, await ada.phase()]).toEqual([rev + 1, "epilogue"]);
    expect(gameOf(party).seats[0].chips).toBe(4);
    await inPanel(ada, "open-croupier", "restart", "confirm");
    await expect.poll(() => party.table.save.past.waiting).toEqual([]);
    expect(await ada.phase()).toBe("lobby");
    expect(journalText(party)).toContain("A night nurse");
    await expectStacksAgree(party);

    await ada.reload();
    await ada.press("open-chronicle");
    await hides(ada, "#rnvp-panel", "A night nurse");
    await ada.press(`game-${gameId}`);
    await shows(ada, "#rnvp-panel", "A night nurse");
    expect(party.errors).toEqual([]);
  });
});
