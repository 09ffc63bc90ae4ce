import { expect, it } from "vitest";
import { type Face, hasFace, rankOf } from "../../src/engine/cards.ts";
import type { Player } from "../../tools/party/player.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { Script, chatOf, gatherSeated, hides, journalOf, shows, watchWords, worldOf } from "./support/script.ts";
import { expectStacksAgree } from "./support/stacks.ts";

/** A GM, who is the authority, and one player, at the first betting. */
async function atTheBetting() {
  const party = await openParty();
  const seats = await gatherSeated(party, 1);
  await watchWords(seats);
  // The same chance in every world, however many draws a timer has made.
  await seats[0]!.page.evaluate("void (CONFIG.Dice.randomUniform = () => 0.42)");
  return { party, seats, script: new Script(party, seats), gm: seats[0]!, player: seats[1]! };
}

const HANDS = { hands: ["10S 9S", "10H 6H"], bank: "QS 7S" };

const xSounds = ({ page }: Player) =>
  page.evaluate<number>(`standIn.sounds.filter(({ src }) => src.includes("x-card")).length`);

async function closeWindow(player: Player) {
  await player.page.locator('#rnvp-table [data-action="close"]').click();
  await player.table.waitFor({ state: "detached" });
}

/** Times go, and each random id becomes its rank of first appearance: the users come first, so theirs still tell. */
function withoutChance(world: unknown) {
  const ids: string[] = [];
  const text = JSON.stringify(world, (key, value) =>
    key === "cards" && Array.isArray(value) ? value.toSorted((a, b) => a._id.localeCompare(b._id)) : value,
  );
  const rank = (id: string) => `id${ids.includes(id) ? ids.indexOf(id) : ids.push(id) - 1}`;
  // Times are in milliseconds, but for `movedAt`, which counts minutes.
  const timeless = text.replace(/(?<=:)\d{13}\b|(?<=movedAt\\*":)\d+/g, "0");
  return JSON.parse(timeless.replace(/(?<=")(?!rnvp)[A-Za-z0-9]{16}(?=\\*")/g, rank));
}

inBrowser("safety", () => {
  it("stops on the X-card with the window closed, across a reload, and with the authority gone", async () => {
    const { party, script, seats, gm, player } = await atTheBetting();
    await script.borrow(player, 1);
    await shows(chatOf(gm), gm.t("Debt.1.Text"));
    for (const one of seats) await closeWindow(one);
    await player.page.locator(".rnvp-launcher-xCard").click();
    for (const one of seats) {
      await shows(one.at("stop"), one.t("Stop.x-card.Text"));
      await hides(one.page.locator("body"), one.t("Debt.1.Title"), one.t("Debt.1.Text"));
      expect(await xSounds(one)).toBe(1);
      expect(await one.at("bet").count()).toBe(0);
    }
    await script.click(gm, "replace");
    for (const one of seats) {
      await shows(one.at("prompt"), one.t("Scene.OtherText"));
      await hides(one.page.locator("body"), one.t("Debt.1.Text"));
    }
    await script.click(player, "scene");

    await script.deal(HANDS);
    await script.click(gm, "pick-0");
    await shows(chatOf(player), player.t("Theme.QS.Label"));
    await closeWindow(gm);
    await gm.page.keyboard.press("Shift+X");
    await player.at("stop").waitFor();
    await player.reload();
    for (const one of seats) {
      await shows(chatOf(one), one.t("Chat.Hidden"));
      await shows(one.at("stop"), one.t("Stop.x-card.Text"));
      expect(await one.page.content()).not.toContain(one.t("Theme.QS.Label"));
    }
    await script.click(player, "resume");
    await shows(player.at("prompt"), player.t("Theme.QS.Label"));

    // The authority's tab has frozen: it is still connected, and answers nothing.
    party.server.silence(gm.name);
    await player.press("x-card");
    await player.at("stop").waitFor();
    expect(await xSounds(player)).toBe(1);
    await gm.page.close();
    party.server.restore(gm.name);
    await expect.poll(() => party.table.save.head.stop, { timeout: 30_000 }).toBe("x-card");
    await player.click("replace");
    expect(hasFace(script.game.ruledOut.themes, "QS")).toBe(true);
    await player.at("prompt").waitFor();
    await hides(player.page.locator("body"), player.t("Theme.QS.Label"));
    expect(party.errors).toEqual([]);
  });

  it("stores the same world whoever pressed the X-card, chose what came after or added a limit", async () => {
    const worlds = [];
    for (const first of [0, 1]) {
      const { party, script, seats, gm, player } = await atTheBetting();
      const [one, other] = [seats[first]!, seats[1 - first]!];
      await script.deal(HANDS);
      await script.click(gm, "pick-0");
      await script.note(player, "The accident");
      await script.click(one, "x-card");
      const buttons = await one.at("stop").locator("button").count();
      expect(buttons).toBeGreaterThan(0);
      expect(await other.at("stop").locator("button").count()).toBe(buttons);
      await other.press("stop-limits");
      await script.addLimit(other, "line", "Road accidents");
      await script.click(other, "theme-10S");
      await other.press("close-panel");
      await script.click(other, "replace");
      await script.click(one, "x-card");
      await script.click(other, "resume");
      await expectStacksAgree(party);
      await expect.poll(() => journalOf(party)).toContain("Road accidents");
      worlds.push(withoutChance(worldOf(party)));
      expect(party.errors).toEqual([]);
      await Promise.all(seats.map(({ page }) => page.close()));
    }
    expect(JSON.stringify(worlds[0])).toContain("lastModifiedBy");
    expect(worlds[1]).toEqual(worlds[0]);
  });

  it("rules themes and problems out and swaps prompts without touching the blackjack, and takes a break", async () => {
    const { script, seats, gm, player } = await atTheBetting();
    await player.press("open-limits");
    await script.click(player, "theme-QS", "theme-7S");
    await player.press("close-panel");

    await script.click(player, "break");
    for (const one of seats) await shows(one.at("stop"), one.t("Stop.break.Text"));
    expect(await gm.at("bet").count()).toBe(0);
    await script.click(gm, "resume");

    await script.borrow(player, 6);
    await script.click(player, "swap-source-1");
    await shows(gm.at("betting"), gm.t("Scene.OtherSource"));
    await script.deal(HANDS);
    const purses = () => script.game.seats.map(({ chips, debts }) => [chips, debts]);
    expect(purses()).toEqual([
      [5, 0],
      [5, 1],
    ]);
    const before = purses();
    for (const one of seats) {
      await shows(chatOf(one), one.t("Talk.RuledOut"));
      await hides(one.page.locator("body"), one.t("Theme.QS.Label"), one.t("Theme.7S.Label"));
      for (const id of ["pick-0", "pick-1"]) expect(await one.at(id).isDisabled()).toBe(true);
    }

    await shows(gm.at("chance"), gm.t("Talk.Elsewhere"));
    const themes: Face[] = ["QS", "7S"];
    for (const id of ["chance", "swap"]) {
      await script.click(gm, id);
      const { phase } = script.game;
      const face = "talk" in phase ? phase.talk.parts[0]!.face! : "QS";
      expect(themes).not.toContain(face);
      themes.push(face);
      await shows(player.at("prompt"), player.t(`Theme.${face}.Label`));
    }
    await script.click(player, "chance");
    await gm.press("seat-1");
    await script.click(gm, "give-floor");
    await shows(player.at("status"), player.t("Status.YourFloor"));
    expect(purses()).toEqual(before);

    const problem = () => rankOf(script.game.seats[1]!.character!);
    const old = problem();
    await gm.press("open-limits");
    await gm.at("more-limits").locator("summary").click();
    await script.click(gm, `problem-${old}`);
    await shows(player.at("status"), player.t("Status.NewProblem"));
    await hides(player.table, player.t(`Problem.${old}`));
    await player.press("seat-1");
    await script.click(player, "new-problem");
    expect(problem()).not.toBe(old);
    await expect.poll(() => journalOf(script.party)).toContain(gm.t(`Problem.${problem()}`));

    await player.press("panel-sheet");
    await shows(player.page.locator(".rnvp-sheet"), player.t("Topic.loan"));
    await gm.click("x-card");
    await hides(player.page.locator(".rnvp-sheet"), player.t("Topic.loan"));
    expect(script.party.errors).toEqual([]);
  });
});
