import { type Journal, type PackType, STATS, SYSTEM_ID } from "./schema.ts";

/** For each type of pack: the start of its name, the CLI's collection, and the documents embedded in it. */
const KINDS = {
  JournalEntry: { prefix: "rules", collection: "journal", field: "pages", child: "JournalEntryPage" },
  RollTable: { prefix: "tables", collection: "tables", field: "results", child: "TableResult" },
  Cards: { prefix: "deck", collection: "cards", field: "cards", child: "Card" },
  Macro: { prefix: "macros", collection: "macros", field: "", child: "" },
} as const;

/** An id that depends on a slug alone, so that no rewording or reordering breaks a world's links. */
export const idOf = (slug: string): string => `rnvp${slug.charAt(0).toUpperCase()}${slug.slice(1)}`.padEnd(16, "0");

export const packName = (type: PackType, lang: string): string => `${KINDS[type].prefix}-${lang}`;

export function keyOf(type: PackType, id: string, parent?: string): string {
  const { collection, field } = KINDS[type];
  return parent ? `!${collection}.${field}!${parent}.${id}` : `!${collection}!${id}`;
}

export function uuidOf(pack: string, type: PackType, id: string, parent?: string): string {
  return `Compendium.${SYSTEM_ID}.${pack}.${type}.${parent ? `${parent}.${KINDS[type].child}.${id}` : id}`;
}

export function identity(type: PackType, id: string, parent?: string): Pick<Journal, "_id" | "_key" | "_stats"> {
  return { _id: id, _key: keyOf(type, id, parent), _stats: STATS };
}

/** Observer: a copy imported into the world stays readable by players. */
export const READABLE = { default: 2 } as const;

/** With no leading slash, so that it works on a host with a route prefix. */
export const SYSTEM_PATH = `systems/${SYSTEM_ID}/`;

/** Pages of the `rules-<language>` packs. Worlds link to them, so their ids never change. */
export const RULES_PAGES: Record<string, { journal: string; page: string }> = {
  overview: { journal: "rnvpRules0000000", page: "rnvpOverview0000" },
  safety: { journal: "rnvpSafety000000", page: "rnvpSafety000000" },
  character: { journal: "rnvpRules0000000", page: "rnvpCharacter000" },
  betting: { journal: "rnvpRules0000000", page: "rnvpBetting00000" },
  hand: { journal: "rnvpRules0000000", page: "rnvpHand00000000" },
  narration: { journal: "rnvpRules0000000", page: "rnvpNarration000" },
  debts: { journal: "rnvpRules0000000", page: "rnvpDebts0000000" },
  ending: { journal: "rnvpRules0000000", page: "rnvpEnding000000" },
};
