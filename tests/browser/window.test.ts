import { expect, test } from "vitest";
import { GM } from "../../tools/party/party.ts";
import { inStep, playUntil } from "../../tools/party/play.ts";
import { type Player, usable } from "../../tools/party/player.ts";
import { betting, deal, shows } from "./support/accidents.ts";
import { overflows, unreachable } from "./support/layout.ts";
import { inBrowser, openParty } from "./support/party.ts";
import { toBetting } from "./support/rehearsals.ts";
import { word } from "./support/words.ts";

/** From now on, the page lists each card that is set moving, with where it starts from. */
const watchCards = ({ page }: Player) =>
  page.evaluate(`{
    globalThis.moved = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...values) {
      const animation = animate.apply(this, values);
      if (this.matches(".rnvp-card")) moved.push({ card: this.ariaLabel, left: this.getBoundingClientRect().left });
      return animation;
    };
  }`);
const moved = ({ page }: Player) => page.evaluate<{ card: string; left: number }[]>("moved");

inBrowser("the table's window", () => {
  test("moves each card once, from the shoe, and none for a reader who wants no motion", async () => {
    const party = await openParty({ pictures: true });
    party.rehearse([GM, "Player 1"], toBetting);
    const gm = await party.join(GM, { language: "en", reducedMotion: "no-preference" });
    await gm.at("bar").waitFor();
    const ada = await party.join("Player 1", { language: "en" });
    const players = [gm, ada];
    for (const player of players) await watchCards(player);
    await deal(party, players, ["10S", "9S", "10H", "QH", "10D", "3D", "5D"]);
    const dealt = await moved(gm);
    const shoe = await gm.at("shoe-cards").boundingBox();
    expect(dealt).toHaveLength(5);
    for (const { left } of dealt.slice(0, 4)) expect(Math.abs(left - shoe!.x)).toBeLessThan(30);

    await gm.press("open-chronicle", "close-panel");
    for (const id of ["x-card", "resume", "stand"]) await gm.click(id);
    await ada.click("stand");
    await gm.at("pick-2").waitFor();
    const cards = (await moved(gm)).map(({ card }) => card);
    expect(cards).toEqual([...new Set(cards)]);
    expect(cards.at(-1)).toBe(await gm.page.locator("#rnvp-pick-2 .rnvp-card").getAttribute("aria-label"));
    expect(await moved(ada)).toEqual([]);
    expect(party.errors).toEqual([]);
  });

  test("follows the page's size, unless it has been placed and is still in view", async () => {
    const party = await openParty({ pictures: true });
    const { page, table } = await party.join(GM, { viewport: { width: 1920, height: 1080 } });
    const width = async () => (await table.boundingBox())!.width;
    const large = await width();
    await page.setViewportSize({ width: 1366, height: 768 });
    await expect.poll(() => overflows(page)).toEqual([]);
    await page.setViewportSize({ width: 1920, height: 1080 });
    await expect.poll(width).toBe(large);

    const corner = (await page.locator("#rnvp-table .window-resize-handle").boundingBox())!;
    await page.mouse.move(corner.x + corner.width / 2, corner.y + corner.height / 2);
    await page.mouse.down();
    await page.mouse.move(1000, 700);
    await page.mouse.up();
    const chosen = await width();
    expect(chosen).toBeLessThan(large);
    const resized = page.evaluate(() => new Promise((done) => addEventListener("resize", () => done(null))));
    await page.evaluate("null");
    await page.setViewportSize({ width: 1800, height: 1000 });
    await resized;
    expect(await width()).toBe(chosen);
    await page.setViewportSize({ width: 683, height: 384 });
    await expect.poll(width).toBeLessThanOrEqual(683);
    expect(await unreachable(page)).toEqual([]);
  });

  test("asks nobody to bet during a break, and keeps the X-card's buttons still while people make up their minds", async () => {
    const { party, players } = await betting(2);
    const [ada, bob] = players;
    await shows(ada, "#rnvp-seats", word("en", "Seat.Awaited.bet"));
    const calls = ada.page.locator(".rnvp-awaited, .rnvp-activity");
    expect(await calls.count()).toBeGreaterThan(0);
    await ada.click("break");
    expect(await calls.count()).toBe(0);
    await ada.click("resume");

    await deal(party, players, ["10S", "9S", "10H", "QH", "10D", "8D"]);
    await playUntil(players, "narration");
    await ada.click("pick-0");
    await ada.write("note", "The accident");
    await ada.click("x-card");
    await bob.page.locator(usable("resume")).waitFor();
    const places = () =>
      bob.page
        .locator("#rnvp-stop-buttons button")
        .evaluateAll((all) => all.map((button) => JSON.stringify([button.id, button.getBoundingClientRect()])));
    const before = await places();
    expect(before).not.toEqual([]);
    await bob.press("keep-words");
    await ada.press("stop-limits");
    await ada.click("theme-7S");
    await inStep(players);
    expect(await places()).toEqual(before);
    expect(party.errors).toEqual([]);
  });
});
