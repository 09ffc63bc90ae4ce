// The window's own behaviour, on the host that needs no server.
import { expect, test } from "vitest";
import { seatGuests } from "../../tools/party/web.ts";
import { inBrowser } from "./support/party.ts";
import { choose, goOn, goTo, openSite } from "./support/site.ts";
import { download } from "./support/script.ts";

const NAMES = ["Rose", "Ben", "Cléo"];

async function at(phase: string, options = {}) {
  const { screen } = await openSite({ serviceWorkers: "block", ...options });
  await seatGuests(screen, NAMES);
  await goTo(screen, phase);
  return screen;
}

inBrowser("the table's window", () => {
  test("keeps a character on its form until all of it is saved, and its secret from the next player", async () => {
    const screen = await at("cast");
    await screen.click("draw");
    await screen.at("character-age").fill("17");
    await screen.at("ready").click();
    await expect.poll(() => screen.at("maker").innerText()).toMatch(/Rose’s character.*from 18 to 120/is);
    await screen.at("character-age").fill("71");
    await screen.page.locator("#rnvp-brought-detail summary").click();
    await screen.at("character-details").fill("I sold the ring");
    await screen.at("ready").click();
    await expect.poll(() => screen.at("whose-form").innerText()).toMatch(/Ben/i);
    expect([
      await screen.at("character-details").inputValue(),
      await screen.at("character-details").isVisible(),
    ]).toEqual(["", false]);
    await screen.reload();
    await screen.press("seat-0");
    expect([
      await screen.at("seat-character-details").inputValue(),
      await screen.at("seat-character-age").inputValue(),
    ]).toEqual(["I sold the ring", "71"]);
    await screen.press("open-chronicle");
    expect(await download(screen, "download-json")).not.toContain("sold the ring");
  });

  test("takes a photograph as a portrait, refuses what is none, and shows a blank for one that has gone", async () => {
    const screen = await at("cast");
    const { page } = screen;
    const photo = await page.evaluate(() => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 1200 });
      const noise = new ImageData(900, 1200);
      for (let place = 0, seed = 1; place < noise.data.length; place++)
        noise.data[place] = (seed = (seed * 48_271) % 2_147_483_647) % 256;
      canvas.getContext("2d")!.putImageData(noise, 0, 0);
      return canvas.toDataURL().split(",")[1];
    });
    await choose(screen, "character-own-picture", "notes.png", "No picture");
    await expect.poll(() => screen.at("notices").innerText()).toContain("cannot be read as a picture");
    await screen.change(() => choose(screen, "character-own-picture", "me.png", Buffer.from(photo, "base64")));
    const portrait = page.locator("#rnvp-place-0 img");
    expect(await portrait.getAttribute("src")).toMatch(/^data:image\/jpeg;base64,.{1000,24000}$/);

    await page.route("**/portraits/03.svg", (route) => route.fulfill({ status: 404 }));
    await screen.click("character-portrait-03");
    await screen.reload();
    await expect.poll(() => portrait.getAttribute("src")).toMatch(/none\.svg$/);
    await screen.click("draw");
    expect(await portrait.getAttribute("src")).toMatch(/none\.svg$/);
  });

  test("marks every name for a browser that translates, and goes on updating", async () => {
    const screen = await at("betting");
    /** As browsers do: each text that may be translated gives way to elements of their own. */
    const translate = () =>
      screen.page.evaluate(() => {
        const texts = document.createTreeWalker(document.querySelector(".rnvp-table")!, NodeFilter.SHOW_TEXT);
        const all: Text[] = [];
        while (texts.nextNode()) all.push(texts.currentNode as Text);
        const open = all.filter(
          (text) =>
            text.data.trim() && text.parentElement!.translate && !text.parentElement!.closest("textarea, option, svg"),
        );
        for (const text of open)
          text.replaceWith(Object.assign(document.createElement("font"), { textContent: "übersetzt" }));
        return open.map((text) => text.data).join("|");
      });
    for (let moves = 0; moves < 10; moves++) {
      const translated = await translate();
      expect([translated.length > 50, /Rose|Ben|Cléo/.test(translated)]).toEqual([true, false]);
      await goOn(screen);
      expect(await screen.table.innerText()).not.toContain("übersetzt");
    }
  });

  test("keeps the screen awake during a game, and lets go afterwards", async () => {
    const { screen } = await openSite({ serviceWorkers: "block" });
    await screen.page.evaluate(
      `window.held = 0; navigator.wakeLock.request = async () => (held++, { release: async () => void held-- }); null`,
    );
    const held = () => screen.page.evaluate("held");
    await seatGuests(screen, NAMES);
    expect(await held()).toBe(0);
    await goTo(screen, "betting");
    expect(await held()).toBe(1);
    await screen.press("open-croupier", "end");
    await screen.click("confirm");
    await screen.click("advance-epilogue");
    expect(await held()).toBe(0);
  });

  test("shows the rules on a phone, at the page of the moment, without an example that is ruled out", async () => {
    const screen = await at("betting", { viewport: { width: 390, height: 844 } });
    await screen.press("rules");
    await screen.at("rules-page-betting").getByText("blind").first().waitFor();
    expect((await screen.at("rules-page-betting").boundingBox())!.width).toBeGreaterThan(320);
    await screen.press("rules-example");
    await expect.poll(() => screen.at("rules-page-example").innerText()).toContain("Your mother");
    await screen.press("open-limits");
    await screen.page.locator("#rnvp-more-limits summary").click();
    await screen.click("theme-2C");
    await screen.press("rules", "rules-example");
    expect(await screen.at("rules-page-example").innerText()).not.toContain("Your mother");
    await screen.click("x-card");
  });

  test("shows that a long text goes on, and on the display view turns its pages", async () => {
    const screen = await at("intro");
    await screen.page.clock.install();
    await screen.press("write");
    await screen.at("writing").fill("A line of my life.\n\n".repeat(25));
    await screen.click("post");
    await screen.press("menu", "display");
    const body = screen.page.locator(".rnvp-display .rnvp-prompt-body");
    await body.evaluate((box) => (box.scrollTop = 0));
    await expect.poll(() => body.getAttribute("data-more")).toBe("");
    const pages: [number, boolean][] = [];
    for (let turns = 0; turns < 5; turns++) {
      await screen.page.clock.runFor(15_100);
      pages.push(await body.evaluate((box) => [box.scrollTop, box.hasAttribute("data-more")]));
    }
    const end = pages.findIndex(([, more]) => !more);
    expect([pages[0][0] > 200, end >= 0, pages[end + 1]]).toEqual([true, true, [0, true]]);
  });

  test("takes an end time and a creditor's name, ends Play as with its move, and welcomes back a tab left open", async () => {
    const { screen } = await openSite({ serviceWorkers: "block", timezoneId: "Europe/Paris" });
    await screen.page.clock.setFixedTime("2027-01-08T22:30:00+01:00");
    await seatGuests(screen, NAMES);
    await goTo(screen, "betting");
    await screen.press("open-croupier");
    await screen.write("end-time", "00:15");
    expect([await screen.at("end-time").inputValue(), await screen.at("clock-advice").innerText()]).toEqual([
      "00:15",
      expect.stringContaining("about 18 rounds"),
    ]);
    await screen.press("close-panel", "seat-2", "panel-act-2");
    await screen.click("borrow");
    if (await screen.can("scene")) await screen.click("scene");
    expect(await screen.at("status").innerText()).toContain("Rose");
    await screen.write("creditor-2", "Zorba");
    await screen.page.clock.setFixedTime("2027-01-09T09:00:00+01:00");
    await screen.page.mouse.move(300, 300);
    await screen.at("whose-move").waitFor();
    expect(await screen.at("panel").innerText()).toContain("owed to Zorba");
  });
});
