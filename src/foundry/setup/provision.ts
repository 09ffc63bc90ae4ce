import { MAX_PLAYERS, seated } from "../../engine/state.ts";
import { digest } from "../../story/digest.ts";
import { firstEntries, freshTable } from "../../table/sync/terms.ts";
import { NO_PORTRAIT, SYSTEM_PATH } from "../../views/common/labels.ts";
import { actorData, actorIdAt } from "../data/characters.ts";
import { session } from "../connection.ts";
import { BANK_ID, CHRONICLE_ID, DISCARDS_ID, FOLDER_ID, SHOE_ID, SYSTEM_ID, TABLE_ID, handId } from "../ids.ts";
import { say, warn } from "../language.ts";
import { lacking, mayStock, stockShoe } from "../mirrors/stacks.ts";
import { readTableFrom, tableDocument } from "../data/table-document.ts";
import { oneAtATime, report } from "../tasks.ts";

const STAGGER_MS = 1500;

/** Owners may write the table, and so keep the game going with no GM. */
function sharedLevel(): CONST.DOCUMENT_OWNERSHIP_LEVELS {
  const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return game.settings.get(SYSTEM_ID, "playWithoutGM") ? OWNER : OBSERVER;
}

/** A table that was deleted comes back as this tab last saw it. */
async function makeJournals(): Promise<void> {
  const t = say();
  const ownership = { default: sharedLevel() };
  if (!tableDocument()) {
    const table = freshTable(foundry.utils.randomID(), session()?.entries ?? firstEntries(foundry.utils.randomID()));
    await JournalEntry.implementation.create(
      { _id: TABLE_ID, name: t("Document.Table"), ownership, flags: { [SYSTEM_ID]: table } },
      { keepId: true },
    );
  }
  if (!game.journal.has(CHRONICLE_ID)) {
    await JournalEntry.implementation.create(
      { _id: CHRONICLE_ID, name: t("Document.Chronicles"), ownership },
      { keepId: true },
    );
  }
}

function stacks(): { _id: string; name: string; type: "deck" | "hand" | "pile" }[] {
  const t = say();
  return [
    { _id: SHOE_ID, name: t("Bar.Shoe"), type: "deck" },
    { _id: BANK_ID, name: t("Document.Bank"), type: "hand" },
    { _id: DISCARDS_ID, name: t("Document.Discards"), type: "pile" },
    ...Array.from({ length: MAX_PLAYERS }, (_, chair) => ({
      _id: handId(chair),
      name: t("Document.Hand", { n: chair + 1 }),
      type: "hand" as const,
    })),
  ];
}

/** Empty: the authority puts the cards in. */
async function makeStacks(): Promise<void> {
  const missing = stacks().filter(({ _id }) => !game.cards.has(_id));
  if (missing.length === 0) return;
  if (!game.folders.has(FOLDER_ID))
    await Folder.implementation.create({ _id: FOLDER_ID, name: say()("Title"), type: "Cards" }, { keepId: true });
  const shared = { folder: FOLDER_ID, img: `${SYSTEM_PATH}/cards/back.svg` };
  await Cards.implementation.createDocuments(
    missing.map((stack) => ({ ...stack, ...shared, ownership: { default: sharedLevel() } })),
    { keepId: true },
  );
}

/** The shoe, if it lacks cards that the authority is not allowed to add. */
function shoeToStock(): { shoe: Cards.Stored; decks: number } | null {
  const shoe = game.cards.get(SHOE_ID);
  const decks = session()?.save?.head.game.options.decks;
  const authority = game.users.get(tableDocument()?.flags[SYSTEM_ID]?.claimant ?? "");
  if (!shoe || !decks || !authority) return null;
  return lacking(shoe, decks).length > 0 && !mayStock(shoe, authority) ? { shoe, decks } : null;
}

async function makeCards(): Promise<void> {
  const wanted = shoeToStock();
  if (wanted) await stockShoe(wanted.shoe, wanted.decks);
}

