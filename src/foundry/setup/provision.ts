import { type Entries, stamped } from "../../table/save/format.ts";
import { KEYS } from "../../table/save/keys.ts";
import { SaveReader } from "../../table/save/read-save.ts";
import { firstHead } from "../../table/save/save.ts";
import { freshTable, readTable } from "../../table/sync/terms.ts";
import { SYSTEM_PATH } from "../../views/common/labels.ts";
import { session } from "../connection.ts";
import { isFree, topFolder } from "../data/folders.ts";
import { chronicleDocument, chroniclePages, sharedDocuments } from "../data/shared-documents.ts";
import { storedSay } from "../data/stored-language.ts";
import { claimant, invalidTable, storedTable, tableDocument } from "../data/table-document.ts";
import { CHRONICLE_ID, LAST_PLACE, SHOE_ID, SYSTEM_ID, TABLE_ID } from "../ids.ts";
import { sealOldMessages } from "../mirrors/chat.ts";
import { liveSave } from "../mirrors/mirrors.ts";
import { lacking, mayStock, stockShoe } from "../mirrors/stacks.ts";
import { warn } from "../notices.ts";
import { adoptOwnTables, ownTablesDue } from "../playsets/own-tables.ts";
import { afterAWhile, oneAtATime, report } from "../../window/base/tasks.ts";
import { noteHostLanguage, stacksIn, translateNames } from "./names.ts";
import { tellProblems } from "./problems.ts";
import { makeBlank, makePast, makeSeated, pastGamesDue, seatsWithoutActor, tidyActors } from "./sheets.ts";
import { recordEntries, recordStore } from "../data/records.ts";
import { GameRecord } from "../../table/save/game-record.ts";

const STAGGER_MS = 1500;

/** Owners may write the table, and so keep the game going with no GM. */
export function sharedLevel(): CONST.DOCUMENT_OWNERSHIP_LEVELS {
  const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return game.settings.get(SYSTEM_ID, "playWithoutGM") ? OWNER : OBSERVER;
}

