import type { Browser } from "playwright-core";
import { launchBrowser } from "../../../tools/browser.ts";

let browser: Promise<Browser> | undefined;

/** One browser for the tests of a file. Each player still has a context of their own. */
export const sharedBrowser = () => (browser ??= launchBrowser());

export async function closeSharedBrowser() {
  const open = browser;
  browser = undefined;
  await (await open)?.close();
}
