import { queuedScenes } from "../../../engine/debt.ts";
import type { Game, Phase } from "../../../engine/state.ts";
import { SYSTEM_ID } from "../../ids.ts";
import { say } from "../../language.ts";
import { warn } from "../../notices.ts";
import { RULES_PAGES, type Topic } from "../../pack-ids.ts";
import { showInFront } from "./front.ts";

const TOPICS: Record<Phase["name"], Topic> = {
  lobby: "overview",
  limits: "safety",
  cast: "character",
  intro: "character",
  betting: "betting",
  playing: "hand",
  bank: "hand",
  narration: "narration",
  epilogue: "ending",
  closing: "ending",
};

/** Opens the rules at the page for what is happening, in the reader's language. */
export async function openRules(
  table: Game,
  stopped: boolean,
  from: foundry.applications.api.ApplicationV2.Any,
): Promise<void> {
  const topic = stopped ? "safety" : queuedScenes(table).length > 0 ? "debts" : TOPICS[table.phase.name];
  const { journal, page } = RULES_PAGES[topic];
  const entry = await game.packs.get(`${SYSTEM_ID}.rules-${say().lang}`)?.getDocument(journal);
  const sheet = entry instanceof JournalEntry ? entry.sheet : null;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await showInFront(sheet, from, { pageId: page });
  else warn("Notice.NoPack");
}
