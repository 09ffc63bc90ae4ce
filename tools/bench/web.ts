// The web edition's figures, on its real build and real storage.
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { FORMAT } from "../../src/table/save/format.ts";
import { KEYS } from "../../src/table/save/keys.ts";
import { launchBrowser } from "../browser.ts";
import { buildWeb, serveWeb } from "../build/web.ts";
import { STEADY } from "../common/player.ts";
import { NAMES, Rehearsal, someUsers } from "../common/rehearsal.ts";
import { clickFirst, playOnce } from "../party/play.ts";
import { type Player, newPlayer } from "../party/player.ts";
import { TABLET, seatGuests, visit } from "../party/web.ts";
import { type Figures, median, printRow, ratio, rounded, sum } from "./figures.ts";

const SLOWDOWN = 4;
const ROUNDS = 3;
const GAMES = 50;
const OPENINGS = 15;
/** The service worker fetches the rest in the background, and would count or disturb. */
const UNINSTALLED = { ...TABLET, serviceWorkers: "block" } as const;

/** Every file that the page has asked for by the time that its first screen is quiet, each gzipped by itself. */
async function firstScreenBytes(browser: Browser, url: string, folder: string): Promise<number> {
  const { page } = await newPlayer(browser, "Visitor", { ...UNINSTALLED, locale: "fr" });
  const asked = new Set<string>();
  page.on("request", (request) => asked.add(request.url()));
  await page.goto(url, { waitUntil: "networkidle" });
  await page.context().close();
  const files = [...asked].filter((one) => one.startsWith(url)).map((one) => one.slice(url.length) || "index.html");
  return sum(await Promise.all(files.map(async (file) => gzipSync(await readFile(path.join(folder, file))).length)));
}

async function clicksToHand(browser: Browser, url: string): Promise<number> {
  const screen = await visit(browser, url, UNINSTALLED);
  await screen.at("web-try").click();
  await screen.table.waitFor();
  let clicks = 1;
  for (; (await screen.page.locator(".rnvp-hand .rnvp-card").count()) === 0; clicks++)
    if (!(await clickFirst([screen], ["bet", "practice-next"]))) throw new Error("No click leads to a hand.");
  await screen.page.context().close();
  return clicks;
}

/** From the click's own time to the end of the frame that shows the stored move. */
const TIME_CLICKS = `{
  window.paints = [];
  let clicked = null;
  addEventListener("click", (event) => (clicked = event.timeStamp), true);
  new MutationObserver(() => {
    const from = clicked;
    clicked = null;
    if (from !== null) requestAnimationFrame(() => setTimeout(() => paints.push(performance.now() - from)));
  }).observe(document.body, { subtree: true, attributeFilter: ["data-rev"] });
}`;

async function clickToPaint(browser: Browser, url: string): Promise<number[]> {
  const screen = await visit(browser, url, UNINSTALLED);
  const { page } = screen;
  await seatGuests(screen, NAMES.slice(0, 4));
  while ((await screen.phase()) !== "intro")
    await clickFirst([screen], ["advance-lobby", "advance-limits", "ready", "advance-cast", "draw"]);
  await page.evaluate(TIME_CLICKS);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const isOver = async (): Promise<boolean> =>
    (await screen.phase()) === "epilogue" || (await page.locator(`#rnvp-round b:text-is("${ROUNDS + 1}")`).count()) > 0;
  while (!(await isOver())) await playOnce([screen]);
  const paints = await page.evaluate<number[]>("paints");
  await page.context().close();
  return paints;
}

/** Leaves these many whole games in the browser's storage, and the next one under way. */
async function keep({ page }: Player, games: number): Promise<void> {
  const game = new Rehearsal(someUsers(5)).begin();
  for (let played = 0; played < games; played++)
    game.until("closing", STEADY).play({ type: "restart" }).until("betting");
  const all = Object.entries(game.entries).filter(([, text]) => text);
  const entries = Object.fromEntries(all.filter(([key]) => !KEYS.anyRecord.test(key)));
  const records = all.filter(([key]) => KEYS.anyRecord.test(key));
  await page.evaluate(`new Promise((resolve) => {
    indexedDB.open("rien-ne-va-plus").onsuccess = ({ target }) => {
      const writing = target.result.transaction(["save", "games"], "readwrite");
      writing.objectStore("save").put(${JSON.stringify({ format: FORMAT, entries })}, "table");
      for (const [key, text] of ${JSON.stringify(records)}) writing.objectStore("games").put(text, key);
      writing.oncomplete = () => resolve(null);
    };
  })`);
}

/** From the start of a navigation to the first screen, taking turns so that both meet the same machine. */
async function openings(browser: Browser, url: string): Promise<[one: number, many: number]> {
  const screens = [await visit(browser, url, UNINSTALLED), await visit(browser, url, UNINSTALLED)] as const;
  await keep(screens[0], 1);
  await keep(screens[1], GAMES);
  const times = screens.map((): number[] => []);
  for (const { page } of screens)
    await page.addInitScript(
      `new MutationObserver(() => document.getElementById("rnvp-web-play") && (window.opened ??= performance.now()))
        .observe(document, { subtree: true, childList: true })`,
    );
  for (let turn = 0; turn <= OPENINGS; turn++)
    for (const [place, { page }] of screens.entries()) {
      await page.reload();
      const time = await page.waitForSelector("#rnvp-web-play").then(() => page.evaluate("opened"));
      // The first opening is cold.
      if (turn > 0) times[place]?.push(Number(time));
    }
  return [median(times[0] ?? []), median(times[1] ?? [])];
}

export async function measureWeb(): Promise<Figures> {
  const folder = await mkdtemp(path.join(tmpdir(), "rnvp-web-"));
  await buildWeb(folder);
  const [site, browser] = await Promise.all([serveWeb(folder), launchBrowser()]);
  try {
    const webFirstScreenGzipBytes = await firstScreenBytes(browser, site.url, folder);
    const webClicksToHand = await clicksToHand(browser, site.url);
    const paints = await clickToPaint(browser, site.url);
    const [one, many] = await openings(browser, site.url);
    printRow("Web: click to paint", `${paints.length} clicks`, `${rounded(median(paints))} ms`);
    printRow("Web: opening", `${rounded(one)} ms`, `${rounded(many)} ms`);
    return {
      webFirstScreenGzipBytes,
      webClicksToHand,
      webClickToPaintMs: rounded(median(paints)),
      webOpeningGrowth: ratio(many, one),
    };
  } finally {
    await Promise.all([site.close(), browser.close()]);
    await rm(folder, { recursive: true });
  }
}
