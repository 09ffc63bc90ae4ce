import type { Browser } from "playwright-core";
import { launchBrowser } from "../../../tools/browser.ts";

/** A test's pages are too short-lived to repay an optimising compiler, or processes of their own for graphics and the network. */
const FRUGAL = [
  "--blink-settings=imagesEnabled=false",
  "--js-flags=--max-lazy --no-maglev --no-turbofan --single-threaded-gc --min-semi-space-size=16",
  "--disable-gpu",
  "--disable-software-rasterizer",
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
];

const browsers = new Map<boolean, Promise<Browser>>();

/** One browser for the tests of a file. Each player still has a context of their own. */
export function sharedBrowser(pictures = true) {
  const browser = browsers.get(pictures) ?? launchBrowser(pictures ? [] : FRUGAL);
  browsers.set(pictures, browser);
  return browser;
}

export async function closeSharedBrowser() {
  const open = [...browsers.values()];
  browsers.clear();
  for (const browser of open) await (await browser).close();
}
