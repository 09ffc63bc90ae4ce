import type { Server, Socket } from "socket.io";
import { asData, asText, type Data } from "../common/data.ts";
import { channelOf, type Package } from "../common/packages.ts";
import { ROLES, type Person } from "../common/permissions.ts";
import type { PackListing, Reply, Request, Snapshot } from "../common/protocol.ts";
import { createCompendium, listing, readCompendium } from "./compendia.ts";
import { take, type Faults, type Write } from "./faults.ts";
import type { PackageFiles } from "./files.ts";
import { Lane } from "./lane.ts";
import type { Store } from "./store.ts";
import { applyWrite } from "./writes.ts";

interface Tab {
  socket: Socket;
  userId: string;
  inbound: Lane;
  outbound: Lane;
}

type Answer = (reply: unknown) => void;

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value ?? null));

function outcome<T>(task: () => T): { result: T } | { error: string } {
  try {
    return { result: task() };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

/** Every connected tab, and what passes between them and the world. */
export class Hub {
  readonly #tabs = new Set<Tab>();
  #paused = true;
  #closed = false;

  constructor(
    io: Server,
    private readonly store: Store,
    private readonly packages: Package[],
    private readonly files: PackageFiles,
    private readonly faults: Faults,
  ) {
    io.use((socket, next) => {
      const userId = asText(socket.handshake.auth.userId);
      const waiting = faults.dropped.get(userId);
      if (!this.#user(userId)) next(new Error("No such user."));
      else if (waiting) waiting.push(() => next());
      else next();
    });
    io.on("connection", (socket) => this.#welcome(socket));
  }

  /** What is still on its way is lost, as when a server stops. */
  close(): void {
    this.#closed = true;
  }

  drop(userId: string): void {
    if (!this.faults.dropped.has(userId)) this.faults.dropped.set(userId, []);
    for (const tab of this.#tabsOf(userId)) {
      this.#leave(tab);
      tab.socket.conn.close();
      // What a silent tab had sent is still on its way.
      this.faults.dropped.get(userId)?.push(() => tab.inbound.resume());
    }
  }

  silence(userId: string): void {
    for (const { inbound, outbound } of this.#tabsOf(userId)) for (const lane of [inbound, outbound]) lane.stall();
  }

  restore(userId: string): void {
    const waiting = this.faults.dropped.get(userId) ?? [];
    this.faults.dropped.delete(userId);
    for (const resume of waiting) resume();
    for (const { inbound, outbound } of this.#tabsOf(userId)) for (const lane of [inbound, outbound]) lane.resume();
  }

  #user(id: string): Data | undefined {
    return this.store.collection("User").get(id);
  }

  #person({ userId }: Tab): Person {
    return { id: userId, role: Number(this.#user(userId)?.role) };
  }

  #createPack(tab: Tab, metadata: Data): PackListing {
    const created = createCompendium(this.store, this.#person(tab), metadata);
    this.#tell(tab, "pack", [created]);
    return created;
  }

  #tabsOf(userId: string): Tab[] {
    return [...this.#tabs].filter((tab) => tab.userId === userId);
  }

  #send(tab: Tab, deliver: () => void): void {
    tab.outbound.send(this.faults.latency, () => {
      if (this.#tabs.has(tab)) deliver();
    });
  }

  /** The emitting connection never gets its own message, but its user's other tabs do (wiki, api/sockets). */
  #tell(from: Tab, event: string, values: unknown[], wanted: (tab: Tab) => boolean = () => true): void {
    if (this.#closed) return;
    for (const tab of this.#tabs) {
      if (tab !== from && wanted(tab)) this.#send(tab, () => tab.socket.emit(event, ...values));
    }
  }

  #leave(tab: Tab): void {
    if (!this.#tabs.delete(tab)) return;
    if (this.#tabsOf(tab.userId).length === 0) this.#tell(tab, "activity", [tab.userId, false]);
  }

  #welcome(socket: Socket): void {
    const userId = asText(socket.handshake.auth.userId);
    const tab: Tab = { socket, userId, inbound: new Lane(), outbound: new Lane() };
    // One user may be connected twice, with no warning (foundryvtt issue 14728).
    if (this.#tabsOf(userId).length === 0) this.#tell(tab, "activity", [userId, true]);
    this.#tabs.add(tab);
    socket.on("disconnect", () => this.#leave(tab));
    socket.onAny((event: string, ...values: unknown[]) => {
      // By socket.io's convention, a last argument that is a function is the acknowledgement.
      const acknowledge = typeof values.at(-1) === "function" ? (values.pop() as Answer) : undefined;
      const answer: Answer = (reply) => this.#send(tab, () => acknowledge?.(reply));
      tab.inbound.send(this.faults.latency, () => {
        if (!this.#closed) this.#receive(tab, event, values, answer);
      });
    });
  }

  #receive(tab: Tab, event: string, [payload, options]: unknown[], answer: Answer): void {
    if (event === "world") answer(this.#snapshot());
    else if (event === "echo") answer(undefined);
    else if (event === "template") void this.#template(asText(payload)).then(answer);
    else if (event === "readPack")
      answer(outcome(() => readCompendium(this.store, this.#person(tab), asData(payload))));
    else if (event === "createPack") answer(outcome(() => this.#createPack(tab, asData(payload))));
    // A request of the wrong shape fails inside applyWrite, and is answered with the error.
    else if (event === "write") this.#write(tab, asData(payload) as unknown as Request, answer);
    else if (event === "pause" && this.#person(tab).role >= ROLES.ASSISTANT) {
      this.#paused = payload === true;
      this.#tell(tab, "pause", [this.#paused, tab.userId]);
    } else if (this.packages.some((one) => event === channelOf(one) && one.socket === true)) {
      // Without "socket": true nothing is relayed and nothing is said. The server adds the sender (socketlib relies on it).
      const { recipients } = asData(options);
      this.#tell(
        tab,
        event,
        [payload, tab.userId],
        (to) => !Array.isArray(recipients) || recipients.includes(to.userId),
      );
      const user = asText(this.#user(tab.userId)?.name);
      for (const listener of this.faults.messageListeners) {
        listener({ user, payload: asData(payload), bytes: bytesOf(payload) });
      }
      answer(undefined);
    }
  }

  async #template(path: string): Promise<string | null> {
    return this.faults.templates.delete(path) ? null : this.files(path).then(String, () => null);
  }

  /** Every world document reaches every client, whatever its ownership. */
  #snapshot(): Snapshot {
    return {
      documents: this.store.all(),
      packs: [...this.store.packs.values()].map((pack) => listing(pack)),
      active: [...this.#tabs].map((tab) => tab.userId),
      paused: this.#paused,
    };
  }

  #write(tab: Tab, request: Request, answer: Answer): void {
    const write: Write = { ...request, user: asText(this.#user(tab.userId)?.name), bytes: bytesOf(request.data) };
    const cut = take(this.faults.cuts, ({ userId, matches }) => userId === tab.userId && matches(write));
    if (!cut) return answer(this.#apply(tab, request, write));
    if (cut.moment === "after") this.#apply(tab, request, write);
    this.drop(tab.userId);
    if (cut.moment === "late") {
      this.faults.dropped.get(tab.userId)?.push(() => {
        if (!this.#closed) this.#apply(tab, request, write);
      });
    }
    cut.done();
  }

  #apply(tab: Tab, request: Request, write: Write): Reply {
    const applied = outcome(() => applyWrite(this.store, tab.userId, request));
    if ("error" in applied) return applied;
    const change = applied.result;
    const loss = take(
      this.faults.losses,
      ({ userId, documentName }) =>
        change.action === "update" && documentName === change.documentName && userId !== tab.userId,
    );
    this.#tell(tab, "change", [change], (to) => to.userId !== loss?.userId);
    for (const listener of this.faults.writeListeners) listener({ ...write, data: change.data });
    return { change };
  }
}
