import type { TableUser } from "../../src/table/commands/who.ts";
import type { Ports } from "../../src/table/sync/ports.ts";
import type { Session } from "../../src/table/sync/session.ts";
import type { TableUpdate } from "../../src/table/sync/terms.ts";
import { type Clock, Lane } from "./clock.ts";
import type { Random } from "../common/random.ts";
import { type Server, clone, merge } from "./server.ts";

/** What surrounds every page. */
export interface Network {
  clock: Clock;
  server: Server<Page>;
  random: Random;
  newSession(ports: Ports): Session;
  errors: unknown[];
  beforeWrite(update: TableUpdate, from: Page): void;
  reloadDelay(): number;
  rollDice(count: number): number[];
}

/** The tab that a page is loaded in. */
export interface Frame extends Pick<Ports, "user" | "remember" | "settled" | "changed" | "mirror"> {
  world: Network;
  storage: string;
  latency: number;
  delay(): number;
  reload(): void;
}

/** How a connection fails. Times count from the moment it does. */
export interface Cut {
  /** When each end finds out. */
  pageKnows: number;
  serverKnows: number;
  /** When the socket connects again. What the page missed is never replayed. */
  back: number;
  /** Whether what the page sent before it found out is sent late too, or lost. */
  late: boolean;
}

/** One load of a tab: a real `Session`, its copy of the world and its connection. */
export class Page {
  readonly user: string;
  readonly session: Session;
  state: "connected" | "cut" | "closed" = "connected";
  /** Timers that the session has running. */
  timers = 0;
  /** How long after an update its hook runs. */
  hookDelay = 0;
  #document: TableUpdate | undefined;
  readonly #records: Record<string, string>;
  #users: TableUser[];
  #writing = 0;
  readonly #up: Lane;
  readonly #down: Lane;
  /** Set for good by a cut: what was on its way in then, or comes later, is of no use to a page that must reload. */
  #deaf = false;
  /** What waits to be sent once the socket is back; null while it is being lost. */
  #buffer: (() => void)[] | null = null;
  /** What waits for a frozen page to wake. */
  #backlog: (() => void)[] | null = null;

  constructor(readonly tab: Frame) {
    const { server, clock } = tab.world;
    this.user = tab.user;
    this.#up = new Lane(clock);
    this.#down = new Lane(clock);
    this.session = tab.world.newSession(this.#ports());
    server.join(this);
    this.#users = server.users();
    this.#document = server.document && clone(server.document);
    this.#records = { ...server.records };
  }

  get frozen(): boolean {
    return this.#backlog !== null;
  }

  receive(handle: () => void): void {
    this.#down.carry(this.tab.delay(), () => {
      if (!this.#deaf) this.#run(handle);
    });
  }

  receiveUsers(users: TableUser[]): void {
    this.receive(() => {
      this.#users = users;
      this.session.onUsers();
    });
  }

  receiveMessage(text: string, sender: string): void {
    this.receive(() => this.session.onMessage(JSON.parse(text), sender));
  }

