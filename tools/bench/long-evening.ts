import { fullShoe } from "../../src/engine/cards.ts";
import { SYSTEM_ID, TABLE_ID } from "../../src/foundry/ids.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import type { TableUser } from "../../src/table/commands/who.ts";
import { Random } from "../common/random.ts";
import { Rehearsal, type Snapshot, withHead } from "../common/rehearsal.ts";
import { randomID } from "../stand-in/common/data.ts";
import { nextTurn } from "./routine.ts";

/** More than a round of seven takes. */
const CARDS_DECIDED = 48;
const CARDS_IN_SHOE = 100;

/** The benchmark's evening, with three decks, rehearsed to any round. */
export class LongEvening {
  /** The largest table update so far, as the server would receive it. */
  largestUpdate = 0;
  readonly #rehearsal: Rehearsal;

  constructor(users: TableUser[]) {
    this.#rehearsal = new Rehearsal(users).begin({ decks: 3 });
    for (const seat of users.keys())
      this.#play({ type: "describe", seat, character: { age: 40 + seat, look: "A worn velvet jacket" } });
  }

  /** Plays on to the opening of that round's betting. */
  #reach(round: number): Snapshot {
    while (this.#rehearsal.game.round < round) {
      const { command, by } = nextTurn(this.#rehearsal.save);
      this.#play(command, by);
    }
    return this.#rehearsal.snapshot();
  }

  /** The same, with purses, shoe and luck that are alike whatever the round, so that it is played by the same moves. */
  reachModelRound(round: number): Snapshot {
    const { blind, seats } = this.#reach(round).head.game;
    for (const [seat, { chips, debts }] of seats.entries()) {
      // One seat is short, and must borrow.
      const wanted = { chips: blind + (seat === 1 ? -1 : 3), debts: 3 };
      if (chips !== wanted.chips || debts !== wanted.debts) this.#play({ type: "correct", seat, ...wanted });
    }
    return withHead(this.#reach(round), (head) => {
      const shuffled = new Random(1).shuffled(fullShoe(head.game.options.decks));
      head.game.shoe = shuffled.slice(0, CARDS_IN_SHOE);
      head.game.discards = shuffled.slice(CARDS_IN_SHOE);
      head.queued = { cards: shuffled.slice(0, CARDS_DECIDED), dice: [3], picks: [] };
    });
  }

  #play(command: Command, by?: number): void {
    const entries = this.#rehearsal.play(command, by).written;
    const sent = [{ flags: { [SYSTEM_ID]: { terms: { [randomID()]: { entries } } } }, _id: TABLE_ID }];
    this.largestUpdate = Math.max(this.largestUpdate, Buffer.byteLength(JSON.stringify(sent)));
  }
}
