import { apply, dropSubject } from "../../src/engine/apply.ts";
import { type Face, faceOf } from "../../src/engine/cards.ts";
import type { Chance } from "../../src/engine/chance.ts";
import { openBetting } from "../../src/engine/flow.ts";
import { refusalOf } from "../../src/engine/legal.ts";
import type { Move } from "../../src/engine/moves.ts";
import type { GameEvent } from "../../src/engine/record.ts";
import {
  DEFAULT_OPTIONS,
  type Game,
  type Options,
  type PromptKey,
  type Seat,
  newGame,
  newSeat,
} from "../../src/engine/state.ts";
import { partOf, talkOf } from "../../src/engine/talk.ts";

export const faces = (text: string) => text.split(" ").filter(Boolean) as Face[];

export { seededChance } from "../../tools/common/random.ts";

/** The first betting, with seats that differ from a new one as given. */
export function bettingGame(seats: number | Partial<Seat>[], options: Partial<Options> = {}): Game {
  const game = newGame({ ...DEFAULT_OPTIONS, ...options });
  const changes = typeof seats === "number" ? Array.from({ length: seats }, () => ({})) : seats;
  game.seats = changes.map((change) => ({ ...newSeat(), character: "AS", stage: "playing", ...change }));
  openBetting(game);
  return game;
}

/** A game to play in a test, with cards and dice set beforehand. An unexpected refusal throws. */
export class Table {
  events: GameEvent[] = [];
  cards: Face[] = [];
  dice: number[] = [];
  private readonly chance: Chance = {
    card: (shoe) => {
      const face = this.cards.shift();
      const card = shoe.find((other) => faceOf(other) === face);
      if (card === undefined) throw new Error(`${face} is not in the shoe`);
      return card;
    },
    dice: (count) => {
      if (count !== this.dice.length) throw new Error(`${count} dice rolled, ${this.dice.length} given`);
      return this.dice.splice(0);
    },
    pick: (count) => count - 1,
  };

  constructor(public game: Game) {}

  play(...moves: Move[]) {
    for (const move of moves) {
      const result = apply(this.game, move, this.chance);
      if ("refusal" in result) throw new Error(`${JSON.stringify(move)}: ${result.refusal}`);
      this.game = result.game;
      this.events.push(...result.events);
    }
    return this;
  }

  drop(key: PromptKey) {
    this.game = dropSubject(this.game, key, this.chance);
    return this;
  }

  refusal(move: Move) {
    return refusalOf(this.game, move);
  }

  borrow(seat: number, ...dice: number[]) {
    this.dice = dice;
    return this.play({ type: "borrow", seat });
  }

  /** Every seat that can and has not yet bets the blind, and the cards are dealt. */
  deal(cards: string) {
    this.cards = faces(cards);
    this.game.seats.forEach(({ bet }, seat) => {
      const move: Move = { type: "bet", seat, amount: this.game.blind };
      if (bet === 0 && !this.refusal(move)) this.play(move);
    });
    return this.play({ type: "deal" });
  }

  /** Deals, and everyone stands. */
  round(cards: string) {
    this.deal(cards);
    while (this.game.phase.name === "playing") this.play({ type: "stand", seat: this.game.phase.turn });
    return this;
  }

  /** A theme for each seat in order, or `-` for none. */
  pick(themes: string) {
    faces(themes).forEach((face, seat) => (face as string) !== "-" && this.play({ type: "pick", seat, face }));
    return this;
  }

  close() {
    return this.play({ type: "close" });
  }

  /** Lets everyone speak, and gives the order that they spoke in. */
  talkThrough() {
    const turns: number[] = [];
    while (this.floor !== null) {
      turns.push(this.floor);
      this.play({ type: "spoken", seat: this.floor });
    }
    return turns;
  }

  part(seat: number) {
    return partOf(this.game, seat);
  }

  get floor() {
    return talkOf(this.game)?.floor ?? null;
  }

  get chips() {
    return this.game.seats.map((seat) => seat.chips);
  }

  get phase() {
    return this.game.phase.name;
  }

  /** The last round that was closed. */
  get record() {
    return this.events.flatMap((event) => (event.type === "closed" ? [event.record] : [])).at(-1);
  }
}

export const tableOf = (...setUp: Parameters<typeof bettingGame>) => new Table(bettingGame(...setUp));
