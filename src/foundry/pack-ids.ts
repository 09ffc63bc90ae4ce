// The same ids in both languages. Worlds link to them, so they never change; the build checks that each one exists.

export type Topic = "overview" | "safety" | "character" | "betting" | "hand" | "narration" | "debts" | "ending";

/** Pages of the `rules-<language>` packs. */
export const RULES_PAGES: Record<Topic, { journal: string; page: string }> = {
  overview: { journal: "rnvpRules0000000", page: "rnvpOverview0000" },
  safety: { journal: "rnvpSafety000000", page: "rnvpSafety000000" },
  character: { journal: "rnvpRules0000000", page: "rnvpCharacter000" },
  betting: { journal: "rnvpRules0000000", page: "rnvpBetting00000" },
  hand: { journal: "rnvpRules0000000", page: "rnvpHand00000000" },
  narration: { journal: "rnvpRules0000000", page: "rnvpNarration000" },
  debts: { journal: "rnvpRules0000000", page: "rnvpDebts0000000" },
  ending: { journal: "rnvpRules0000000", page: "rnvpEnding000000" },
};

/** Roll tables of the `tables-<language>` packs. */
export const TABLE_IDS: Record<"profiles" | "problems" | "themes" | "debts", string> = {
  profiles: "rnvpProfiles0000",
  problems: "rnvpProblems0000",
  themes: "rnvpThemes000000",
  debts: "rnvpDebts0000000",
};
