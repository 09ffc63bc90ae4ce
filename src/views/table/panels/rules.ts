// The rules, from the same source as the compendium.
import type { Screen } from "../../common/screen.ts";
import type { Phase } from "../../../engine/state.ts";
import { type Button, localButton } from "../../common/buttons.ts";
import type { PanelContent } from "../../common/panel.ts";
import { queuedScenes } from "../../../engine/debt.ts";

const TOPICS: Record<Phase["name"], string> = {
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

interface RulesView {
  tabs: Button[];
  page: string;
  /** HTML, made by the build. */
  blocks: string[];
}

/** It opens at the page for what is happening. An example that names a subject which is ruled out is left out. */
export function rulesPanel(screen: Screen, { page }: { page?: string }): PanelContent<RulesView> {
  const { t, game, story, stop } = screen;
  const pages = screen.rules().filter(({ slug }) => stop !== "x-card" || slug === "safety");
  const wanted = page ?? (queuedScenes(game).length > 0 ? "debts" : TOPICS[game.phase.name]);
  const shown = pages.find(({ slug }) => slug === wanted) ?? pages[0];
  const tabs = pages.map(({ slug, name }) =>
    localButton(
      `rules-${slug}`,
      name,
      { panel: { name: "rules", page: slug } },
      { look: "quiet", on: slug === shown?.slug },
    ),
  );
  const blocks = shown?.blocks.filter(({ about }) => about.every((key) => story.allows(key))) ?? [];
  return {
    title: t("Bar.Rules"),
    body: { tabs, page: shown?.slug ?? "", blocks: blocks.map(({ html }) => html) },
    underXCard: true,
  };
}
