export const SUITS = ["S", "H", "C", "D"] as const;
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
/** What a card shows, such as `10D`. Each face is a theme. */
export type Face = `${Rank}${Suit}`;
/** One physical card: 0-51 in the first deck, 52-103 in the second, each deck in the order of `FACES`. */
export type Card = number;

export const FACES: readonly Face[] = SUITS.flatMap((suit) => RANKS.map((rank): Face => `${rank}${suit}`));
export const MAX_DECKS = 3;

/** For an index that the caller knows to be in range. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`Nothing at ${index}`);
  return item;
}

export const faceOf = (card: Card): Face => at(FACES, card % FACES.length);
export const rankOf = (face: Face): Rank => at(RANKS, FACES.indexOf(face) % RANKS.length);
export const suitOf = (face: Face): Suit => at(SUITS, Math.floor(FACES.indexOf(face) / RANKS.length));
export const fullShoe = (decks: number): Card[] => Array.from({ length: decks * FACES.length }, (_, card) => card);

/** One bit a face, so that the save does not grow as a character tells more. 52 bits fit a JSON number exactly. */
export type FaceSet = number;

const bitOf = (face: Face): number => 2 ** FACES.indexOf(face);
export const hasFace = (set: FaceSet, face: Face): boolean => Math.floor(set / bitOf(face)) % 2 === 1;

export function withFace(set: FaceSet, face: Face, present = true): FaceSet {
  if (hasFace(set, face) === present) return set;
  return present ? set + bitOf(face) : set - bitOf(face);
}

/** Goes round the items. */
export const inTurn = <T>(items: readonly T[], turn: number): T => at(items, turn % items.length);