  receiveUpdate(update: TableUpdate): void {
    this.receive(() => {
      if (this.#document) merge(this.#document, update);
      if (this.hookDelay > 0) this.#after(this.hookDelay, () => this.session.onDocument());
      else this.session.onDocument();
    });
  }

  receiveDocument(document: TableUpdate | undefined): void {
    this.receive(() => {
      this.#document = document;
      this.session.onDocument();
    });
  }

  receiveRecords(texts: Record<string, string>): void {
    this.receive(() => {
      Object.assign(this.#records, texts);
      if (this.hookDelay > 0) this.#after(this.hookDelay, () => this.session.onRecords());
      else this.session.onRecords();
    });
  }

  /** Sends any value on the system's socket. */
  emit(message: unknown): void {
    const text = JSON.stringify(message);
    this.#transmit(() => this.tab.world.server.relay(text, this));
  }

  /** What it had already sent still arrives. The server finds out after `serverKnows`. */
  close(serverKnows = 0): void {
    if (this.state === "closed") return;
    const { server, clock } = this.tab.world;
    this.state = "closed";
    clock.after(serverKnows + this.tab.delay(), () => server.leave(this));
  }

  cut({ pageKnows, serverKnows, back, late }: Cut): void {
    if (this.state !== "connected" || this.#deaf) return;
    const { server, clock } = this.tab.world;
    this.state = "cut";
    this.#deaf = true;
    this.#buffer = late ? [] : null;
    clock.after(Math.min(serverKnows, back), () => server.leave(this));
    clock.after(Math.min(pageKnows, back), () => {
      this.#buffer ??= [];
      this.#run(() => this.session.onDisconnect());
    });
    clock.after(back, () => {
      if (this.state === "closed") return;
      this.state = "connected";
      server.join(this);
      for (const arrive of this.#buffer ?? []) this.#transmit(arrive);
      this.#run(() => this.session.onReconnect());
    });
  }

  /** The browser suspends the page: it stays connected, and catches up when it wakes. */
  freeze(duration: number): void {
    if (this.#backlog) return;
    const backlog: (() => void)[] = (this.#backlog = []);
    const { clock } = this.tab.world;
    const wake = (): void => {
      const task = backlog.shift();
      if (!task || this.state === "closed") this.#backlog = null;
      else {
        this.#perform(task);
        clock.after(0, wake);
      }
    };
    clock.after(duration, wake);
  }

  #run(task: () => void): void {
    if (this.state === "closed") return;
    if (this.#backlog) this.#backlog.push(task);
    else this.#perform(task);
  }

  #perform(task: () => void): void {
    task();
    // The authority's queue moves on through promises, which must run before time does.
    if (this.#writing || this.session.isAuthority) this.tab.world.clock.promised();
  }

  #resolve(settle: () => void): void {
    this.tab.world.clock.promised();
    settle();
  }

  #transmit(arrive: () => void): void {
    if (this.state === "cut") this.#buffer?.push(arrive);
    else if (this.state === "connected") this.#up.carry(this.tab.delay(), arrive);
  }

  #write(update: TableUpdate): Promise<void> {
    const { world } = this.tab;
    const sent = clone(update);
    world.beforeWrite(sent, this);
    this.#writing += 1;
    return new Promise((resolve, reject) => {
      const settle = (error?: Error): void => {
        world.clock.promised();
        this.#writing -= 1;
        if (error) reject(error);
        else resolve();
      };
      this.#transmit(() => world.server.write(sent, this, settle));
    });
  }

  #after(delay: number, callback: () => void): () => void {
    let running = true;
    const stop = (): boolean => {
      if (!running) return false;
      running = false;
      this.timers -= 1;
      return true;
    };
    this.timers += 1;
    this.tab.world.clock.after(delay, () => {
      this.#run(() => {
        if (stop()) callback();
      });
    });
    return stop;
  }

  #ports(): Ports {
    const { tab } = this;
    const { world } = tab;
    const { clock, random } = world;
    const whileOpen =
      <A extends unknown[]>(act: (...args: A) => void) =>
      (...args: A): void => {
        if (this.state !== "closed") act(...args);
      };
    return {
      user: this.user,
      users: () => this.#users,
      read: () => this.#document,
      write: (update) => this.#write(update),
      records: {
        read: () => this.#records,
        canWrite: (user) => this.#users.some(({ id, canWrite }) => id === user && canWrite),
        write: (texts) =>
          new Promise<void>((resolve) => {
            this.#transmit(() => world.server.writeRecords(texts, this, () => this.#resolve(resolve)));
          }),
      },
      ping: () =>
        new Promise<void>((resolve) => {
          this.#transmit(() => this.receive(() => this.#resolve(resolve)));
        }),
      send: (message) => this.emit(message),
      rollDice: (count) =>
        new Promise((resolve) => {
          this.#after(2, () => this.#resolve(() => resolve(world.rollDice(count))));
        }),
      after: (delay, callback) => this.#after(delay, callback),
      recall: (): unknown => JSON.parse(tab.storage),
      remember: whileOpen((value: unknown) => tab.remember(value)),
      changed: whileOpen(() => {
        // A click comes from outside the page's own tasks, and may start the authority's queue too.
        if (this.session.isAuthority) clock.promised();
        tab.changed();
      }),
      settled: whileOpen<Parameters<Ports["settled"]>>((command, refusal) => tab.settled(command, refusal)),
      mirror: whileOpen(() => tab.mirror()),
      reload: whileOpen(() => clock.after(world.reloadDelay(), () => this.#run(() => tab.reload()))),
      report: (error) => world.errors.push(error),
      random: () => random.next(),
      randomId: () => random.id(),
      now: () => 1_800_000_000_000 + Math.floor(clock.now),
    };
  }
}
