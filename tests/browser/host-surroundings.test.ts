import { expect, test } from "vitest";
import { SYSTEM_ID, TABLE_ID } from "../../src/foundry/ids.ts";
import { step } from "./host.ts";
import { openTab, reloadsAfter, run } from "./support/accidents.ts";
import { boxOf, gapTo, onTop, seated, set, snug, table } from "./support/page.ts";
import { inBrowser } from "./support/party.ts";

const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };
const SHEET = "game.actors.contents.find((actor) => actor.system.suit && actor.isOwner).sheet";

inBrowser("what Foundry puts around the table", () => {
  test("on a laptop: the main menu, the floating chat, the blur and the canvas", async () => {
    const { party, gm, page } = await seated();
    const menu = page.locator("dialog#menu");

    await step("the chat box and a roll's card stay clear of the table", async () => {
      expect(await page.evaluate("ui.sidebar.expanded")).toBe(false);
      await party.rig(gm, [], [6]);
      await gm.click("borrow");
      await expect.poll(() => onTop(page, "#chat-notifications .rnvp-die")).toBe(true);
      expect(await onTop(page, "#chat-message")).toBe(true);
      const { width } = await table(page);
      for (const tab of ["chat", "actors"]) {
        await openTab(gm, tab);
        await snug(page, "#sidebar");
        expect((await table(page)).width, "no room is lost on a small screen").toBe(width);
      }
      await page.setViewportSize({ width: 1920, height: 1080 });
      await snug(page, "#chat-notifications");
      await openTab(gm, "chat");
      await snug(page, "#sidebar");
    });

    await step("nothing is blurred behind the table", async () => {
      expect(await gm.at("table").evaluate((frame) => getComputedStyle(frame).backdropFilter)).toBe("none");
    });

    await step("Escape in the table closes a window, and never opens the menu", async () => {
      await run(gm, "await game.user.sheet.render({ force: true })");
      await gm.at("menu").focus();
      await page.keyboard.press("Escape");
      await page.locator(".user-config").waitFor({ state: "detached" });
      for (const focus of ['#rnvp-table [data-action="close"]', "#rnvp-menu", null]) {
        await (focus ? page.focus(focus) : page.evaluate("document.activeElement.blur()"));
        await page.keyboard.press("Escape");
        expect(await run(gm, "return ui.menu.rendered"), String(focus)).toBe(false);
      }
    });

    await step("a stop closes the menu", async () => {
      await run(gm, "await ui.menu.close()");
      await page.focus("[data-tab=chat]");
      await page.keyboard.press("Escape");
      await menu.waitFor();
      await run(gm, `await game.system.api.act({ type: "x-card" })`);
      await expect.poll(() => onTop(page, "#rnvp-stop")).toBe(true);
      expect(await menu.count()).toBe(0);
    });

    await step("the canvas is turned off on request, and back on only if it was on before", async () => {
      const off = () => page.evaluate(`game.settings.get("core", "noCanvas")`);
      expect(await off()).toBe(false);
      await openTab(gm, "settings");
      await reloadsAfter([gm], () => page.click(`[name="${SYSTEM_ID}.noCanvas"]`, { timeout: 5000 }));
      expect(await off()).toBe(true);
      await page.locator("#notifications > .info").waitFor({ state: "attached" });
      await page.locator("#notifications > .info").waitFor({ state: "hidden" });
      await set(page, `${SYSTEM_ID}.noCanvas`, false);
      await expect.poll(off).toBe(false);
      await set(page, "core.noCanvas", true);
      for (const wanted of [true, false]) await set(page, `${SYSTEM_ID}.noCanvas`, wanted);
      expect(await run(gm, `return game.settings.get("core", "noCanvas")`)).toBe(true);
    });
    expect(party.errors).toEqual([]);
  });

  test("on a phone: the banners, the sidebar's buttons, and our other windows", async () => {
    const { party, gm, page } = await seated({ generation: 14 }, { viewport: UPRIGHT, hasTouch: true });

    await step("no lasting banner shows, and the sidebar stays shut", async () => {
      await expect.poll(() => page.locator("#notifications > .error").count()).toBe(2);
      await expect.poll(() => page.locator("#notifications > :visible").count()).toBe(0);
      expect(await page.evaluate("ui.sidebar.expanded")).toBe(false);
    });

    const selfCheck = `new (game.settings.menus.get("${SYSTEM_ID}.selfCheck").type)()`;
    for (const opened of [SHEET, selfCheck])
      await step(`${opened} keeps off the X-card, whichever way the phone is turned`, async () => {
        await expect
          .poll(() => run(gm, `return game.journal.has("${TABLE_ID}") && ${SHEET}.id`).catch(() => ""))
          .toBeTruthy();
        const other = `#${String(await run(gm, `globalThis.other = await ${opened}.render({ force: true }); return other.id`))}`;
        for (const size of [UPRIGHT, SIDEWAYS, UPRIGHT]) {
          await page.setViewportSize(size);
          await expect.poll(() => table(page)).toEqual({ x: 0, y: 0, ...size });
          await expect.poll(() => gapTo(page, other, "#rnvp-x-card")).toBeGreaterThanOrEqual(0);
          await expect.poll(() => onTop(page, `${other} [data-action="close"]`)).toBe(true);
          const { x, y, width, height } = await boxOf(page, other);
          expect([x + width <= size.width, y + height <= size.height]).toEqual([true, true]);
        }
      }).then(() => run(gm, "await globalThis.other?.close()"));

    await step("with the table closed, it and the X-card are in reach above thirteen tabs", async () => {
      await page.setViewportSize(SIDEWAYS);
      await page.click('#rnvp-table [data-action="close"]');
      await page.evaluate(`document.querySelector("#notifications").replaceChildren()`);
      expect(await page.locator("#sidebar-tabs li").count()).toBe(13 + 1 + 2);
      for (const name of ["open", "xCard"]) expect(await onTop(page, `.rnvp-launcher-${name}`), name).toBe(true);
      await page.locator("#sidebar-tabs li").first().hover();
      await page.mouse.wheel(0, 1000);
      await expect.poll(() => onTop(page, "#sidebar-tabs li:last-child")).toBe(true);
    });
    expect(party.errors).toEqual([]);
  });
});
