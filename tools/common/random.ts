import { at } from "../../src/engine/cards.ts";
import type { Chance } from "../../src/engine/chance.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** Mulberry32. It names nothing outside itself, so that its source can be sent to a page. */
export function seeded(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Seeded chance, so that any evening can be played again. */
export class Random {
  /** From 0 up to, but not including, 1. */
  readonly next: () => number;

  constructor(seed: number) {
    this.next = seeded(seed);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** A whole number, both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  pick<T>(items: readonly T[]): T {
    return at(items, this.between(0, items.length - 1));
  }

  dice(count: number): number[] {
    return Array.from({ length: count }, () => this.between(1, 6));
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }

  /** As long as Foundry's own. */
  id(): string {
    return Array.from({ length: 16 }, () => LETTERS.charAt(this.between(0, LETTERS.length - 1))).join("");
  }

  /** A stream of its own, so that what one part draws does not shift the others. */
  fork(): Random {
    return new Random(this.next() * 2 ** 32);
  }
}

/** The same, as the engine asks for it. */
export function seededChance(seed: number): Chance {
  const random = new Random(seed);
  return {
    card: (shoe) => random.pick(shoe),
    dice: (count) => random.dice(count),
    pick: (count) => random.between(0, count - 1),
  };
}
