// The same ids in both languages. Worlds link to them, so they never change; the build checks that each one exists.

/** Roll tables of the `tables-<language>` packs. */
export const TABLE_IDS: Record<"profiles" | "problems" | "themes" | "debts", string> = {
  profiles: "rnvpProfiles0000",
  problems: "rnvpProblems0000",
  themes: "rnvpThemes000000",
  debts: "rnvpDebts0000000",
};
