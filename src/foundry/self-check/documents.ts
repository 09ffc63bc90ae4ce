import { KEYS } from "../../table/save/keys.ts";
import { SaveReader } from "../../table/save/read-save.ts";
import {
  type Table,
  claimUpdate,
  copyUpdate,
  firstEntries,
  freshTable,
  moveUpdate,
  readTable,
} from "../../table/sync/terms.ts";
import { SYSTEM_ID } from "../ids.ts";
import { say } from "../language.ts";
import { cardData } from "../mirrors/stacks.ts";
import { readTableFrom, writeTableTo } from "../data/table-document.ts";
import { SCRATCH } from "./scratch.ts";
import { type Step, needed } from "./trial.ts";

const newId = (): string => foundry.utils.randomID();

function tableIn(stored: unknown): Table {
  const read = readTable(stored, new SaveReader());
  if (read.kind !== "table") throw new Error(read.kind === "damaged" ? `damaged ${read.part}` : read.kind);
  return read;
}

const newTable = (): ReturnType<typeof freshTable> => freshTable(newId(), firstEntries(newId()));

/** A table that nobody has sat at, kept in memory. */
export const emptyTable = (): Table => tableIn(newTable());

/** A handover and two moves, written as the authority writes them. */
export const checkTable: Step = async (trial) => {
  const [_id, claim] = [newId(), newId()];
  await JournalEntry.implementation.create(
    { _id, name: SCRATCH, flags: { [SYSTEM_ID]: newTable() } },
    { keepId: true },
  );
  const entry = needed("keepId", game.journal.get(_id));
  const now = (): Table => tableIn(readTableFrom(entry));
  let heard = 0;
  const hook = Hooks.on("updateJournalEntry", (updated, changes) => {
    if (updated.id !== _id) return;
    heard++;
    trial.expect("ownershipUntouched", !("ownership" in changes));
  });
  try {
    await writeTableTo(entry, claimUpdate(claim, game.user.id));
    trial.expect("claim", now().claim === claim && !now().filled);
    await writeTableTo(entry, copyUpdate(now()));
    trial.expect("copy", now().filled);
    trial.expect("nullTerm", now().holding.join() === claim);
    await writeTableTo(entry, moveUpdate(now(), { [KEYS.limits]: "[]" }));
    trial.expect("merge", now().entries[KEYS.limits] === "[]");
    await writeTableTo(entry, moveUpdate(now(), { [KEYS.limits]: null }));
    trial.expect("nullEntry", now().entries[KEYS.limits] === null);
    trial.expect("hookBeforeSettling", heard === 4);
  } finally {
    Hooks.off("updateJournalEntry", hook);
  }
};

/** What a plain player must be able to do to keep a game going with no GM. Nothing here is stored. */
export const checkRights: Step = (trial) => {
  const player = new User.implementation({ _id: newId(), name: SCRATCH, role: CONST.USER_ROLES.PLAYER });
  const shared = { name: SCRATCH, ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } };
  const entry = new JournalEntry.implementation(shared);
  const cardIn = (type: "deck" | "hand"): Card.Implementation =>
    new Card.implementation(cardData(say(), 0), { parent: new Cards.implementation({ ...shared, type }) });
  const page = new JournalEntryPage.implementation({ name: SCRATCH, type: "text" }, { parent: entry });
  const [inDeck, inHand] = [cardIn("deck"), cardIn("hand")];
  trial.expect("table.update", entry.canUserModify(player, "update"));
  trial.expect("message.create", new ChatMessage.implementation({ author: player.id }).canUserModify(player, "create"));
  for (const action of ["create", "update", "delete"] as const) {
    trial.expect(`page.${action}`, page.canUserModify(player, action));
    trial.expect(`deck.${action}`, inDeck.canUserModify(player, action));
    trial.expect(`hand.${action}`, inHand.canUserModify(player, action));
  }
};

/** A card's whole journey: from the shoe to a hand, to the discards and home. */
export const checkStacks: Step = async (trial) => {
  const make = async (type: "deck" | "hand" | "pile"): Promise<Cards.Stored> =>
    needed(type, await Cards.implementation.create({ name: SCRATCH, type }));
  const [deck, hand, pile] = [await make("deck"), await make("hand"), await make("pile")];
  // Not one of the game's ids, or the mirror of a game in progress might take it for its own.
  const id = newId();
  await deck.createEmbeddedDocuments("Card", [{ ...cardData(say(), 0), _id: id }], { keepId: true });
  needed("keepId", deck.cards.get(id));
  const pass = (from: Cards.Stored, to: Cards.Stored, face: 0 | null): Promise<unknown> =>
    from.pass(to, [id], { chatNotification: false, updateData: { face } });

  await pass(deck, hand, 0);
  trial.expect("drawn", deck.cards.get(id)?.drawn);
  trial.expect("origin", hand.cards.get(id)?._source.origin === deck.id);
  trial.expect("faceUp", hand.cards.get(id)?.face === 0);
  await pass(hand, pile, null);
  trial.expect("moved", !hand.cards.has(id) && pile.cards.get(id)?._source.origin === deck.id);
  trial.expect("faceDown", pile.cards.get(id)?.face === null);
  await pass(pile, deck, null);
  trial.expect("home", pile.cards.size === 0 && deck.cards.size === 1 && deck.cards.get(id)?.drawn === false);
};
