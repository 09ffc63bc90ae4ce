import { expect } from "vitest";
import { fullShoe } from "../../../src/engine/cards.ts";
import { BANK_ID, DISCARDS_ID, SHOE_ID, cardId } from "../../../src/foundry/ids.ts";
import type { Party } from "../../../tools/party/party.ts";
import { eventually } from "./texts.ts";

interface Stack {
  _id: string;
  cards: { _id: string; drawn: boolean }[];
}

const ids = (cards: Stack["cards"]) => cards.map(({ _id }) => _id).sort();
const idsOf = (cards: number[]) => cards.map(cardId).sort();
/** Which hand stack a seat uses is the mirror's business: here, each hand only has to be whole and by itself. */
const inAnyOrder = (hands: string[][]) => hands.filter((hand) => hand.length > 0).sort();

function stored(party: Party) {
  const stacks = party.server.documents("Cards") as unknown as Stack[];
  const cardsIn = (id: string) => stacks.find(({ _id }) => _id === id)?.cards ?? [];
  const hands = stacks.filter(({ _id }) => _id.startsWith("rnvpHand"));
  return {
    // A deck keeps the cards that it has dealt, marked as drawn.
    deck: ids(cardsIn(SHOE_ID)),
    shoe: ids(cardsIn(SHOE_ID).filter(({ drawn }) => !drawn)),
    discards: ids(cardsIn(DISCARDS_ID)),
    bank: ids(cardsIn(BANK_ID)),
    hands: inAnyOrder(hands.map(({ cards }) => ids(cards))),
  };
}

/** Waits until the server's Cards documents match the stored table, with each card in exactly one place. */
export async function expectStacksAgree(party: Party): Promise<void> {
  await eventually(() => {
    const { game } = party.table.save.head;
    const found = stored(party);
    const deck = idsOf(fullShoe(game.options.decks));
    expect(found).toEqual({
      deck,
      shoe: idsOf(game.shoe),
      discards: idsOf(game.discards),
      bank: idsOf(game.bank),
      hands: inAnyOrder(game.seats.map(({ hand }) => idsOf(hand))),
    });
    expect([found.shoe, found.discards, found.bank, ...found.hands].flat().sort()).toEqual(deck);
  });
}