/** An empty table, whose game comes after all those that the chronicle or a damaged save knows of. */
function nextEntries(damaged = ""): Entries {
  const pages = chroniclePages();
  const numbers = [
    game.settings.get(SYSTEM_ID, "sheetsMade"),
    ...pages.map(({ flags, sort }) => flags[SYSTEM_ID]?.game && (flags[SYSTEM_ID].number ?? sort / (LAST_PLACE + 1))),
    ...Object.entries(recordStore.read()).map(([key, text]) => GameRecord.at(key, text)?.header.number),
    ...[...damaged.matchAll(/"g(\d{1,6})-/g)].map(([, number]) => number),
  ];
  const number = Math.floor(Math.max(...numbers.map((one) => Number(one) || 0))) + 1;
  return { [KEYS.head]: JSON.stringify({ ...firstHead(foundry.utils.randomID()), number }) };
}

/** A table that was deleted comes back as this tab last saw it. */
async function makeJournals(): Promise<void> {
  const t = await storedSay();
  const make = async (_id: string, name: string, more: () => object = () => ({})): Promise<void> => {
    if (!isFree(game.journal, _id)) return;
    const folder = await topFolder("JournalEntry");
    const data = { _id, name, folder, ownership: { default: sharedLevel() }, ...more() };
    // Another GM's tab may have made it since.
    if (isFree(game.journal, _id)) await JournalEntry.implementation.create(data, { keepId: true });
  };
  await make(TABLE_ID, t("Document.Table"), () => ({
    flags: { [SYSTEM_ID]: freshTable(foundry.utils.randomID(), session()?.entries ?? nextEntries()) },
  }));
  await make(CHRONICLE_ID, t("Document.Chronicles"));
  if (recordEntries().length > 0) return;
  const id = foundry.utils.randomID();
  await make(id, t("Document.Records"), () => ({ flags: { [SYSTEM_ID]: { recordsOf: id } } }));
}

/** Once, for a world from before there were folders. After that, the journals stay wherever the host puts them. */
async function fileJournals(): Promise<void> {
  if (game.settings.get(SYSTEM_ID, "filed")) return;
  for (const entry of [tableDocument(), chronicleDocument()])
    if (entry && !entry.folder) await entry.update({ folder: await topFolder("JournalEntry") });
  await game.settings.set(SYSTEM_ID, "filed", true);
}

/** Empty: the authority puts the cards in. */
async function makeStacks(): Promise<void> {
  const missing = stacksIn(await storedSay()).filter(({ _id }) => isFree(game.cards, _id));
  if (missing.length === 0) return;
  const shared = { folder: await topFolder("Cards"), img: `${SYSTEM_PATH}/cards/back.svg` };
  await Cards.implementation.createDocuments(
    missing.map((stack, sort) => ({ ...stack, ...shared, sort, ownership: { default: sharedLevel() } })),
    { keepId: true },
  );
}

/** The shoe, if it lacks cards that the authority is not allowed to add. */
function shoeToStock(): { shoe: Cards.Stored; decks: number } | null {
  const [shoe, authority] = [game.cards.get(SHOE_ID), claimant()];
  const decks = session()?.save?.head.game.options.decks;
  if (!shoe || !decks || !authority) return null;
  return lacking(shoe, decks).length > 0 && !mayStock(shoe, authority) ? { shoe, decks } : null;
}

async function makeCards(): Promise<void> {
  const wanted = shoeToStock();
  if (wanted) await stockShoe(wanted.shoe, wanted.decks);
}

async function shareDocuments(): Promise<void> {
  const ownership = { default: sharedLevel() };
  for (const one of sharedDocuments()) if (one.ownership.default !== ownership.default) await one.update({ ownership });
}

async function makeCharacters(): Promise<void> {
  for (const step of [tidyActors, makeSeated, makePast]) {
    const save = liveSave();
    if (save) await step(save).catch(report);
  }
  await makeBlank();
}

const STEPS = [
  noteHostLanguage,
  makeJournals,
  makeCharacters,
  makeStacks,
  makeCards,
  shareDocuments,
  fileJournals,
  translateNames,
  adoptOwnTables,
  sealOldMessages,
];

/** Makes whatever is missing. Only a GM can, so this waits for one; play does not. */
export const provision = oneAtATime(async () => {
  for (const step of STEPS) {
    const link = session()?.link;
    // A tab that has missed updates cannot tell what is missing.
    if (!game.user.isGM || link === "offline" || link === "behind") return;
    await step().catch(report);
  }
  tellProblems();
});

const provisionLater = afterAWhile(STAGGER_MS * (0.3 + Math.random()), provision);

/** For changes that every GM's tab sees at once: they take turns, and the later ones find nothing left to do. */
export function provisionSoon(): void {
  if (!game.user.isGM) return;
  if (session()?.isAuthority) provision();
  else provisionLater();
}

/** For each move, which may call for a character or for more cards. */
export function provisionIfNeeded(): void {
  const save = game.user.isGM && liveSave();
  if (save && (seatsWithoutActor(save).length > 0 || pastGamesDue(save) || shoeToStock() || ownTablesDue(save)))
    provisionSoon();
}

let replacing = false;

export function guardTable(entry: JournalEntry.Implementation): boolean {
  if (entry.id !== TABLE_ID || entry.pack || replacing) return true;
  warn("Notice.KeepTable");
  return false;
}

/** Sets a damaged save aside, untouched, in a journal entry of its own, and opens a new table. */
export async function startAfresh(): Promise<void> {
  const damaged = tableDocument() ?? invalidTable();
  const current = session();
  if (!damaged || current?.fault?.kind !== "damaged" || replacing) return;
  replacing = true;
  try {
    const archive = JSON.stringify(storedTable());
    const name = (await storedSay())("Document.Damaged");
    const kept = await JournalEntry.implementation.create({
      name,
      folder: await topFolder("JournalEntry"),
      pages: [{ name, type: "text", flags: { [SYSTEM_ID]: stamped({ archive }) } }],
    });
    if (!kept) return;
    // Foundry may have refused the document for something else than the game in it, which then goes on.
    const within = readTable(foundry.utils.getProperty(damaged._source, `flags.${SYSTEM_ID}`), new SaveReader());
    current.entries = within.kind === "table" ? within.entries : nextEntries(archive);
    if (await damaged.delete()) game.journal.invalidDocumentIds.delete(TABLE_ID);
  } finally {
    replacing = false;
  }
  provision();
}
