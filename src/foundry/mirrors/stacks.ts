import {
  type Card as GameCard,
  FACES,
  MAX_DECKS,
  faceOf,
  fullShoe,
  rankOf,
  suitOf,
  RANKS,
} from "../../engine/cards.ts";
import { type Game, MAX_PLAYERS, hasEntered } from "../../engine/state.ts";
import { SYSTEM_PATH, cardView } from "../../views/common/labels.ts";
import { BANK_ID, DISCARDS_ID, SHOE_ID, STACK_IDS, SYSTEM_ID, cardId, handId } from "../ids.ts";
import type { Say } from "../../views/common/say.ts";
import { storedSay } from "../data/stored-language.ts";

const OURS = new Set(fullShoe(MAX_DECKS).map(cardId));

export function cardData(t: Say, card: GameCard): Card.CreateData {
  const face = faceOf(card);
  const { name } = cardView(t, face);
  return {
    _id: cardId(card),
    name,
    suit: suitOf(face),
    value: RANKS.indexOf(rankOf(face)) + 1,
    faces: [{ name, img: `${SYSTEM_PATH}/cards/${t.lang}/${face}.svg` }],
    back: { name: t("Pack.Deck.Back"), img: `${SYSTEM_PATH}/cards/back.svg` },
    face: null,
    sort: card,
  };
}

/** The stack that each card belongs in. */
function placesOf({ shoe, discards, bank, seats }: Game): Map<string, string> {
  const atTable = seats.filter((seat) => seat.hand.length > 0 || (hasEntered(seat) && seat.presence !== "left"));
  const hands = atTable.length > MAX_PLAYERS ? atTable.filter((seat) => seat.hand.length > 0) : atTable;
  const piles: [string, GameCard[]][] = [
    [SHOE_ID, shoe],
    [DISCARDS_ID, discards],
    [BANK_ID, bank],
    ...hands.map((seat, chair): [string, GameCard[]] => [handId(chair), seat.hand]),
  ];
  return new Map(piles.flatMap(([stack, cards]) => cards.map((card): [string, string] => [cardId(card), stack])));
}

/** Where each card is now, outside the shoe. A half-finished pass leaves two copies, and the spare ones are deleted. */
async function findDealt(shoe: Cards.Stored, places: Map<string, string>): Promise<Map<string, Cards.Stored>> {
  const dealt = new Map<string, Cards.Stored>();
  const others = game.cards.contents.filter((stack) => stack.type !== "deck" && stack.isOwner);
  const ours = (stack: Cards.Stored): string[] =>
    stack.cards.contents.flatMap(({ id, _source }) =>
      id && OURS.has(id) && (_source.origin ?? shoe.id) === shoe.id ? [id] : [],
    );
  for (const stack of others) {
    for (const id of ours(stack))
      if (places.has(id) && (!dealt.has(id) || places.get(id) === stack.id)) dealt.set(id, stack);
  }
  for (const stack of others) {
    // A card from a copy of the shoe has the id of one of the game's, and would bar its way.
    const held = STACK_IDS.includes(stack.id) ? [...OURS].filter((id) => stack.cards.has(id)) : ours(stack);
    const spare = held.filter((id) => dealt.get(id) !== stack);
    if (spare.length > 0) await stack.deleteEmbeddedDocuments("Card", spare);
  }
  return dealt;
}

/** Whether a player may add cards to a deck, even one that they own, is not documented. */
export const mayStock = (shoe: Cards.Stored, user: User.Stored): boolean =>
  new Card.implementation({ name: shoe.name }, { parent: shoe }).canUserModify(user, "create");

export const lacking = (shoe: Cards.Stored, decks: number): GameCard[] =>
  fullShoe(decks).filter((card) => !shoe.cards.has(cardId(card)));

async function stockShoe(shoe: Cards.Stored, decks: number): Promise<void> {
  const missing = lacking(shoe, decks);
  if (missing.length === 0) return;
  const t = await storedSay();
  const cards = missing.map((card) => cardData(t, card));
  await shoe.createEmbeddedDocuments("Card", cards, { keepId: true });
}

/** Gives the game's cards the names and faces of the world's language, wherever they are. */
async function translateCards(t: Say): Promise<void> {
  const pictures = `/cards/${t.lang}/`;
  for (const stack of game.cards.contents.filter(({ id }) => STACK_IDS.includes(id))) {
    const updates = fullShoe(MAX_DECKS).flatMap((card) => {
      const img = stack.cards.get(cardId(card))?.faces[0]?.img ?? "";
      if (!img.includes(`/${SYSTEM_ID}/`) || img.includes(pictures)) return [];
      const { name, faces, back } = cardData(t, card);
      return { _id: cardId(card), name, faces, back };
    });
    if (updates.length > 0) await stack.updateEmbeddedDocuments("Card", updates);
  }
}

/** A deck keeps the cards that it has dealt, marked as drawn. This gives it the right cards and the right marks. */
async function mendShoe(shoe: Cards.Stored, decks: number, dealt: Map<string, Cards.Stored>): Promise<void> {
  const extra = fullShoe(MAX_DECKS)
    .slice(decks * FACES.length)
    .map(cardId)
    .filter((id) => shoe.cards.has(id));
  await stockShoe(shoe, decks);
  if (extra.length > 0) await shoe.deleteEmbeddedDocuments("Card", extra);
  const marks = [...OURS]
    .filter((id) => shoe.cards.get(id)?.drawn === !dealt.has(id))
    .map((id) => ({ _id: id, drawn: dealt.has(id) }));
  if (marks.length > 0) await shoe.updateEmbeddedDocuments("Card", marks);
}

async function moveCards(table: Game): Promise<void> {
  const shoe = game.cards.get(SHOE_ID);
  if (!shoe?.isOwner) return;
  // The stacks then wait for a GM to stock the shoe.
  if (lacking(shoe, table.options.decks).length > 0 && !mayStock(shoe, game.user)) return;
  const places = placesOf(table);
  const dealt = await findDealt(shoe, places);
  await mendShoe(shoe, table.options.decks, dealt);

  const passes = new Map<string, { from: Cards.Stored; to: Cards.Stored; ids: string[] }>();
  for (const [id, place] of places) {
    const from = dealt.get(id) ?? shoe;
    const to = game.cards.get(place);
    if (!to?.isOwner || to === from) continue;
    const pass = passes.get(from.id + to.id) ?? { from, to, ids: [] };
    passes.set(from.id + to.id, pass);
    pass.ids.push(id);
  }
  const results = await Promise.allSettled(
    [...passes.values()].map(({ from, to, ids }) =>
      from.pass(to, ids, { chatNotification: false, updateData: { face: to.type === "hand" ? 0 : null } }),
    ),
  );
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/** All that the system does to the game's cards goes through here, so that it can tell its own changes from a user's. */
export class StackMirror {
  #handling = 0;

  /** Moves the cards to where the game has them, from wherever they are. Cards that are not the game's are left alone. */
  readonly update = this.#own(moveCards);
  readonly stock = this.#own(stockShoe);
  readonly translate = this.#own(translateCards);

  /** For a change that this tab is about to make. */
  isByHand(card: Card.Implementation): boolean {
    return this.#handling === 0 && OURS.has(card.id ?? "") && STACK_IDS.includes(card.parent?.id ?? "");
  }

  #own<Given extends unknown[]>(work: (...given: Given) => Promise<void>): (...given: Given) => Promise<void> {
    return (...given) => {
      this.#handling++;
      return work(...given).finally(() => this.#handling--);
    };
  }
}
