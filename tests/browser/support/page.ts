import type { Page } from "playwright-core";
import { expect } from "vitest";
import { GM } from "../../../tools/party/party.ts";
import type { Arrival } from "../../../tools/party/player.ts";
import { openParty } from "./party.ts";

export const boxOf = async (page: Page, selector: string) => (await page.locator(selector).boundingBox())!;
export const table = (page: Page) => boxOf(page, "#rnvp-table");
export const set = (page: Page, id: string, value: unknown) =>
  page.evaluate(`game.settings.set(...${JSON.stringify([...id.split("."), value])})`);
export const focusIsInTable = (page: Page) =>
  page.evaluate(() => document.activeElement?.closest("#rnvp-table") !== null);

/** Whether a click in the middle of this element would reach it. */
export const onTop = (page: Page, selector: string) =>
  page.locator(selector).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

/** The distance from the table to something beside it, which is negative if it covers it. */
export async function gapTo(page: Page, selector: string, from = "#rnvp-table") {
  const [a, b] = [await boxOf(page, from), await boxOf(page, selector)];
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}
export const snug = (page: Page, selector: string) =>
  expect.poll(() => gapTo(page, selector), { message: selector }).toSatisfy((gap: number) => gap >= 0 && gap <= 12);

export async function seated(options: Parameters<typeof openParty>[0] = {}, arrival: Arrival = {}) {
  const party = await openParty(options);
  party.rehearse([GM, "Player 1"], (game) => game.begin());
  const gm = await party.join(GM, { language: "en", ...arrival });
  await gm.at("bar").waitFor();
  return { party, gm, page: gm.page };
}
