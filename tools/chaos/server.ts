import type { TableUser } from "../../src/table/commands/who.ts";
import type { TableUpdate } from "../../src/table/sync/terms.ts";
import { type Clock, Lane } from "./clock.ts";
import type { Random } from "../common/random.ts";

type Data = Record<string, unknown>;
const isData = (value: unknown): value is Data => typeof value === "object" && value !== null && !Array.isArray(value);

/** Objects merge deeply and in place. Nothing confirms that Foundry stores a null, so here it is dropped from an update. */
export function merge<T extends object>(target: T, update: object): T {
  // Any object can be read and written by key.
  const into = target as Data;
  for (const [key, value] of Object.entries(update)) {
    const old = into[key];
    if (value !== null) into[key] = isData(value) ? merge(isData(old) ? old : {}, value) : value;
  }
  return target;
}

/** As the wire does. The cast holds for plain data. */
export const clone = <T extends object>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export type WriteKind = "claim" | "copy" | "move";

export function kindOf(update: TableUpdate): WriteKind {
  if (update.claim !== undefined) return "claim";
  return Object.values(update.terms).some((term) => term && term.n !== undefined) ? "copy" : "move";
}

type Texts = Record<string, string>;

export interface Account {
  id: string;
  name: string;
  isGM: boolean;
}

/** The far end of a connection. */
export interface Client {
  user: string;
  receive(handle: () => void): void;
  receiveUsers(users: TableUser[]): void;
  receiveMessage(text: string, sender: string): void;
  receiveUpdate(update: TableUpdate): void;
  receiveDocument(document: TableUpdate | undefined): void;
  receiveRecords(texts: Texts): void;
}

/** Holds the table's document and the records of past games, and relays messages. It runs none of the system's code. */
export class Server<Page extends Client> {
  accounts: Account[] = [];
  readonly records: Texts = {};
  /** The world setting that makes players owners of the table. */
  playersWrite = true;
  /** The pages that it believes to be connected. */
  readonly pages = new Set<Page>();
  /** Called for each write once it is stored, before anyone is told. */
  readonly watchers: ((update: TableUpdate, from: Page) => void)[] = [];
  /** How many copies of a relayed message reach one page. */
  copies: (to: Page) => number = () => 1;
  /** Whether a page that stays connected misses this update. */
  misses: (update: TableUpdate, to: Page) => boolean = () => false;
  /** Whether this write is turned down without an error, as a module's veto does. */
  vetoes: () => boolean = () => false;
  /** Whether this write settles before its author is told of the update. */
  settlesEarly: () => boolean = () => false;
  readonly #disk: Lane;

  constructor(
    public document: TableUpdate | undefined,
    clock: Clock,
    private readonly random: Random,
  ) {
    this.#disk = new Lane(clock);
  }

  users(): TableUser[] {
    const connected = new Set([...this.pages].map((page) => page.user));
    return this.accounts.map((account) => ({
      ...account,
      active: connected.has(account.id),
      canWrite: account.isGM || this.playersWrite,
    }));
  }

  join(page: Page): void {
    this.pages.add(page);
    this.announce();
  }

  leave(page: Page): void {
    if (this.pages.delete(page)) this.announce();
  }

  announce(): void {
    const users = this.users();
    for (const page of this.pages) page.receiveUsers(users);
  }

  /** Never back to the page that sent it, and never to one that connects later. */
  relay(text: string, from: Page): void {
    for (const page of this.pages) {
      if (page !== from) for (let left = this.copies(page); left > 0; left--) page.receiveMessage(text, from.user);
    }
  }

  /** Writes queue for the disk in one order, so a message can overtake them. The last write wins. */
  write(update: TableUpdate, from: Page, settle: (error?: Error) => void): void {
    this.#disk.carry(this.random.between(1, 8), () => {
      const allowed = this.accounts.some(({ id, isGM }) => id === from.user && (isGM || this.playersWrite));
      if (!allowed || !this.document) return from.receive(() => settle(new Error("The write was refused")));
      const early = this.settlesEarly();
      if (early) from.receive(() => settle());
      if (!this.vetoes()) {
        merge(this.document, update);
        for (const watcher of this.watchers) watcher(update, from);
        for (const page of this.pages) if (page === from || !this.misses(update, page)) page.receiveUpdate(update);
      }
      if (!early) from.receive(() => settle());
    });
  }

  writeRecords(texts: Texts, from: Page, settle: () => void): void {
    this.#disk.carry(this.random.between(1, 8), () => {
      const early = this.settlesEarly();
      if (early) from.receive(settle);
      if (!this.vetoes()) {
        Object.assign(this.records, texts);
        for (const page of this.pages) page.receiveRecords(texts);
      }
      if (!early) from.receive(settle);
    });
  }

  /** Someone deletes the document, creates it, or rewrites it by hand. */
  replace(document: TableUpdate | undefined): void {
    this.document = document && clone(document);
    for (const page of this.pages) page.receiveDocument(document && clone(document));
  }
}
