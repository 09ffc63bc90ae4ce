import type { Entries } from "../../src/table/save/format.ts";
import { SaveReader, parseEntry } from "../../src/table/save/read-save.ts";
import type { Ports } from "../../src/table/sync/ports.ts";
import { Session } from "../../src/table/sync/session.ts";
import { type TableUpdate, firstEntries, freshTable } from "../../src/table/sync/terms.ts";
import { Clock } from "./clock.ts";
import type { Page } from "./page.ts";
import { Random } from "../common/random.ts";
import { Server } from "./server.ts";
import { Tab } from "./tab.ts";

/** Given a session's sound ports, returns those that it spoils. */
export type Fault = (ports: Ports) => Partial<Ports>;

/** A server and its tabs in virtual time. Nothing goes wrong in it until something sets the hooks or cuts a page. */
export class World {
  readonly clock = new Clock();
  /** The sessions' chance, and the network's. */
  readonly random: Random;
  readonly weather: Random;
  readonly server: Server<Page>;
  readonly tabs: Tab[] = [];
  /** What the sessions reported. */
  readonly errors: unknown[] = [];

  beforeWrite: (update: TableUpdate, from: Page) => void = () => undefined;
  onScreen: (tab: Tab) => void = () => undefined;
  onMirror: (tab: Tab) => void = () => undefined;
  reloadDelay: () => number = () => 200;
  rollDice = (count: number): number[] => Array.from({ length: count }, () => this.random.between(1, 6));

  /** By shape, then by text. */
  readonly #parsed = new Map<unknown, Map<string, unknown>>();

  constructor(
    seed: number,
    private readonly fault?: Fault,
  ) {
    this.random = new Random(seed);
    this.weather = this.random.fork();
    const table = freshTable(this.random.id(), firstEntries(this.random.id()));
    this.server = new Server<Page>(table, this.clock, this.weather);
  }

  /** The tab that holds the standing claim, as far as it knows. */
  get authority(): Tab | undefined {
    return this.tabs.find((tab) => tab.page.state !== "closed" && tab.session.isAuthority);
  }

  /** What the server holds under the standing claim. */
  get stored(): Entries | undefined {
    const { document } = this.server;
    const term = document?.terms[document.claim ?? ""];
    return term ? term.entries : undefined;
  }

  /** Every tab reads the same texts, and checking them is most of an evening's cost, so each is checked once for all. */
  newSession(ports: Ports): Session {
    const parse: typeof parseEntry = (text, shape) => {
      const known = this.#parsed.get(shape) ?? new Map<string, unknown>();
      this.#parsed.set(shape, known);
      if (!known.has(text)) known.set(text, parseEntry(text, shape));
      // What was kept under a shape has its type.
      return known.get(text) as ReturnType<typeof parseEntry<never>>;
    };
    return new Session({ ...ports, ...this.fault?.(ports) }, new SaveReader(parse));
  }

  addUser(name: string, isGM = false): string {
    const id = this.random.id();
    this.server.accounts.push({ id, name, isGM });
    this.server.announce();
    return id;
  }

  open(user: string): Tab {
    const tab = new Tab(this, user);
    this.tabs.push(tab);
    return tab;
  }
}
