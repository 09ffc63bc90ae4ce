import { type Face, at, faceOf } from "../../src/engine/cards.ts";
import type { Game, Options } from "../../src/engine/state.ts";
import { SYSTEM_ID, messageId } from "../../src/foundry/ids.ts";
import { digest } from "../../src/story/digest.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import type { TableUser } from "../../src/table/commands/who.ts";
import { type Entries, writeStored } from "../../src/table/save/format.ts";
import { KEYS } from "../../src/table/save/keys.ts";
import { LocalTable } from "../../src/table/local-table.ts";
import { type Head, type Save, userOf } from "../../src/table/save/save.ts";
import type { Story, Telling } from "../../src/story/gate.ts";
import { storyOf } from "../../src/views/common/screen.ts";
import type { Evening } from "../../src/story/evening.ts";
import { firstEntries } from "../../src/table/sync/terms.ts";
import { bulletinOf } from "../../src/views/chat/bulletin.ts";
import { SYSTEM_PATH } from "../../src/views/common/labels.ts";
import { CAUTIOUS, type Habits, nextMove } from "./player.ts";
import { Random } from "./random.ts";
import { destinationOf } from "../../src/table/save/destination.ts";
import type { BroughtGame } from "../../src/table/save/game-file.ts";

export const NAMES = ["Colette", "Marcel", "Inès", "Théo", "Jeanne", "Samir", "Victor"];

const AN_EVENING = Date.UTC(2026, 10, 14, 12);
/** Far more than a whole game takes. */
const MOST_MOVES = 10_000;

/** A moment of an evening: the save, and the chat log up to it. */
export interface Snapshot {
  head: Head;
  entries: Entries;
  messages: Record<string, unknown>[];
}

export function withHead(snapshot: Snapshot, edit: (head: Head) => void): Snapshot {
  const head = structuredClone(snapshot.head);
  edit(head);
  return { ...snapshot, head, entries: { ...snapshot.entries, [KEYS.head]: JSON.stringify(head) } };
}

/** Decides the next cards and dice, through the queue that an undo fills. */
export function queueDraws(head: Head, faces: Face[], dice: number[]): void {
  const left = [...head.game.shoe, ...head.game.discards];
  const cards = faces.flatMap((face) => {
    const index = left.findIndex((card) => faceOf(card) === face);
    if (index < 0) throw new Error(`${face} is on the table already.`);
    return left.splice(index, 1);
  });
  head.queued = { cards, dice, picks: [] };
}

export const pastGamesOf = ({ past }: Save): Evening[] => past.kept.flatMap(({ game }) => game ?? []);

/** Users for a rehearsal that no stand-in world will see. */
export const someUsers = (count: number): TableUser[] =>
  Array.from({ length: count }, (_, index) => ({
    id: digest("user", index),
    name: `Player ${index + 1}`,
    active: true,
    isGM: false,
    canWrite: true,
  }));

/** A game played in Node by the system's own table code, far faster than in pages. Most methods can be chained. */
export class Rehearsal extends LocalTable {
  readonly #messages: Snapshot["messages"] = [];

  constructor(
    readonly users: TableUser[],
    seed = 1,
  ) {
    const random = new Random(seed);
    const ids = random.fork();
    super(firstEntries(ids.id()), {
      random: random.next,
      roll: (dice) => random.dice(dice),
      randomId: () => ids.id(),
      now: () => AN_EVENING,
    });
  }

  get game(): Game {
    return this.save.head.game;
  }

  get story(): Story {
    return storyOf(this.save, false);
  }

  /** The latest telling of this seat, or its latest of this kind. */
  telling(seat: number, kind?: Telling["kind"]): Telling {
    const found = this.story.all.findLast((one) => one.seat === seat && one.kind === (kind ?? one.kind));
    if (!found) throw new Error(`Seat ${seat} has no such telling.`);
    return found;
  }

  note(seat: number, text: string, kind?: Telling["kind"]): this {
    return this.play({ type: "note", gameId: this.save.head.gameId, telling: this.telling(seat, kind).id, text });
  }

  /** Played by the user at this place in the list. By default that is the Croupier, who may play for any seat. */
  play(command: Command, by?: number): this {
    const { save, users } = this;
    const { croupier } = save.head;
    const user = by === undefined && croupier !== null ? userOf(save, croupier) : at(users, by ?? 0).id;
    const refusal = this.run(command, { user, users });
    if (refusal) throw new Error(`${JSON.stringify(command)} was refused: ${refusal}`);
    this.#postNews();
    return this;
  }

  /** Seats every user in order, each with the Actor that a GM makes for them, a name and a portrait. */
  sit(names = NAMES): this {
    for (const [seat, { id }] of this.users.entries()) {
      const character = { name: at(names, seat), portrait: `${SYSTEM_PATH}/assets/portraits/0${seat + 1}.svg` };
      this.play({ type: "sit", actor: digest("character", id), card: null, character }, seat);
    }
    return this;
  }

  /** From the empty table to the first betting. */
  begin(options?: Partial<Options>): this {
    this.sit();
    if (options) this.play({ type: "options", options });
    return this.until("betting");
  }

  /** Makes the moves that the game waits for, until it is in this phase or passes this test. */
  until(goal: Game["phase"]["name"] | ((game: Game) => boolean), habits: Habits = CAUTIOUS): this {
    const reached = typeof goal === "string" ? (game: Game) => game.phase.name === goal : goal;
    for (let moves = 0; !reached(this.game); moves++) {
      const move = moves < MOST_MOVES ? nextMove(this.game, habits) : null;
      if (!move)
        throw new Error(`The game did not get to ${String(goal)}: it is in the ${this.game.phase.name} phase.`);
      this.play(move);
    }
    return this;
  }

  /** The cards go two to each seat, one to the Bank, and then to whoever draws. */
  rig(faces: Face[], dice: number[] = []): this {
    this.edit((head) => queueDraws(head, faces, dice));
    return this;
  }

  /** The first user, who must be a GM, imports this game. A running one goes on the table if that is free. */
  importGame(file: BroughtGame): this {
    const { users } = this;
    const to = destinationOf(this.save, file);
    if (typeof to === "string") throw new Error(`The import came to nothing: ${to}`);
    const command = { type: "importGame", gameId: file.gameId, toTable: to.place === "table" } as const;
    const refusal = this.run(command, { user: at(users, 0).id, users, file });
    if (refusal) throw new Error(`The import was refused: ${refusal}`);
    return this;
  }

  /** The past games that can be read, oldest first. */
  get past(): Evening[] {
    return pastGamesOf(this.save);
  }

  snapshot(): Snapshot {
    return { head: this.save.head, entries: this.entries, messages: [...this.#messages] };
  }

  /** Each reader words a message from its bulletin. Its content, which shows only without the system, is left out. */
  #postNews(): void {
    const { head, news: slots } = this.save;
    const { gameId, rev } = head;
    for (const [index, news] of (slots.find((slot) => slot.rev === rev)?.items ?? []).entries()) {
      const flags = { [SYSTEM_ID]: { bulletin: writeStored(bulletinOf(this.save, rev, news)) } };
      const timestamp = AN_EVENING + this.#messages.length;
      this.#messages.push({ _id: messageId(gameId, rev, index), content: news.kind, timestamp, flags });
    }
  }
}
