import { once } from "es-toolkit";
import type { Entries } from "../../table/save/format.ts";
import { KEYS } from "../../table/save/keys.ts";
import { type Save, firstHead } from "../../table/save/save.ts";
import { freshTable } from "../../table/sync/terms.ts";
import { SYSTEM_PATH } from "../../views/common/labels.ts";
import { isFree, topFolder } from "../data/folders.ts";
import { chronicleDocument, chroniclePages, sharedDocuments } from "../data/shared-documents.ts";
import { storedSay } from "../data/stored-language.ts";
import { claimant, tableDocument } from "../data/table-document.ts";
import { CHRONICLE_ID, LAST_PLACE, SHOE_ID, SYSTEM_ID, TABLE_ID } from "../ids.ts";
import { sealOldMessages } from "../mirrors/chat.ts";
import { StackMirror, lacking, mayStock } from "../mirrors/stacks.ts";
import { adoptOwnTables, ownTablesDue } from "../playsets/own-tables.ts";
import { afterAWhile, oneAtATime, report } from "../../window/base/tasks.ts";
import { noteHostLanguage, stacksIn, translateNames } from "./names.ts";
import { makeBlank, makePast, makeSeated, pastGamesDue, seatsWithoutActor, tidyActors } from "./sheets.ts";
import { recordEntries, recordStore } from "../data/records.ts";
import { GameRecord } from "../../table/save/game-record.ts";
import { Session } from "../../table/sync/session.ts";

const STAGGER_MS = 1500;

/** Owners may write the table, and so keep the game going with no GM. */
export function sharedLevel(): CONST.DOCUMENT_OWNERSHIP_LEVELS {
  const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return game.settings.get(SYSTEM_ID, "playWithoutGM") ? OWNER : OBSERVER;
}

/** An empty table, whose game comes after all those that the chronicle or a damaged save knows of. */
export function nextEntries(damaged = ""): Entries {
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
async function makeJournals(session: Session): Promise<void> {
  const t = await storedSay();
  const make = async (_id: string, name: string, more: () => object = () => ({})): Promise<void> => {
    if (!isFree(game.journal, _id)) return;
    const folder = await topFolder("JournalEntry");
    const data = { _id, name, folder, ownership: { default: sharedLevel() }, ...more() };
    // Another GM's tab may have made it since.
    if (isFree(game.journal, _id)) await JournalEntry.implementation.create(data, { keepId: true });
  };
  await make(TABLE_ID, t("Document.Table"), () => ({
    flags: { [SYSTEM_ID]: freshTable(foundry.utils.randomID(), session.entries ?? nextEntries()) },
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
function shoeToStock(save: Save | null): { shoe: Cards.Stored; decks: number } | null {
  const [shoe, authority] = [game.cards.get(SHOE_ID), claimant()];
  const decks = save?.head.game.options.decks;
  if (!shoe || !decks || !authority) return null;
  return lacking(shoe, decks).length > 0 && !mayStock(shoe, authority) ? { shoe, decks } : null;
}

async function shareDocuments(): Promise<void> {
  const ownership = { default: sharedLevel() };
  for (const one of sharedDocuments()) if (one.ownership.default !== ownership.default) await one.update({ ownership });
}

async function makeCharacters(session: Session): Promise<void> {
  for (const step of [tidyActors, makeSeated, makePast]) {
    const save = session.live;
    if (save) await step(save).catch(report);
  }
  await makeBlank();
}

/** Makes whatever the world lacks. Only a GM can, so this waits for one; play does not. */
export class Provision {
  #translatedTo = "";

  readonly #steps: (() => Promise<unknown>)[] = [
    once(() => noteHostLanguage(this.session.live?.head)),
    () => makeJournals(this.session),
    () => makeCharacters(this.session),
    makeStacks,
    () => this.#makeCards(),
    shareDocuments,
    fileJournals,
    () => this.#translate(),
    () => adoptOwnTables(this.session),
    sealOldMessages,
  ];

  constructor(
    private readonly session: Session,
    private readonly stacks: StackMirror,
    private readonly done: () => void,
  ) {}

  readonly now = oneAtATime(async () => {
    for (const step of this.#steps) {
      const { link } = this.session;
      // A tab that has missed updates cannot tell what is missing.
      if (!game.user.isGM || link === "offline" || link === "behind") return;
      await step().catch(report);
    }
    this.done();
  });

  readonly #later = afterAWhile(STAGGER_MS * (0.3 + Math.random()), this.now);

  /** For changes that every GM's tab sees at once: they take turns, and the later ones find nothing left to do. */
  readonly soon = (): void => {
    if (game.user.isGM) (this.session.isAuthority ? this.now : this.#later)();
  };

  /** For each move, which may call for a character or for more cards. */
  review(): void {
    const save = game.user.isGM && this.session.live;
    if (save && (seatsWithoutActor(save).length > 0 || pastGamesDue(save) || shoeToStock(save) || ownTablesDue(save)))
      this.soon();
  }

  async #makeCards(): Promise<void> {
    const wanted = shoeToStock(this.session.save);
    if (wanted) await this.stacks.stock(wanted.shoe, wanted.decks);
  }

  async #translate(): Promise<void> {
    const t = await storedSay();
    if (this.#translatedTo === t.lang) return;
    await translateNames(t);
    await this.stacks.translate(t);
    this.#translatedTo = t.lang;
  }
}
