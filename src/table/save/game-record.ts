// A past game is one record: a text of two lines. The first is enough to list the game, and the second is the game, whole.
import * as v from "valibot";
import { whole } from "../../engine/schema.ts";
import { type Evening, evening, strikes } from "../../story/evening.ts";
import { cardOf, gameCard } from "../../story/game-card.ts";
import { charactersOf, pastCharacter } from "../../story/past-characters.ts";
import { type Stored, type Unreadable, faultOf, readStored, writeStored } from "./format.ts";
import { KEYS } from "./keys.ts";
import { type Play, play } from "./save-schema.ts";

/** It holds nothing that was told, and is all that is left of a game that was deleted. */
const header = v.object({
  number: v.optional(whole, 0),
  card: v.optional(gameCard),
  characters: v.optional(v.array(pastCharacter), () => []),
  /** They outlast the game, so that no file can bring back what was struck. */
  strikes: v.optional(strikes, () => ({})),
  play: v.optional(play, {}),
});
export type Header = v.InferOutput<typeof header>;

const headerOf = (game: Evening): Omit<Header, "play"> => ({
  number: game.number,
  card: cardOf(game),
  characters: charactersOf(game),
  strikes: game.strikes,
});

/** Throws rather than write a record that could not be read. */
export const recordText = (game: Evening, play?: Play): string =>
  `${writeStored({ ...headerOf(game), play })}\n${writeStored(v.parse(evening, game))}`;

/** A record with no card. `game` is a text that could not be read, or none for a game that was deleted. */
export const bareRecordText = ({ number, characters, strikes }: Partial<Header>, game = ""): string =>
  `${writeStored({ number, characters, strikes })}\n${game}`;

/** One version of a game's record. It never changes, and each line is parsed when it is first asked for. */
export class GameRecord {
  readonly #break: number;
  #header?: Header;
  #read?: Stored<Evening>;

  constructor(
    readonly gameId: string,
    /** Each change makes the next one, under a key of its own, so a write that comes late replaces nothing. */
    readonly version: number,
    readonly text: string,
  ) {
    this.#break = text.indexOf("\n");
  }

  /** Null for a key that is no record's, or that was emptied. */
  static at(key: string, text: unknown): GameRecord | null {
    const [, gameId, version] = KEYS.anyRecord.exec(key) ?? [];
    return gameId && text && typeof text === "string" ? new GameRecord(gameId, Number(version), text) : null;
  }

  get key(): string {
    return KEYS.record(this.gameId, this.version);
  }

  get isDeleted(): boolean {
    return this.#break === this.text.length - 1;
  }

  /** Worked out from the game, if the first line is missing or damaged. */
  get header(): Header {
    if (this.#header) return this.#header;
    const read = readStored("flags", this.text.slice(0, Math.max(0, this.#break)), header);
    const own = read.kind === "read" ? read.value : v.parse(header, {});
    const game = own.card ? undefined : this.game;
    return (this.#header = game ? { ...own, ...headerOf(game) } : own);
  }

  /** Undefined if it was deleted, or cannot be read. */
  get game(): Evening | undefined {
    if (this.isDeleted) return undefined;
    this.#read ??= readStored("archive", this.text.slice(this.#break + 1), evening);
    return this.#read.kind === "read" ? this.#read.value : undefined;
  }

  /** Known once someone has asked for the game. */
  get fault(): Unreadable | null {
    return faultOf(this.#read ?? null);
  }
}
