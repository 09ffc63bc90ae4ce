// The model's own blackjack.

function points(hand: number[]): number {
  const ranks = hand.map((card) => Math.min(10, (card % 13) + 1));
  const low = ranks.reduce((sum, rank) => sum + rank, 0);
  return low <= 11 && ranks.includes(1) ? low + 10 : low;
}

/** In stakes. */
export function winnings(hand: number[], bank: number[], naturalBeats21: boolean): number {
  const isNatural = (cards: number[]): boolean => cards.length === 2 && points(cards) === 21;
  const worth = (cards: number[]): number => (naturalBeats21 && isNatural(cards) ? 22 : points(cards));
  if (points(hand) > 21) return -1;
  const lead = points(bank) > 21 ? 1 : Math.sign(worth(hand) - worth(bank));
  return lead > 0 && isNatural(hand) ? 2 : lead;
}
