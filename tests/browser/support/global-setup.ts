import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TestProject } from "vitest/node";
import { findBrowser, NO_BROWSER } from "../../../tools/browser.ts";
import { buildSystem } from "../../../tools/build/system.ts";
import { buildWeb } from "../../../tools/build/web.ts";

declare module "vitest" {
  export interface ProvidedContext {
    /** The folder of the built system. */
    system: string;
    /** The folder of the built web edition. */
    site: string;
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
    for (const name of ["system", "site"] as const) project.provide(name, "");
    return;
  }

  const folder = await mkdtemp(path.join(tmpdir(), "rnvp-built-"));
  const [system, site] = ["system", "site"].map((name) => path.join(folder, name));
  const given = process.env.RNVP_SYSTEM && path.resolve(process.env.INIT_CWD ?? ".", process.env.RNVP_SYSTEM);
  await Promise.all([given || buildSystem(system), buildWeb(site)]);
  project.provide("system", given || system);
  project.provide("site", site);
  return () => rm(folder, { recursive: true, force: true });
}
