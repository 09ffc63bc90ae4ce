import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** Everything in it has a format number, and is read through the same migrations as in any other host. */
export interface Stores extends DBSchema {
  /** The game at the table, and any damaged save that was set aside. */
  save: { key: string; value: unknown };
  /** One record for each past game. */
  games: { key: string; value: string };
  playsets: { key: string; value: string };
}

type Connection = IDBPDatabase<Stores>;

/** What this browser keeps. Any use of it may reject: storage can be full, refused or cleared at any time. */
export class Database {
  #connection: Promise<Connection> | undefined;

  open(): Promise<Connection> {
    return (this.#connection ??= this.#connect());
  }

  async #connect(): Promise<Connection> {
    const connection = await openDB<Stores>("rien-ne-va-plus", 1, {
      upgrade(made) {
        for (const name of ["save", "games", "playsets"] as const) made.createObjectStore(name);
      },
      // A newer page wants it, or the user is clearing the site's data.
      blocking: () => {
        connection.close();
        this.#connection = undefined;
      },
      terminated: () => (this.#connection = undefined),
    });
    return connection;
  }
}
