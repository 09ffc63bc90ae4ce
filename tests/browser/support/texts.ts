import type { Locator } from "playwright-core";
import { expect } from "vitest";

/** The text of everything that matches, which is empty if nothing does. */
export const textOf = async (place: Locator) => (await place.allTextContents()).join("\n");

/** No text at all, or an empty one, is found anywhere. */
function expectSome(texts: string[]) {
  expect(texts.length > 0 && texts.every(Boolean), `${JSON.stringify(texts)} is something to look for`).toBe(true);
}

/** Waits until the place has all these texts at once. */
export async function shows(place: Locator, ...texts: string[]) {
  expectSome(texts);
  await eventually(async () => {
    const found = await textOf(place);
    for (const text of texts) expect(found, String(place)).toContain(text);
  });
}

/** Waits until there is something to read, and none of these texts in it. */
export async function lacks(read: () => string | Promise<string>, ...texts: string[]) {
  expectSome(texts);
  await eventually(async () => {
    const found = await read();
    expect(found.trim(), "there is something to read").not.toBe("");
    for (const text of texts) expect(found).not.toContain(text);
  });
}

/** Fails if the place is not there. To say that it is gone, wait for it to be detached. */
export const hides = (place: Locator, ...texts: string[]) => lacks(() => textOf(place), ...texts);

/** Tries these assertions again until they all hold. */
export const eventually = (check: () => unknown) =>
  expect
    .poll(async () => {
      await check();
      return true;
    })
    .toBe(true);
