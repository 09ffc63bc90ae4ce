import { expect, it } from "vitest";
import { GM } from "../../tools/party/party.ts";
import { NAMES, beginGame, makeCharacter } from "../../tools/party/play.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { type Play, toFullCast } from "./support/rehearsals.ts";
import {
  Script,
  chatOf,
  downloadWhole,
  exportsOf,
  gather,
  hides,
  journalOf,
  shows,
  watchWords,
} from "./support/script.ts";
import { expectStacksAgree } from "./support/stacks.ts";

/** A GM and three plain players, one of whom sits down first and so is the Croupier. */
async function fourAtTheTable(options: Parameters<typeof openParty>[0], play?: Play) {
  const party = await openParty(options);
  if (play) party.rehearse(["Player 1", GM, "Player 2", "Player 3"], play);
  const [gm, ...players] = await gather(party, 3);
  const [colette, marcel, ines, theo] = [players[0]!, gm!, players[1]!, players[2]!];
  const seats = [colette, marcel, ines, theo];
  expect(seats.map(({ lang }) => lang)).toEqual(["en", "fr", "fr", "en"]);
  await watchWords(seats);
  return { party, script: new Script(party, seats), seats, colette, marcel, ines, theo };
}

/** Returns the names, in the order that their epilogues came up. */
async function tellEpilogues(script: Script) {
  const order = [];
  while (script.game.phase.name === "epilogue") {
    const seat = script.game.phase.talk.floor!;
    order.push(NAMES[seat]);
    for (const player of script.seats) await shows(player.at("speaker"), NAMES[seat]!);
    await script.click(script.seats[seat]!, "spoken");
  }
  for (const player of script.seats) await shows(player.at("closing"), player.t("Closing.1"));
  return order;
}

