/** Chips or debt coins, in stacks. */
export interface Stack {
  kind: "chips" | "coins";
  n: number;
  /** How many pieces are drawn in each stack. */
  piles: number[];
}

const PILE = 7;
const MOST_PILES = 3;

export function stackOf(kind: Stack["kind"], n: number): Stack {
  const length = Math.min(MOST_PILES, Math.ceil(n / PILE));
  return { kind, n, piles: Array.from({ length }, (_, index) => Math.min(PILE, n - index * PILE)) };
}
