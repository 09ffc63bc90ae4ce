// People around one screen, on the web edition's real build.
import type { Browser, BrowserContextOptions } from "playwright-core";
import { type Player, newPlayer } from "./player.ts";

export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };

/** A browser that has never seen the site, on its first screen. */
export async function visit(browser: Browser, url: string, options: BrowserContextOptions = TABLET): Promise<Player> {
  const screen = await newPlayer(browser, "Screen", options);
  await screen.page.goto(url);
  await screen.at("web-play").waitFor();
  return screen;
}

/** From the first screen to a lobby with these people in it. */
export async function seatGuests(screen: Player, names: string[]): Promise<void> {
  await screen.at("web-play").click();
  for (const name of names) await screen.write("guest-name", name);
  await screen.press("close-panel");
}

/** Resolves once the site would open with no network. */
export const keptOffline = ({ page }: Player): Promise<unknown> =>
  page.waitForFunction(() => navigator.serviceWorker.controller !== null);