async function shareDocuments(): Promise<void> {
  const level = sharedLevel();
  for (const id of [TABLE_ID, CHRONICLE_ID]) {
    const entry = game.journal.get(id);
    if (entry && entry.ownership.default !== level) await entry.update({ ownership: { default: level } });
  }
  for (const { _id } of stacks()) {
    const stack = game.cards.get(_id);
    if (stack && stack.ownership.default !== level) await stack.update({ ownership: { default: level } });
  }
}

/** The seats that have no Actor and should: one that was deleted, or a later game's once its card is drawn. */
function seatsWithoutActor(): number[] {
  const save = session()?.save;
  if (!save) return [];
  return seated(save.head.game).filter(
    (seat) =>
      (save.story.people[seat]?.actor ?? save.head.game.seats[seat]?.character) &&
      game.users.has(save.head.users[seat] ?? "") &&
      !game.actors.has(actorIdAt(save, seat)),
  );
}

async function makeCharacters(): Promise<void> {
  const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const save = session()?.save;
  const common = (_id: string, user: string): Actor.CreateData & { _id: string } => ({
    _id,
    name: "",
    type: "character",
    ownership: { default: OBSERVER, [user]: OWNER },
    flags: { [SYSTEM_ID]: { user } },
  });
  const playing = save
    ? seatsWithoutActor().map((seat) => ({
        ...common(actorIdAt(save, seat), save.head.users[seat] ?? ""),
        ...actorData(save, seat),
      }))
    : [];
  const served = new Set([...game.actors.contents, ...playing].map((actor) => actor.flags?.[SYSTEM_ID]?.user));
  const blank = game.users.contents
    .filter((user) => !served.has(user.id) && !game.actors.has(digest("character", user.id)))
    .map((user) => ({ ...common(digest("character", user.id), user.id), name: user.name, img: NO_PORTRAIT }));
  if (playing.length + blank.length > 0)
    await Actor.implementation.createDocuments([...playing, ...blank], { keepId: true });
}

/** Makes whatever is missing. Only a GM can, so this waits for one; play does not. */
export const provision = oneAtATime(async () => {
  const link = session()?.link;
  // A tab that has missed updates cannot tell what is missing.
  if (!game.user.isGM || link === "offline" || link === "behind") return;
  for (const step of [makeJournals, makeCharacters, makeStacks, makeCards, shareDocuments]) await step().catch(report);
});

let waiting = false;

/** For changes that every GM's tab sees at once: they take turns, and the later ones find nothing left to do. */
export function provisionSoon(): void {
  if (!game.user.isGM || waiting) return;
  if (session()?.isAuthority) return provision();
  waiting = true;
  setTimeout(
    () => {
      waiting = false;
      provision();
    },
    STAGGER_MS * (0.3 + Math.random()),
  );
}

/** For each move, which may call for a character or for more cards. */
export function provisionIfNeeded(): void {
  if (game.user.isGM && (seatsWithoutActor().length > 0 || shoeToStock())) provisionSoon();
}

let replacing = false;

export function guardTable(entry: JournalEntry.Implementation): boolean {
  if (entry.id !== TABLE_ID || replacing) return true;
  warn("Notice.KeepTable");
  return false;
}

/** Sets a damaged save aside, untouched, in a journal entry of its own, and opens a new table. */
export async function startAfresh(): Promise<void> {
  const damaged = tableDocument();
  const current = session();
  if (!damaged || current?.fault?.kind !== "damaged" || replacing) return;
  replacing = true;
  try {
    const archive = JSON.stringify(readTableFrom(damaged));
    const name = say()("Document.Damaged");
    const kept = await JournalEntry.implementation.create({
      name,
      pages: [{ name, type: "text", flags: { [SYSTEM_ID]: { archive } } }],
    });
    if (!kept) return;
    current.entries = null;
    await damaged.delete();
  } finally {
    replacing = false;
  }
  provision();
}
