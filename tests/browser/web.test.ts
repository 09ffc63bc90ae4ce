import { appendFile, cp, mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { Player } from "../../tools/party/player.ts";
import { keptOffline, seatGuests } from "../../tools/party/web.ts";
import { violations } from "./support/layout.ts";
import { inBrowser } from "./support/party.ts";
import { goTo, openSite } from "./support/site.ts";
import { download } from "./support/script.ts";

const NAMES = ["Ana", "Ben", "Cléo"];
const UNINSTALLED = { serviceWorkers: "block" } as const;

async function secondTab({ page }: Player) {
  const tab = new Player("Second tab", await page.context().newPage());
  await tab.page.goto(page.url());
  await tab.at("web-carry-on").click();
  await tab.at("bar").waitFor();
  return tab;
}

/** Runs in the page, on the stored save. */
const withSave = ({ page }: Player, edit: string) =>
  page.evaluate(`new Promise((resolve) => {
    indexedDB.open("rien-ne-va-plus").onsuccess = ({ target }) => {
      const store = target.result.transaction("save", "readwrite").objectStore("save");
      store.get("table").onsuccess = ({ target: { result: save } }) => { ${edit}; store.put(save, "table").onsuccess = () => resolve(save); };
    };
  })`);

inBrowser("the web edition", () => {
  test("holds nothing of Foundry's, and forbids other addresses and eval", async () => {
    const files = await readdir(inject("site"), { recursive: true });
    const read = (name: string) => readFile(path.join(inject("site"), name), "utf8");
    const scripts = (await Promise.all(files.filter((name) => name.endsWith(".js")).map(read))).join();
    expect(scripts).toContain("rnvp-x-card");
    expect(scripts).not.toMatch(
      /\bfoundry\.|\bHooks\.|game\.(settings|users|socket|i18n)|JournalEntry|stand-in|socket\.io/,
    );
    expect(files.filter((name) => /packs|system\.json|\.hbs$|\.map$/.test(name))).toEqual([]);
    const policy = /default-src[^"]*/.exec(await read("index.html"))?.[0];
    expect([policy?.startsWith("default-src 'self';"), /unsafe-eval|http|\*/.test(policy ?? "")]).toEqual([
      true,
      false,
    ]);
  });

  test("opens in the browser's language, deals in two clicks, and offers no control that only Foundry has", async () => {
    const { screen } = await openSite({ ...UNINSTALLED, locale: "fr-CA" });
    expect(await screen.at("web-try").innerText()).toContain("Essayer en solo");
    expect(await violations(screen.page, "body")).toEqual([]);
    await screen.at("web-try").click();
    await screen.click("bet");
    await screen.page.locator(".rnvp-hand .rnvp-card").first().waitFor();
    await screen.press("practice-leave");
    await seatGuests(screen, NAMES);
    const seen = [await screen.table.innerText()];
    for (const ids of [["menu"], ["seat-0"], ["open-guests"], ["open-playsets", "playset-new"], ["rules"]]) {
      await screen.press(...ids);
      await screen.page
        .locator(
          ids.length > 1 ? "#rnvp-playset-backdrop" : ids[0] === "rules" ? "#rnvp-rules-overview" : "#rnvp-panel",
        )
        .waitFor();
      seen.push(await screen.table.innerText());
      expect(
        await screen.page
          .locator("[id*=hand-over], [id*=sheet], [id*=playlist], [id*=browse], #rnvp-sit-too, #rnvp-open-seats")
          .count(),
      ).toBe(0);
      await screen.page.keyboard.press("Escape");
    }
    expect(seen.join()).not.toMatch(/Foundry|\bMJ\b|ce monde/);
    expect(screen.errors).toEqual([]);
  });

  test("two tabs neither lose nor double a move, and one is a display that the X-card blanks", async () => {
    const { screen } = await openSite(UNINSTALLED);
    await seatGuests(screen, NAMES);
    await goTo(screen, "betting");
    const other = await secondTab(screen);
    const before = await screen.revision();
    // Both press at one agreed moment, on the same picture of the table.
    const pressAt = ({ page }: Player, id: string, time: number) =>
      page.evaluate(
        `{ const button = document.getElementById("rnvp-${id}"); while (Date.now() < ${time}); button.click(); }`,
      );
    const together = (first: string, second: string, time = Date.now() + 500) =>
      Promise.all([pressAt(screen, first, time), pressAt(other, second, time)]);
    await together("borrow", "borrow");
    await other.seeRevision(before + 1);
    await screen.press("open-limits");
    await other.press("open-limits");
    await together("theme-7S", "theme-6S");
    for (const tab of [screen, other]) {
      await tab.seeRevision(before + 3);
      await tab.press("close-panel");
      expect([await tab.revision(), await tab.page.locator("#rnvp-place-0 .rnvp-debts b").innerText()]).toEqual([
        before + 3,
        "1",
      ]);
    }
    await other.press("menu", "display");
    await screen.click("x-card");
    await expect.poll(async () => (await other.table.innerText()).trim()).toBe("");
  });

  test("says at once when storage is full, plays on, offers the file, and stores again when it can", async () => {
    const { screen } = await openSite(UNINSTALLED);
    await seatGuests(screen, NAMES);
    await goTo(screen, "betting");
    await screen.page.evaluate(`window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError"); }; null`);
    await screen.click("bet");
    expect(await screen.at("web-offer").innerText()).toContain("storage is full");
    await goTo(screen, "narration");
    expect(JSON.parse(await download(screen, "web-keep-file")).game.phase.name).toBe("narration");
    await screen.page.evaluate("IDBObjectStore.prototype.put = put; null");
    await goTo(screen, "betting");
    await screen.reload();
    expect([await screen.at("round").innerText(), await screen.at("web-offer").count()]).toEqual([
      expect.stringContaining("2"),
      0,
    ]);
  });

  test("plays in a browser that lacks what it only asks for", async () => {
    const { screen } = await openSite(UNINSTALLED);
    await screen.page.addInitScript(
      `for (const name of ["storage", "locks", "wakeLock", "serviceWorker"]) delete Navigator.prototype[name]`,
    );
    await screen.page.reload();
    await seatGuests(screen, NAMES);
    await goTo(screen, "intro");
    expect(screen.errors).toEqual([]);
  });

  test("never writes over the save of a newer page", async () => {
    const { screen } = await openSite(UNINSTALLED);
    await seatGuests(screen, NAMES);
    const newer = await withSave(screen, "save.format += 1");
    await screen.at("advance-lobby").click();
    await expect.poll(() => screen.table.innerText()).toContain("newer version");
    expect(await withSave(screen, "")).toEqual(newer);
  });

  test("takes an update only once no game is on the screen", async () => {
    const folder = await mkdtemp(path.join(tmpdir(), "rnvp-site-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    await cp(inject("site"), folder, { recursive: true });
    const { screen } = await openSite({}, folder);
    const { page } = screen;
    await keptOffline(screen);
    await page.reload();
    await seatGuests(screen, NAMES);
    await appendFile(path.join(folder, "sw.js"), "\n// A later version.");
    await page.evaluate(
      "window.old = true; navigator.serviceWorker.ready.then((one) => one.update()).then(() => null)",
    );
    await expect.poll(() => page.evaluate("navigator.locks.query().then(({ pending }) => pending.length)")).toBe(1);
    await screen.click("advance-lobby");
    expect(await page.evaluate("window.old")).toBe(true);
    await screen.at("web-home").click();
    await page.waitForFunction(() => !("old" in window) && document.getElementById("rnvp-web-carry-on"));
    expect(await screen.at("web-carry-on").innerText()).toContain("Ana, Ben");
  });
});
