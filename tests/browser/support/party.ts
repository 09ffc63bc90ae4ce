import { describe, inject, onTestFinished } from "vitest";
import { Party } from "../../../tools/party/party.ts";
import type { StandInOptions } from "../../../tools/stand-in/server.ts";

export const inBrowser = describe.skipIf(!inject("browser"));

/** The environment runs every browser test as another Foundry, or on a slow line. A test that names its own keeps it. */
export const serverOptions = (options: Partial<StandInOptions> = {}) => ({
  system: inject("system"),
  generation: process.env.RNVP_GENERATION === "13" ? (13 as const) : (14 as const),
  prefix: process.env.RNVP_PREFIX ?? "",
  latency: Number(process.env.RNVP_LATENCY ?? 0),
  ...options,
});

/** A new world, closed when the test ends. */
export async function openParty(options: Partial<StandInOptions> = {}) {
  const party = await Party.open(serverOptions(options));
  onTestFinished(() => party.close());
  return party;
}
