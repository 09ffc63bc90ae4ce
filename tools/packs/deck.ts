import { FACES, RANKS, rankOf, suitOf } from "../../src/engine/cards.ts";
import { READABLE, idOf, identity } from "./ids.ts";
import type { Deck } from "./schema.ts";
import { CARD_BACK, type Words, cardImage, cardName, paragraphs, questionsOn } from "./words.ts";

export const DECK_ID = idOf("deck");

export function deck(words: Words): Deck {
  const { say } = words;
  return {
    ...identity("Cards", DECK_ID),
    name: say("Pack.Deck.Name"),
    type: "deck",
    img: CARD_BACK,
    description: paragraphs(say("Pack.Deck.Description")),
    displayCount: true,
    sort: 0,
    ownership: READABLE,
    cards: FACES.map((face, index) => {
      const theme = say(`Theme.${face}.Label`);
      // A hand lists its cards by name, so the theme goes in the name.
      const name = `${cardName(words, face)} · ${theme}`;
      const text = paragraphs(
        `${say(`Suit.${suitOf(face)}`)} · ${theme}`,
        ...questionsOn(words, face, "Bright").map((question) => say("Pack.Deck.Bright", { question })),
        ...questionsOn(words, face, "Dark").map((question) => say("Pack.Deck.Dark", { question })),
      );
      return {
        ...identity("Cards", idOf(`card${face}`), DECK_ID),
        name,
        type: "base",
        description: text,
        suit: say(`Card.Suit.${suitOf(face)}`),
        value: RANKS.indexOf(rankOf(face)) + 1,
        back: { name: say("Pack.Deck.Back"), text: "", img: CARD_BACK },
        faces: [{ name, text, img: cardImage(words, face) }],
        // The game deals every card face up.
        face: 0,
        drawn: false,
        sort: index,
      };
    }),
  };
}
