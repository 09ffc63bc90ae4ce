import type { IDBPTransaction } from "idb";
import * as v from "valibot";
import { type Entries, FORMAT, type Unreadable, formatNumber, migrate } from "../../table/save/format.ts";
import { GameRecord } from "../../table/save/game-record.ts";
import { type Records, latestOf } from "../../table/save/past-games.ts";
import type { Database, Stores } from "./database.ts";

const TABLE = "table";
const BOTH = ["save", "games"] as const;

const numbered = v.object({ format: formatNumber });
const storedSave = v.object({ entries: v.record(v.string(), v.string()) });

/** The game at the table, and the past ones. `entries` is null until a table has been opened. */
export interface Kept {
  kind: "kept";
  entries: Entries | null;
  records: Records;
}

type Transaction = IDBPTransaction<Stores, typeof BOTH, "readonly" | "readwrite">;

/** The save and the past games, as this browser keeps them. */
export class SaveStore {
  /** A version of a record never changes, so each is fetched once. */
  #known = new Map<string, GameRecord>();

  constructor(private readonly database: Database) {}

  async read(): Promise<Kept | Unreadable> {
    return this.#read((await this.database.open()).transaction(BOTH));
  }

  /**
   * Stores what `change` makes of what is stored, if anything. It is all one transaction, which the browser runs in
   * turn with every other tab's. Web Locks would do the same, but a page served over plain HTTP has none.
   */
  async update(change: (kept: Kept | Unreadable) => Kept | null): Promise<void> {
    const transaction = (await this.database.open()).transaction(BOTH, "readwrite");
    const [save, games] = [transaction.objectStore("save"), transaction.objectStore("games")];
    const write = async (): Promise<unknown> => {
      const next = change(await this.#read(transaction));
      if (!next) return;
      const added = [...next.records.values()].filter(({ key }) => !this.#known.has(key));
      const replaced = [...this.#known.values()].filter((one) => added.some(({ gameId }) => gameId === one.gameId));
      return Promise.all([
        save.put({ format: FORMAT, entries: next.entries }, TABLE),
        ...added.map(({ key, text }) => games.put(text, key)),
        ...replaced.map(({ key }) => games.delete(key)),
      ]);
    };
    await Promise.all([
      transaction.done,
      write().catch((error: unknown) => {
        // Half a move must not be kept. One that the browser turned down is already undone.
        if (!transaction.error) transaction.abort();
        throw error;
      }),
    ]);
  }

  /** Everything just as it is stored, whether or not it can be read. */
  async raw(): Promise<unknown> {
    const connection = await this.database.open();
    return { save: await connection.getAll("save"), games: await connection.getAll("games") };
  }

  /** Keeps a damaged save, untouched, under a key of its own. The past games stay. */
  async setAside(): Promise<void> {
    const { store, done } = (await this.database.open()).transaction("save", "readwrite");
    await Promise.all([store.put(await store.get(TABLE), `damaged-${Date.now()}`), store.delete(TABLE), done]);
  }

  async #read(transaction: Transaction): Promise<Kept | Unreadable> {
    const games = transaction.objectStore("games");
    const [stored, keys] = await Promise.all([transaction.objectStore("save").get(TABLE), games.getAllKeys()]);
    const found = await Promise.all(
      keys.map(async (key) => this.#known.get(key) ?? GameRecord.at(key, await games.get(key)) ?? []),
    );
    this.#known = new Map(found.flat().map((record) => [record.key, record]));
    const records = latestOf(this.#known.values());
    if (stored === undefined) return { kind: "kept", entries: null, records };
    if (!v.is(numbered, stored)) return { kind: "damaged", part: "format" };
    if (stored.format > FORMAT) return { kind: "newer", format: stored.format };
    try {
      return { kind: "kept", entries: migrate(v.parse(storedSave, stored).entries, stored.format), records };
    } catch {
      return { kind: "damaged", part: "entries" };
    }
  }
}