inBrowser("a whole evening", () => {
  it("ends in a fortune, as v13 under a route prefix, and a new game keeps the old one", async () => {
    const table = await fourAtTheTable({ generation: 13, prefix: "vtt" });
    const { party, script, seats, colette, marcel, ines, theo } = table;
    const chips = () => script.game.seats.map((seat) => seat.chips);
    for (const player of seats) await shows(player.at("warning"), player.t("Warning.Text"));
    await shows(marcel.at("host"), marcel.t("Lobby.Host"));
    await beginGame(seats);
    expect(script.croupier).toBe(colette);
    for (const [seat, player] of seats.entries()) {
      await shows(player.at(`place-${seat}`), NAMES[seat]!, player.name, player.t("Seat.Mine"));
    }
    await shows(colette.at("deal"), colette.t("Refusal.awaitingBets"));
    expect(await marcel.at("deal").count()).toBe(0);

    await script.deal({ hands: ["2S 3S 4S 9S", "5H 6H KH", "QS JS", "10S 6S KS"], bank: "QH 2H 3H 2C", doubles: [1] });
    expect(chips()).toEqual([5, 6, 5, 3]);
    await expectStacksAgree(party);
    await shows(theo.at("status"), theo.t("Result.bust", { total: 26, chips: theo.t("Count.Chips.one", { n: 1 }) }));
    const pictures = (player: typeof ines) =>
      player
        .at("place-2")
        .locator(".rnvp-hand img")
        .evaluateAll((all) => all.map((card) => card.getAttribute("src")!.slice(-9)));
    expect([await pictures(ines), await pictures(theo)]).toEqual([
      ["fr/QS.svg", "fr/JS.svg"],
      ["en/QS.svg", "en/JS.svg"],
    ]);
    await shows(chatOf(ines), "D♠ V♠", ines.t("Theme.QH.Label"), ines.t("Bank.Has", { total: 17 }), "Marcel\u00a0(1)");
    await shows(chatOf(theo), "Q♠ J♠", theo.t("Theme.QH.Label"), theo.t("Bank.Has", { total: 17 }), "Marcel\u00a0(1)");
    await hides(chatOf(theo), ines.t("Theme.QH.Label"));

    // A winner and a loser share a theme, and speak in turn before the others have picked.
    await script.click(colette, "pick-0");
    await script.click(theo, "pick-0");
    for (const [teller, tone] of [
      [colette, "bright"],
      [theo, "dark"],
    ] as const) {
      for (const player of seats)
        await shows(player.at("prompt"), player.t("Theme.QH.Label"), player.t(`Talk.Tone.${tone}`));
      await shows(teller.at("status"), teller.t("Status.YourFloor"));
      await script.click(teller, "spoken");
    }
    await script.click(marcel, "pass");
    await script.close();
    const tellings = party.table.save.story.rounds[0]!.tellings;
    expect(tellings.map(({ seat, status }) => `${seat} ${status}`)).toEqual(["0 told", "3 told", "1 passed", "2 told"]);
    for (const player of seats) await shows(chatOf(player), player.t("Chat.Told", { n: 1 }));

    await script.deal({ hands: ["8H 9H", "10H 7H", "AS JH", "7S 8S"], bank: "5S 4H AH", bets: { 2: 5 } });
    expect(chips()).toEqual([4, 5, 15, 2]);
    expect(script.game.phase).toMatchObject({ talk: { floor: 1 } });
    await script.close();
    await script.deal({ hands: ["9C 10C", "6C 7C 8C", "KC 3C 4C 5C", "JC QC"], bank: "AC 2D 3D 4D" });
    await script.close();

    // Ten cards are left, and the Bank needs an eleventh.
    await script.deal({ hands: ["QD 7D", "JD 8D", "10D 9D", "KD 6D"], bank: "5D AD 2S" });
    expect(chips()).toEqual([2, 6, 15, 1]);
    await expectStacksAgree(party);
    await script.close();
    for (const player of seats) {
      await shows(player.at("betting"), player.t("Stage.BlindNow", { n: 2 }));
      await shows(chatOf(player), player.t("Chat.BlindRises", { n: 2 }));
    }
    await shows(theo.at("status"), theo.t("Status.Short.one"));
    expect(await theo.can("bet")).toBe(false);
    await script.borrow(theo, 4);
    await shows(ines.at("betting"), ines.t("Scene.Source"), ines.t("Scene.None"));

    await script.deal({ hands: ["10S 9S", "10H 7H", "AS KS", "10C 6C"], bank: "QH 8H" });
    await script.close();
    expect(chips()).toEqual([4, 4, 19, 1]);
    for (const player of seats) {
      const ending = player.t("Ending.fortune.one", { names: "Inès" });
      await shows(player.at("prompt"), "Inès", player.t("Band.Fate.fortune"), player.t("Epilogue.Ask.9.open"));
      await shows(chatOf(player), ending);
    }
    expect(await tellEpilogues(script)).toEqual(["Inès", "Théo", "Colette", "Marcel"]);
    await expectStacksAgree(party);

    const actors = () => party.server.documents("Actor");
    const played = actors().filter(({ name }) => NAMES.includes(name as string));
    expect(played).toHaveLength(4);
    const { gameId } = party.table.save.head;
    const before = await exportsOf(theo);
    await script.click(colette, "new-game", "advance-lobby", "advance-limits");
    await makeCharacter(theo, "Victor", 7);
    await expect.poll(() => actors().map(({ name }) => name)).toContain("Victor");
    expect(actors()).toEqual(expect.arrayContaining(played));
    await expect.poll(() => party.table.save.past.waiting).toEqual([]);
    expect(journalOf(party)).toContain(marcel.t("Ending.fortune.one", { names: "Inès" }));
    await theo.press("open-chronicle", `game-${gameId}`);
    await shows(theo.at("panel"), theo.t("Ending.fortune.one", { names: "Inès" }));
    expect(await downloadWhole(theo, "md")).toBe(before.md);
    await expectStacksAgree(party);
    expect(party.errors).toEqual([]);
  });

  it("ends in Game over, as v14, after every debt scene and under every house rule", async () => {
    const { party, script, seats, colette, marcel, ines, theo } = await fourAtTheTable(
      { generation: 14, prefix: "" },
      toFullCast,
    );
    await colette.press("open-croupier");
    await script.click(
      colette,
      ...["decks-2", "natural", "own-cards", "slow-bank", "rotate"].map((id) => `panel-${id}`),
    );
    await colette.press("close-panel");
    await script.click(colette, "advance-cast");
    await script.speakAll();

    await script.borrow(ines, 1, 2);
    await script.borrow(theo, 6, 6, 3, 4, 5);
    await script.click(colette, "bet");
    await script.click(marcel, "bet");
    await script.click(theo, "bet");
    for (const [index, teller] of [ines, ines, theo, theo, theo].entries()) {
      for (const player of seats) {
        await shows(player.at("prompt"), player.t(`Debt.${index + 1}.Title`), player.t(`Debt.${index + 1}.Text`));
        await shows(chatOf(player), player.t(`Debt.${index + 1}.Text`));
      }
      await shows(colette.at("deal"), colette.t("Refusal.sceneWaits"));
      if (index >= 3) await script.note(marcel, ["La montre du père", "Monsieur Paul"][index - 3]!);
      await script.click(teller, "scene");
    }
    expect(script.game.seats.map(({ chips, debts }) => `${chips}/${debts}`)).toEqual(["4/0", "4/0", "8/2", "11/5"]);
    await shows(ines.at("status"), ines.t("Status.Wandering"));

    await party.rig(marcel, ["7S", "4S", "AH", "KH", "9C", "8C", "AD", "10S", "QD"]);
    await script.click(colette, "deal", "hit");
    await script.click(theo, "stand");
    expect(await theo.phase()).toBe("bank");
    await shows(theo.at("bank"), theo.t("Bank.Has", { total: 11 }));
    expect(await marcel.at("reveal").count()).toBe(0);
    await expectStacksAgree(party);
    await script.click(colette, "reveal");
    const lost = colette.t("Count.Chips.one", { n: 1 });
    await shows(colette.at("status"), colette.t("Result.bankBlackjack", { chips: lost }));
    await shows(colette.at("themes"), colette.t("Theme.7S.Label"), colette.t("Theme.10S.Label"));
    await shows(theo.at("themes"), theo.t("Theme.9C.Label"));
    await hides(theo.at("themes"), theo.t("Theme.7S.Label"), theo.t("Theme.QD.Label"));
    await shows(ines.at("yours"), ines.t("Topic.wander"));
    await script.close();
    expect(script.croupier).toBe(marcel);
    await theo.press("menu");
    await shows(theo.at("open-croupier"), "Marcel");
    await theo.press("menu");

    await shows(theo.at("borrow"), theo.t("Dock.Risk", { chance: "17%" }));
    await script.borrow(theo, 1);
    await script.click(theo, "scene");
    await party.rig(marcel, [], [2, 6]);
    await script.click(theo, "borrow");
    for (const player of seats) {
      await shows(player.at("prompt"), "Théo", player.t("Debt.6.Title"), player.t("Debt.6.Text"));
      await shows(player.at("baggage"), "La montre du père", "Monsieur Paul");
    }
    await script.click(ines, "x-card", "replace");
    for (const player of seats) await hides(player.page.locator("body"), player.t("Debt.6.Text"));
    expect(await tellEpilogues(script)).toEqual(["Théo", "Colette", "Marcel", "Inès"]);

    const rolls = () =>
      party.server
        .documents("ChatMessage")
        .flatMap((message) => message.rolls as string[])
        .map((roll) => JSON.parse(roll))
        .map(({ formula, total }) => `${formula}=${total}`);
    await expect.poll(rolls).toEqual([...[1, 2, 6, 6, 3, 4, 5, 1].map((die) => `1d6=${die}`), "2d6kh=6"]);
    await expectStacksAgree(party);
    await ines.press("read-chronicle");
    await shows(ines.at("panel"), ines.t("Options.Natural"), ines.t("Options.OwnCards"));
    expect(party.errors).toEqual([]);
  });
});
