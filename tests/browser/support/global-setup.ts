import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TestProject } from "vitest/node";
import { findBrowser, NO_BROWSER } from "../../../tools/browser.ts";
import { buildSystem } from "../../../tools/build/system.ts";

declare module "vitest" {
  export interface ProvidedContext {
    /** The folder of the built system. */
    system: string;
    /** False when there is no browser: `describe.skipIf(!inject("browser"))`. */
    browser: boolean;
  }
}

export default async function setup(project: TestProject) {
  const browser = findBrowser() !== undefined;
  project.provide("browser", browser);
  if (!browser) {
    if (process.env.RNVP_REQUIRE_BROWSER) throw new Error(NO_BROWSER);
    console.warn(`\nThe browser tests are SKIPPED. ${NO_BROWSER}\n`);
    project.provide("system", "");
    return;
  }
  if (process.env.RNVP_SYSTEM) {
    project.provide("system", path.resolve(process.env.INIT_CWD ?? ".", process.env.RNVP_SYSTEM));
    return;
  }
  const system = await mkdtemp(path.join(tmpdir(), "rnvp-system-"));
  await buildSystem(system);
  project.provide("system", system);
  return () => rm(system, { recursive: true, force: true });
}
