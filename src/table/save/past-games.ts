import type { Evening } from "../../story/evening.ts";
import type { GameRecord } from "./game-record.ts";

/** The latest record of each game, by its id. */
export type Records = ReadonlyMap<string, GameRecord>;

export const NO_RECORDS: Records = new Map();

/** Of two copies of one version, the first is kept. */
export function latestOf(records: Iterable<GameRecord>): Records {
  const latest = new Map<string, GameRecord>();
  for (const record of records)
    if (record.version > (latest.get(record.gameId)?.version ?? -1)) latest.set(record.gameId, record);
  return latest;
}

/** A world's past games. It is the same object for as long as none of them changes. */
export class PastGames {
  readonly records: Records;
  #all?: GameRecord[];

  constructor(
    /** What the host's store has held. */
    readonly filed: Records,
    /** The versions that commands have left in the save, until the store holds them. */
    readonly waiting: readonly GameRecord[],
    /** The game at the table. If it was resumed it has a record too, which only a strike changes until it leaves. */
    readonly present: string,
  ) {
    this.records = latestOf([...waiting, ...filed.values()]);
  }

  /** Oldest first, with those that were deleted. */
  get all(): readonly GameRecord[] {
    return (this.#all ??= [...this.records.values()]
      .filter(({ gameId }) => gameId !== this.present)
      .sort((a, b) => a.header.number - b.header.number));
  }

  /** Oldest first. */
  get kept(): GameRecord[] {
    return this.all.filter(({ isDeleted }) => !isDeleted);
  }

  has(gameId: string): boolean {
    return gameId !== this.present && this.records.get(gameId)?.isDeleted === false;
  }

  game(gameId: string): Evening | undefined {
    return this.has(gameId) ? this.records.get(gameId)?.game : undefined;
  }
}
