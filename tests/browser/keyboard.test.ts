import { expect, test } from "vitest";
import { GM } from "../../tools/party/party.ts";
import { clickFirst, inStep, playUntil } from "../../tools/party/play.ts";
import type { Player } from "../../tools/party/player.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { toBetting, toFullCast, toNarration } from "./support/rehearsals.ts";
import { word } from "./support/words.ts";

const focused = ({ page }: Player) => page.evaluate(() => document.activeElement?.id);

async function tabTo(player: Player, id: string) {
  await player.at(id).waitFor();
  for (let presses = 0; (await focused(player)) !== `rnvp-${id}`; presses++) {
    if (presses > 150) throw new Error(`Tab never reaches ${id}.`);
    const before = await player
      .at(id)
      .evaluate((target) =>
        Boolean(document.activeElement!.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING),
      );
    await player.page.keyboard.press(before ? "Shift+Tab" : "Tab");
  }
}

async function press(player: Player, ...ids: string[]) {
  for (const [index, id] of ids.entries()) {
    await tabTo(player, id);
    await player.change(() => player.page.keyboard.press(index % 2 ? "Space" : "Enter"));
    expect(await player.table.evaluate((table) => table.contains(document.activeElement)), `focus after ${id}`).toBe(
      true,
    );
  }
}

const listen = ({ page }: Player) =>
  page.evaluate(() => {
    const live = document.querySelector(".rnvp-live")!;
    globalThis.heard = [];
    new MutationObserver(() => globalThis.heard.push(live.isConnected ? live.textContent : "gone")).observe(live, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });

inBrowser("the keyboard", () => {
  test("plays a whole evening, and each turn and result is announced once", async () => {
    const party = await openParty();
    const gm = await party.join(GM, { language: "en" });
    await gm.at("bar").waitFor();
    await press(gm, "sit");
    await tabTo(gm, "advance-lobby");
    await gm.page.keyboard.press("Enter");
    await press(gm, "confirm", "advance-limits", "draw");
    await tabTo(gm, "character-name");
    await gm.page.keyboard.type("Colette");
    await gm.change(() => gm.page.keyboard.press("Tab"));
    await press(gm, "character-portrait-03", "ready", "advance-cast", "spoken");

    await party.rig(gm, ["5S", "6H", "9D", "9C", "8S"]);
    await listen(gm);
    await press(gm, "bet", "deal", "hit", "stand", "pick-1");
    await tabTo(gm, "note");
    await gm.page.keyboard.type("It was me");
    await gm.change(() => gm.page.keyboard.press("Enter"));
    await press(gm, "spoken");
    const heard: string[] = await gm.page.evaluate("heard");
    const times = (text: string) => heard.filter((line) => line.includes(text)).length;
    expect(times(word("en", "Status.YourHand", { total: 11, bank: 9 }))).toBe(1);
    expect(times(word("en", "Status.YourHand", { total: 20, bank: 9 }))).toBe(1);
    expect(times(word("en", "Bank.Has", { total: 17 }))).toBe(1);
    expect(times(word("en", "Status.YourFloor"))).toBe(1);
    expect(
      await gm.page.locator("[aria-live]").evaluateAll((all) => all.filter((one) => one.closest("#rnvp-table")).length),
    ).toBe(1);
    expect(await gm.at("seats").getByRole("img", { name: "Five of Spades" }).count()).toBe(1);

    await tabTo(gm, "menu");
    await gm.page.keyboard.press("Enter");
    await tabTo(gm, "open-croupier");
    await gm.page.keyboard.press("Enter");
    await press(gm, "last-round");
    await gm.page.keyboard.press("Escape");
    await expect.poll(() => focused(gm)).toBe("rnvp-menu");
    await press(gm, "close", "spoken", "new-game");
    expect(await gm.phase()).toBe("lobby");
    expect(party.errors).toEqual([]);
  });

  test("goes forward from Pick your theme through the menu, the X-card, the cards and the note, and then out", async () => {
    const party = await openParty();
    party.rehearse([GM, "Player 1"], (game) =>
      game.begin().rig(["10S", "9S", "10H", "9H", "10D", "8D"]).until("narration"),
    );
    const gm = await party.join(GM, { language: "en" });
    await gm.at("pick-0").waitFor();
    await gm.at("status").focus();
    const met: string[] = [];
    for (let presses = 0; presses < 70; presses++) {
      await gm.page.keyboard.press("Tab");
      met.push(await gm.page.evaluate(() => document.activeElement!.id || document.activeElement!.outerHTML));
    }
    const wanted = ["chance", "menu", "x-card", "pick-0", "pick-1", "note", "seat-0"].map((id) => `rnvp-${id}`);
    expect([...new Set(met)].filter((id) => wanted.includes(id))).toEqual(wanted);
    expect(met.filter((one, place) => one === met[place - 1])).toEqual([]);
    expect(met.some((one) => one.includes("data-tab"))).toBe(true);
  });

  test("takes one loan from a held key, and saves a name whose field is taken away", async () => {
    const party = await openParty();
    party.rehearse([GM, "Player 1"], toFullCast);
    const players = await party.gather(1);
    const [gm, player] = players;
    await player.write("character-name", "Mar");
    await player.at("character-name").fill("Marcel");
    await clickFirst(players, ["advance-cast"]);
    await expect.poll(() => party.table.save.story.people[1].name).toBe("Marcel");

    await playUntil(players, "betting");
    await party.rig(gm, [], [6, 6]);
    await player.at("borrow").focus();
    await player.change(() => player.page.keyboard.down("Enter"));
    // While the key is down, each further call is a repeat.
    for (let repeat = 0; repeat < 3; repeat++) await player.page.keyboard.down("Enter");
    await player.page.keyboard.up("Enter");
    await player.click("bet");
    await expect.poll(() => party.table.save.head.game.seats[1]).toMatchObject({ bet: 1, debts: 1 });
  });

  test("stays in the table when somebody else's move shifts the focused theme, or takes it away", async () => {
    const party = await openParty();
    party.rehearse([GM, "Player 1"], toNarration(["10S", "9S", "10H", "QH", "10D", "8D"]));
    const players = await party.gather(1);
    const [gm, reader] = players;
    await reader.at("pick-0").focus();
    await gm.click("pick-0");
    await inStep(players);
    // The themes have moved from the felt to the foot of the stage.
    expect(await focused(reader)).toBe("rnvp-pick-0");
    await gm.press("seat-1");
    await gm.click("panel-skip-1");
    await expect.poll(() => focused(reader)).toBe("rnvp-status");
  });

  test("keeps its focus, and a list its scroll, through other people's moves", async () => {
    const party = await openParty();
    party.rehearse([GM, "Player 1"], toBetting);
    const players = await party.gather(1);
    const [gm, reader] = players;
    await reader.click("bet");
    await reader.press("open-limits");
    await reader.page.locator("#rnvp-more-limits summary").click();
    await reader.at("theme-KD").focus();
    const scroll = () => reader.at("panel-limits").evaluate((list) => list.scrollTop);
    const before = await scroll();
    expect(before).toBeGreaterThan(0);

    await party.rig(gm, ["5S", "6H", "AD", "KC", "8S", "9S"]);
    await playUntil([gm], "narration");
    await inStep(players);
    expect(await focused(reader)).toBe("rnvp-theme-KD");
    expect(await scroll()).toBe(before);
  });
});
