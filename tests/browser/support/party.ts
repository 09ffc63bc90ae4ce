import { describe, inject, onTestFinished } from "vitest";
import { Party, type PartyOptions } from "../../../tools/party/party.ts";
import type { StandInOptions } from "../../../tools/stand-in/server.ts";
import { sharedBrowser } from "./browser.ts";

export const inBrowser = describe.skipIf(!inject("browser"));

/** For a test that meets something which differs between v13 and v14, or under a route prefix: CI runs it as both. */
export const ALSO_V13 = { tags: ["v13"] };

/** For a test that repeats another with one thing changed, at great cost: CI leaves it to `npm test`. */
export const LONG_RUN = { tags: ["long"] };

/** The environment runs every browser test as another Foundry, or on a slow line. A test that names its own keeps it. */
export const serverOptions = (options: Partial<StandInOptions> = {}) => ({
  system: inject("system"),
  generation: process.env.RNVP_GENERATION === "13" ? (13 as const) : (14 as const),
  prefix: process.env.RNVP_PREFIX ?? "",
  latency: Number(process.env.RNVP_LATENCY ?? 0),
  ...options,
});

/**
 * A new world, closed when the test ends. Painting costs nearly half the time, so only a test that reads pixels asks for
 * it. One that measures boxes needs only the `pictures` to be loaded.
 */
export async function openParty({
  painted = false,
  pictures = painted,
  ...options
}: Partial<PartyOptions & { pictures: boolean }> = {}) {
  const party = await Party.open({
    browser: await sharedBrowser(pictures),
    painted,
    hasty: true,
    ...serverOptions(options),
  });
  onTestFinished(() => party.close());
  return party;
}
