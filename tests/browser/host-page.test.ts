import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { focusIsInTable, gapTo, onTop, seated, set, snug, table } from "./support/page.ts";
import { inBrowser, openParty } from "./support/party.ts";

inBrowser("the table in Foundry's page", () => {
  test("keeps its size through a redraw, and fills what the sidebar and the cameras leave", async () => {
    const { party, gm, page } = await seated({ host: { cameras: "left", uiScale: 1.25 } });
    const opened = await table(page);
    await gm.click("bet");
    expect(await table(page)).toEqual(opened);
    expect(opened.height).toBeGreaterThan(700);

    const changes = [
      () => page.evaluate("ui.sidebar.expand()"),
      () => page.evaluate("ui.sidebar.collapse()"),
      () => set(page, "stand-in.cameras", "right"),
      () => page.evaluate("ui.sidebar.expand()"),
      () => set(page, "stand-in.cameras", "bottom"),
      () => set(page, "core.uiConfig", { uiScale: 0.75, fontScale: 5 }),
      () => set(page, "stand-in.cameras", "top"),
      () => page.setViewportSize({ width: 3840, height: 2160 }),
    ];
    await snug(page, "#camera-views");
    for (const change of changes) {
      await change();
      await snug(page, (await page.evaluate("ui.sidebar.expanded")) ? "#sidebar" : "#chat-notifications");
      await expect.poll(() => gapTo(page, "#camera-views")).toBeGreaterThanOrEqual(0);
    }
    await snug(page, "#camera-views");
    expect((await table(page)).width).toBeGreaterThan(3500);
    expect(party.errors).toEqual([]);
  });

  test("fills a phone's page, follows its keyboard, and lets no banner hide the X-card", async () => {
    const { party, page } = await seated();
    for (const size of [
      { width: 844, height: 390 },
      { width: 390, height: 844 },
    ]) {
      await page.setViewportSize(size);
      await expect.poll(() => table(page)).toEqual({ x: 0, y: 0, ...size });
      await page.locator("#notifications > .error").waitFor({ state: "attached" });
      expect(await page.locator("#notifications > .error").isVisible()).toBe(false);
    }
    await page.evaluate(`ui.notifications.info("A module has a great deal to say. ".repeat(9), { permanent: true })`);
    expect(await onTop(page, "#rnvp-x-card")).toBe(true);
    expect(await onTop(page, "#notifications > .info")).toBe(true);
    await page.locator("#notifications > .info").click();

    await page.evaluate(() => {
      Object.defineProperties(visualViewport, { height: { value: 480 }, offsetTop: { value: 100 } });
      visualViewport?.dispatchEvent(new Event("resize"));
    });
    expect(await table(page)).toEqual({ x: 0, y: 100, width: 390, height: 480 });
    await page.locator('#rnvp-table [data-action="close"]').click();
    await page.locator("#notifications > .error").waitFor();
    expect(party.errors).toEqual([]);
  });

  test("is not hidden by the welcome tour or by User Configuration, which both open when asked for", async () => {
    const party = await openParty();
    const players = await party.gather(1);
    for (const { page } of players) {
      // After the stand-in's own timers, which started earlier and are no longer.
      await page.evaluate(() => new Promise((done) => setTimeout(done, 100)));
      await expect.poll(() => page.locator(".tour, .user-config").count()).toBe(0);
      expect(await onTop(page, "#rnvp-x-card")).toBe(true);
    }
    const [gm, ada] = players;
    await ada!.click("sit");
    await ada!.page.evaluate("game.user.sheet.render({ force: true }).then(() => null)");
    await gm!.page.evaluate(`game.tours.get("core.welcome").start()`);
    await gm!.seeRevision(await ada!.revision());
    expect(await onTop(gm!.page, ".tour")).toBe(true);
    expect(await onTop(ada!.page, ".user-config")).toBe(true);

    await ada!.page.keyboard.press("Shift+X");
    for (const { page } of players) await expect.poll(() => onTop(page, "#rnvp-stop")).toBe(true);
    expect(party.errors).toEqual([]);
  });

  test("takes the focus and Tab, and Escape closes everything but it", async () => {
    const { party, gm, page } = await seated();
    await expect.poll(() => focusIsInTable(page)).toBe(true);
    await page.evaluate("document.activeElement.blur()");
    await page.keyboard.press("Tab");
    expect(await focusIsInTable(page)).toBe(true);
    await page.locator('#rnvp-table [data-action="close"]').focus();
    await page.keyboard.press("Tab");
    expect(await page.locator("#rnvp-table .window-content :focus").count()).toBe(1);

    await gm.press("open-chronicle");
    await page.evaluate("game.user.sheet.render({ force: true }).then(() => document.activeElement.blur())");
    await page.keyboard.press("Escape");
    await page.locator(".user-config").waitFor({ state: "detached" });
    await gm.at("panel").waitFor({ state: "detached" });
    await page.keyboard.press("Escape");
    await gm.click("bet");
    expect(party.errors).toEqual([]);
  });

  test("shows a break or an X-card to whoever has closed, minimised or covered it, with no sound saved up", async () => {
    const { party, gm } = await seated();
    const ada = await party.join("Player 1");
    await ada.at("bar").waitFor();
    const app = `foundry.applications.instances.get("rnvp-table")`;
    const hidings = [`${app}.close()`, `${app}.minimize()`, "game.user.sheet.render({ force: true })"];
    for (const [index, hiding] of hidings.entries()) {
      await ada.page.evaluate(`${hiding}.then(() => null)`);
      await gm.page.keyboard.press("Shift+T");
      if (index === 1) await gm.click("x-card");
      else await gm.click("break");
      await ada.at("stop").waitFor();
      await expect.poll(() => onTop(ada.page, "#rnvp-stop")).toBe(true);
      await gm.click("resume");
      await ada.at("stop").waitFor({ state: "detached" });
    }
    expect(await ada.page.evaluate("[game.audio.locked, standIn.sounds]")).toEqual([true, []]);
    expect(await gm.page.evaluate("standIn.sounds.filter(({ src }) => src.includes('x-card')).length")).toBe(1);
    expect(party.errors).toEqual([]);
  });

  test("opens a sheet in front of itself, a second time and once detached", async () => {
    const { party, gm, page } = await seated({ generation: 14 });
    const sheet = async (on: Page) => {
      if ((await on.locator("#rnvp-panel-sheet").count()) === 0)
        await on.locator("#rnvp-seat-0").dispatchEvent("click");
      await on.locator("#rnvp-panel-sheet").dispatchEvent("click");
    };
    const SHEET = ".rnvp-window:has(.rnvp-sheet)";
    for (let time = 0; time < 2; time++) {
      await page.locator("#rnvp-table .window-title").click({ position: { x: 5, y: 5 } });
      await sheet(page);
      await expect.poll(() => onTop(page, SHEET)).toBe(true);
    }
    const [popup] = await Promise.all([
      page.waitForEvent("popup"),
      page.locator('#rnvp-table [data-action="detach"]').dispatchEvent("click"),
    ]);
    await popup.locator("#rnvp-bet").click();
    await expect.poll(() => party.table.save.head.game.seats[0]?.bet).toBeTruthy();
    await sheet(popup);
    await expect.poll(() => onTop(popup, SHEET)).toBe(true);
    expect(await page.locator(SHEET).count()).toBe(0);

    await popup.locator('#rnvp-table [data-action="detach"]').dispatchEvent("click");
    await gm.click("x-card");
    expect(party.errors).toEqual([]);
  });
});
