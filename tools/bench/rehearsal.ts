import { at, fullShoe } from "../../src/engine/cards.ts";
import type { Options } from "../../src/engine/state.ts";
import { SYSTEM_ID, TABLE_ID, messageId } from "../../src/foundry/ids.ts";
import { carryOut } from "../../src/table/commands/carry-out.ts";
import type { Means } from "../../src/table/commands/change.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import { type Entries, KEYS } from "../../src/table/save/format.ts";
import { digest } from "../../src/story/digest.ts";
import { type TableUser, judge } from "../../src/table/commands/judge.ts";
import { diceNeeded } from "../../src/table/commands/play.ts";
import { SaveReader } from "../../src/table/save/read-save.ts";
import { type Head, NO_WORDS, type Save } from "../../src/table/save/save.ts";
import { firstEntries } from "../../src/table/sync/terms.ts";
import { type Bulletin, wordsFor } from "../../src/views/chat/chat.ts";
import { SYSTEM_PATH } from "../../src/views/common/labels.ts";
import { NAMES } from "../party/play.ts";
import type { Data } from "../stand-in/common/data.ts";
import { CROUPIER, nextTurn } from "./routine.ts";

/** A moment of an evening: the save, and the chat log up to it. */
export interface Snapshot {
  head: Head;
  entries: Entries;
  messages: Data[];
}

const ID_LENGTH = 16;
/** More than a round of seven takes. */
const CARDS_DECIDED = 48;
const CARDS_IN_SHOE = 100;

function seeded(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** An evening played in Node by the system's own table code, which is some thirty times faster than in seven pages. */
export class Rehearsal {
  /** The largest table update so far, as the server would receive it. */
  largestUpdate = 0;
  readonly #reader = new SaveReader();
  readonly #messages: Data[] = [];
  readonly #entries: Entries;
  #save: Save;
  #ids = 0;
  readonly #means: Means = {
    random: seeded(20_240_607),
    randomId: () => String(++this.#ids).padStart(ID_LENGTH, "0"),
    now: () => Date.now(),
    readWords: () => ({ words: NO_WORDS, missing: [] }),
  };

  /** Seats these users in order, and plays up to the first betting. */
  constructor(
    private readonly users: TableUser[],
    decks: Options["decks"],
  ) {
    this.#entries = firstEntries(digest("game", users.length));
    this.#save = this.#reader.read(this.#entries);
    for (const [seat, { id }] of users.entries()) {
      const portrait = `${SYSTEM_PATH}/assets/portraits/0${seat + 1}.svg`;
      const character = { name: at(NAMES, seat), age: 40 + seat, look: "A worn velvet jacket", portrait };
      this.#play({ type: "sit", actor: digest("character", id), card: null, character }, seat);
    }
    if (decks > 1) this.#play({ type: "options", options: { decks } });
    this.#play({ type: "advance" });
    this.#play({ type: "advance" });
    for (const seat of users.keys()) for (const type of ["draw", "ready"] as const) this.#play({ type, seat }, seat);
    this.#play({ type: "advance" });
    this.#play({ type: "advance" });
  }

  /** Plays on to the opening of that round's betting. */
  reach(round: number): Snapshot {
    while (this.#save.head.game.round < round) {
      const { command, by } = nextTurn(this.#save);
      this.#play(command, by);
    }
    return { head: this.#save.head, entries: { ...this.#entries }, messages: [...this.#messages] };
  }

  /** The same, with purses, shoe and luck that are alike whatever the round, so that it is played by the same moves. */
  reachModelRound(round: number): Snapshot {
    const { blind, seats } = this.reach(round).head.game;
    for (const [seat, { chips, debts }] of seats.entries()) {
      // One seat is short, and must borrow.
      const wanted = { chips: blind + (seat === 1 ? -1 : 3), debts: 3 };
      if (chips !== wanted.chips || debts !== wanted.debts) this.#play({ type: "correct", seat, ...wanted });
    }
    return withHead(this.reach(round), (head) => {
      const random = seeded(987_654_321);
      const cards = fullShoe(head.game.options.decks);
      const shuffled = [...cards].flatMap(() => cards.splice(Math.floor(random() * cards.length), 1));
      head.game.shoe = shuffled.slice(0, CARDS_IN_SHOE);
      head.game.discards = shuffled.slice(CARDS_IN_SHOE);
      head.queued = { cards: shuffled.slice(0, CARDS_DECIDED), dice: [3], picks: [] };
    });
  }

  #play(command: Command, seat = CROUPIER): void {
    const asker = { user: at(this.users, seat).id, users: this.users };
    const refusal = judge(this.#save, asker, command);
    if (refusal) throw new Error(`${JSON.stringify(command)} was refused: ${refusal}`);
    const means = this.#means;
    const dice = Array.from({ length: diceNeeded(this.#save.head, command) }, () => 1 + Math.floor(means.random() * 6));
    const id = means.randomId();
    const entries = carryOut(this.#save, { id, command }, asker, means, dice);
    const sent = [{ flags: { [SYSTEM_ID]: { terms: { [id]: { entries } } } }, _id: TABLE_ID }];
    this.largestUpdate = Math.max(this.largestUpdate, Buffer.byteLength(JSON.stringify(sent)));
    this.#save = this.#reader.read(Object.assign(this.#entries, entries));
    this.#postNews();
  }

  /** Each reader words a message from its bulletin. Its content, which shows only without the system, is left out. */
  #postNews(): void {
    const { head, story, news: slots } = this.#save;
    const { gameId, rev } = head;
    for (const [index, news] of (slots.find((slot) => slot.rev === rev)?.items ?? []).entries()) {
      const bulletin: Bulletin = {
        gameId,
        news,
        names: story.people.map(({ name }) => name),
        words: wordsFor(news, story.words),
        themesFrom: head.game.options.themesFrom,
      };
      const flags = { [SYSTEM_ID]: { bulletin: JSON.stringify(bulletin) } };
      this.#messages.push({ _id: messageId(gameId, rev, index), content: news.kind, flags });
    }
  }
}

export function withHead(snapshot: Snapshot, edit: (head: Head) => void): Snapshot {
  const head = structuredClone(snapshot.head);
  edit(head);
  return { ...snapshot, head, entries: { ...snapshot.entries, [KEYS.head]: JSON.stringify(head) } };
}
