import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import type { StandIn } from "../../tools/stand-in/server.ts";
import { sharedBrowser } from "../browser/support/browser.ts";

export const ready = (page: Page) => page.waitForFunction("globalThis.game?.ready");

/** `run` takes the body of an async function, as typed in the page's console. */
export async function join(standIn: StandIn, name: string, language = "en") {
  const context = await (await sharedBrowser()).newContext({ viewport: { width: 1366, height: 768 } });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const errors: string[] = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(`${standIn.url}/join`);
  await page.selectOption("select[name=userid]", { label: name });
  await page.selectOption("select[name=language]", language);
  await page.click("button[name=join]");
  await ready(page);
  // Out of the way: the welcome tour, or User Configuration.
  await page.locator(".tour-overlay, .user-config").waitFor();
  await page.keyboard.press("Escape");
  return { page, errors, run: (body: string) => page.evaluate(`(async () => { ${body} })()`) };
}
