import { checkWindowSizes } from "./window-sizes.ts";
import type { BenchStep } from "./bench.ts";
import { checkCharacter, checkStacks, checkTable } from "./documents.ts";
import { checkInterface, checkPacks } from "./install.ts";
import { checkPage } from "./page.ts";
import { checkChat, checkJournal, checkRolls } from "./text.ts";

/** All that any user's browser does in a game. The GM's tab does these, and then a player's. */
export const SHARED_STEPS = {
  table: checkTable,
  stacks: checkStacks,
  character: checkCharacter,
  rolls: checkRolls,
  chat: checkChat,
  journal: checkJournal,
  packs: checkPacks,
  interface: checkInterface,
  page: checkPage,
  windows: checkWindowSizes,
} satisfies Record<string, BenchStep>;
