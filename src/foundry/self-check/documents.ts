import { KEYS } from "../../table/save/keys.ts";
import { type Table, claimUpdate, copyUpdate, moveUpdate } from "../../table/sync/terms.ts";
import { NO_PORTRAIT } from "../../views/common/labels.ts";
import { flagsOf } from "../data/actor-flags.ts";
import { writeDetails } from "../data/characters.ts";
import { portraitAt } from "../../views/common/portraits.ts";
import { readTableFrom, writeTableTo } from "../data/table-document.ts";
import { SYSTEM_ID, SCRATCH } from "../ids.ts";
import { mayStock } from "../mirrors/stacks.ts";
import { changesOwnership } from "../setup/by-hand.ts";
import { type BenchStep, newCard, newId } from "./bench.ts";
import { sharedScratch, tableIn } from "./scratch.ts";
import { type Check, needed } from "./trial.ts";

/** A handover and two moves, written as the authority writes them. */
export const checkTable: BenchStep = async (trial, bench) => {
  const { entry } = bench();
  const claim = newId();
  const now = (): Table => tableIn(readTableFrom(entry));
  let heard = 0;
  const hook = Hooks.on("updateJournalEntry", (updated, changes) => {
    if (updated.id !== entry.id) return;
    heard++;
    if (changesOwnership(changes)) trial.note("ownership comes with every update");
  });
  try {
    await writeTableTo(entry, claimUpdate(claim, game.user.id));
    trial.expect("claim", now().claim === claim && !now().filled, entry.flags[SYSTEM_ID]?.terms?.[claim]);
    await writeTableTo(entry, copyUpdate(now()));
    trial.expect("copy", now().filled);
    trial.expect("emptyTerm", now().holding.join() === claim, now().holding.length);
    await writeTableTo(entry, moveUpdate(now(), { [KEYS.limits]: "[]" }));
    trial.expect("merge", now().entries[KEYS.limits] === "[]", Object.keys(now().entries));
    await writeTableTo(entry, moveUpdate(now(), { [KEYS.limits]: null }));
    trial.expect("emptyEntry", now().entries[KEYS.limits] === null, now().entries[KEYS.limits]);
    await game.time.sync();
    trial.expect("updateHooks", heard === 4, heard);
  } finally {
    Hooks.off("updateJournalEntry", hook);
  }
};

/** What Foundry says that a plain player may do, for when none is connected to try. Nothing here is stored. */
export const checkRights: Check = (trial) => {
  const player = new User.implementation({ _id: newId(), name: SCRATCH, role: CONST.USER_ROLES.PLAYER });
  const shared = sharedScratch();
  const entry = new JournalEntry.implementation(shared);
  const cardIn = (type: "deck" | "hand"): Card.Implementation =>
    new Card.implementation(newCard(), { parent: new Cards.implementation({ ...shared, type }) });
  const page = new JournalEntryPage.implementation({ name: SCRATCH, type: "text" }, { parent: entry });
  const [inDeck, inHand] = [cardIn("deck"), cardIn("hand")];
  trial.expect("table.update", entry.canUserModify(player, "update"));
  trial.expect("message.create", new ChatMessage.implementation({ author: player.id }).canUserModify(player, "create"));
  for (const action of ["create", "update", "delete"] as const) {
    trial.expect(`page.${action}`, page.canUserModify(player, action));
    trial.expect(`hand.${action}`, inHand.canUserModify(player, action));
    if (action !== "create") trial.expect(`deck.${action}`, inDeck.canUserModify(player, action));
  }
  if (!inDeck.canUserModify(player, "create")) trial.note("a GM stocks the shoe");
};

/** A card's whole journey: from the shoe to a hand, to the discards and home. */
export const checkStacks: BenchStep = async (trial, bench) => {
  const { deck, hand, pile } = bench();
  const id = needed("card", deck.cards.contents[0]?.id);
  const pass = (from: Cards.Stored, to: Cards.Stored, face: 0 | null): Promise<unknown> =>
    from.pass(to, [id], { chatNotification: false, updateData: { face } });
  const inside = (stack: Cards.Stored): Card.Source | undefined => stack.cards.get(id)?._source;

  await pass(deck, hand, 0);
  trial.expect("drawn", inside(deck)?.drawn, inside(deck)?.drawn);
  trial.expect("origin", inside(hand)?.origin === deck.id, inside(hand)?.origin);
  trial.expect("faceUp", inside(hand)?.face === 0, inside(hand)?.face);
  await pass(hand, pile, null);
  trial.expect("moved", !inside(hand) && inside(pile)?.origin === deck.id, [hand.cards.size, inside(pile)?.origin]);
  trial.expect("faceDown", inside(pile)?.face === null, inside(pile)?.face);
  await pass(pile, deck, null);
  const home = [pile.cards.size, deck.cards.size, inside(deck)?.drawn];
  trial.expect("home", home.join() === "0,1,false", home);

  await deck.updateEmbeddedDocuments("Card", [{ _id: id, drawn: true }]);
  trial.expect("mark", inside(deck)?.drawn);
  await deck.deleteEmbeddedDocuments("Card", [id]);
  trial.expect("delete", deck.cards.size === 0);
  if (!mayStock(deck, game.user)) return trial.note("a GM stocks the shoe");
  const card = newCard();
  await deck.createEmbeddedDocuments("Card", [card], { keepId: true });
  trial.expect("stock", deck.cards.has(card._id), deck.cards.size);
};

/** What a player writes to their character, and to their own user. */
export const checkCharacter: BenchStep = async (trial, bench) => {
  const { actor } = bench();
  await actor.update({ img: NO_PORTRAIT, system: { suit: "H", problem: "A", age: 40, look: "<a>" } });
  const { suit, problem, age, look } = actor.system;
  trial.expect("system", [suit, problem, age, look].join() === "H,A,40,<a>", [suit, problem, age, look]);
  trial.expect("portrait", portraitAt(actor.img) === "", actor.img?.replace(/^\w+:\/\/[^/]+/, "host"));
  await writeDetails(actor, "a\nb");
  trial.expect("details", actor.system.notes === "a\nb", actor.system.notes);
  trial.expect("flags", flagsOf(actor).keeper === game.user.id, Object.keys(flagsOf(actor)));
  // The same values as before, so that nothing changes.
  const same = {
    character: game.user.character?.id ?? null,
    flags: { [SYSTEM_ID]: { ...game.user.flags[SYSTEM_ID] } },
  };
  trial.expect("assign", await game.user.update(same, { diff: false }));
};
