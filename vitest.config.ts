import { defineConfig } from "vitest/config";
import { SlowFirst } from "./tests/browser/support/sequencer.ts";

/** `--mode` sets the variables in a way that any shell can. */
const MODES: Record<string, Record<string, string>> = {
  v13: { RNVP_GENERATION: "13", RNVP_PREFIX: "/foundry" },
  firefox: { RNVP_FIREFOX: "1" },
};

export default defineConfig(({ mode }) => ({
  test: {
    sequence: { sequencer: SlowFirst },
    tags: [
      { name: "long", description: "Left out of CI." },
      { name: "v13", description: "Meets something that differs in v13, or under a route prefix." },
    ],
    projects: [
      {
        test: {
          name: "unit",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/browser/**"],
          // A worker loads and warms up the game's code once, for all its files.
          isolate: false,
          unstubGlobals: true,
          // The walks make short-lived copies of the game by the million.
          execArgv: ["--max-semi-space-size=64"],
          testTimeout: 120_000,
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["tests/browser/**/*.test.ts"],
          globalSetup: "tests/browser/support/global-setup.ts",
          setupFiles: "tests/browser/support/setup.ts",
          env: MODES[mode] ?? {},
          // A worker loads Playwright and bundles the stand-in once, for all its files.
          isolate: false,
          sequence: { groupOrder: 1 },
          testTimeout: 300_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
}));
