import { FACES } from "../../engine/cards.ts";
import { isCharacter } from "../data/characters.ts";
import { users } from "../connection.ts";
import { sayIn } from "../data/stored-language.ts";
import { SYSTEM_ID, SCRATCH } from "../ids.ts";
import { languages } from "../language.ts";
import { TABLE_IDS } from "../pack-ids.ts";
import { isOurSheet } from "../applications/character/character-sheet.ts";
import { type Check, needed } from "./trial.ts";
import type { BenchStep } from "./bench.ts";

/** The types cannot tell which kind of document a pack holds from its name. */
const packOf = <Kind extends "JournalEntry" | "RollTable" | "Cards">(
  name: string,
): foundry.documents.collections.CompendiumCollection<Kind> =>
  needed(name, game.packs.get(`${SYSTEM_ID}.${name}`)) as foundry.documents.collections.CompendiumCollection<Kind>;

/** Nothing validates a pack when it is built, and Foundry leaves out a document that it refuses. */
export const checkPacks: Check = async (trial) => {
  for (const { lang } of languages()) {
    const [rules, tables, decks] = await Promise.all([
      packOf<"JournalEntry">(`rules-${lang}`).getDocuments(),
      packOf<"RollTable">(`tables-${lang}`).getDocuments(),
      packOf<"Cards">(`deck-${lang}`).getDocuments(),
    ]);
    trial.expect(`rules-${lang}`, rules.length > 0 && rules.every(({ pages }) => pages.size > 0), rules.length);
    for (const [name, table] of Object.entries(TABLE_IDS))
      trial.expect(`tables-${lang}.${name}`, tables.find(({ id }) => id === table)?.results.size);
    trial.expect(`deck-${lang}`, decks[0]?.cards.size === FACES.length, decks[0]?.cards.size);
  }
};

export const checkInterface: BenchStep = async (trial, _bench, { link }) => {
  const me = users().find(({ id }) => id === game.user.id);
  const actor = new Actor.implementation({ name: SCRATCH, type: "character" });
  trial.expect("session", link === "ready", link);
  trial.expect("userActive", me?.active);
  trial.expect("userColor", me?.color.startsWith("#"), me?.color);
  trial.expect("model", isCharacter(actor) && actor.system.suit === "" && actor.system.age === null);
  trial.expect("sheet", isOurSheet(actor.sheet), actor.sheet?.constructor.name);
  for (const { lang } of languages()) {
    trial.expect(`language.${lang}`, lang in CONFIG.supportedLanguages, Object.keys(CONFIG.supportedLanguages));
    trial.expect(`languageFile.${lang}`, (await sayIn(lang))("Lang") === lang);
  }
};
