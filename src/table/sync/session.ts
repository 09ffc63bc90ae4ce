import * as v from "valibot";
import { copy } from "../../engine/state.ts";
import { type Command, command as shape, judge, momentOf } from "../commands/commands.ts";
import type { Refusal, Verdict } from "../commands/refusals.ts";
import type { TableUser } from "../commands/who.ts";
import type { Entries, Unreadable } from "../save/format.ts";
import { BOUNDS } from "../../story/bounds.ts";
import { Lookout, positionOf } from "./lookout.ts";
import { type Answer, type Position, type Request, answer, ask, askHeader, position, witness } from "./messages.ts";
import { Outbox } from "./outbox.ts";
import type { Ports } from "./ports.ts";
import { SaveReader } from "../save/read-save.ts";
import { isApplied, isStale } from "../save/receipts.ts";
import type { Save } from "../save/save.ts";
import { Succession } from "./succession.ts";
import { type Table, readTable } from "./terms.ts";
import type { Authority } from "./authority.ts";
import { Filing } from "./filing.ts";
import type { BroughtGame } from "../save/game-file.ts";

/** `offline` and `behind` end only with a reload. `missing`: the world has no table yet. */
export type Link = "ready" | "missing" | "needsGM" | "offline" | "behind" | "fault";

/** Whether a term has come straight from its earlier picture. One that was emptied under its own claim has been replaced. */
const follows = (table: Table, { save: { head } }: Table): boolean =>
  table.filled && (table.save.head.rev <= head.rev + 1 || table.from === head.rev);

/** One tab's part in the shared game: its picture of the table, its commands, and its turn as the authority. */
export class Session {
  /** What the screen shows. It stays while the table is being handed over, or has been deleted. */
  save: Save | null = null;
  /** The same, as stored. */
  entries: Entries | null = null;
  fault: Unreadable | null = null;

  readonly #outbox: Outbox;
  readonly #lookout: Lookout;
  readonly #succession: Succession;
  readonly #filing: Filing;
  /** The games that this tab is importing. */
  readonly #files = new WeakMap<Request, BroughtGame>();
  /** Other tabs' commands that the present term has yet to answer. */
  readonly #heard = new Map<string, Request>();
  #table: Table | null = null;
  #lost: "offline" | "behind" | null = null;

  constructor(
    private readonly ports: Ports,
    private readonly reader = new SaveReader(),
  ) {
    const fallBehind = (): void => this.#fallBehind();
    this.#outbox = new Outbox(ports, (request) => this.#send(request));
    this.#lookout = new Lookout(ports, () => this.isAuthority, fallBehind);
    this.#filing = new Filing(ports, () => this.onRecords());
    this.#succession = new Succession(ports, {
      table: () => (this.#lost ? null : this.#table),
      reread: () => this.onDocument(),
      missedUpdate: () => this.#lookout.missedUpdate,
      fallBehind,
      callAuthority: () => this.#lookout.callAuthority(),
      answer: (said) => {
        ports.send(said);
        this.#onAnswer(said, ports.user);
      },
    });
  }

  start(): void {
    this.onRecords();
    this.#succession.start();
    this.#review();
  }

  get link(): Link {
    if (this.#lost) return this.#lost;
    if (this.fault) return "fault";
    if (!this.#table) return "missing";
    return this.#hasWriter() && !this.#succession.deserted ? "ready" : "needsGM";
  }

  /** The save, while this tab is in step with the world. */
  get live(): Save | null {
    return this.link === "ready" || this.link === "needsGM" ? this.save : null;
  }

  get pending(): Command[] {
    return this.#outbox.requests.map((request) => request.command);
  }

  /** An X-card stops each screen as soon as it is heard, whether or not it can be saved. */
  get stop(): Save["head"]["stop"] {
    return this.pending.some((command) => command.type === "x-card") ? "x-card" : (this.save?.head.stop ?? null);
  }

  get isAuthority(): boolean {
    return this.#succession.authority !== null;
  }

  /** Why this tab cannot send that command now, if it cannot. */
  refusalOf(command: Command, file?: BroughtGame): Refusal | null {
    if (!this.save || this.fault) return "noTable";
    if (command.type === "x-card") return null;
    const { link } = this;
    if (link === "offline" || link === "behind") return "offline";
    if (link !== "ready") return link === "needsGM" ? link : "noTable";
    const save = { ...this.save, head: { ...this.save.head, stop: this.stop } };
    return judge(save, { user: this.ports.user, users: this.ports.users(), file }, command);
  }

  /** Sends a command. Resolves to null once it is saved, or to the reason why it is not. */
  send(command: Command, file?: BroughtGame): Promise<Verdict> {
    const request = this.#requestFor(command, file);
    if (typeof request === "string") return Promise.resolve(request);
    const outcome = this.#outbox.outcomeOf(request);
    this.#dispatch(request);
    return outcome;
  }

  /** The same for a caller that cannot wait: it hears only of a refusal made here, and `ports.settled` tells the rest. */
  submit(command: Command, file?: BroughtGame): Verdict {
    const request = this.#requestFor(command, file);
    if (typeof request === "string") return request;
    this.#dispatch(request);
    return null;
  }

  /** Makes this tab the authority, for work that no other tab could do. Resolves to null if it did not become it. */
  lead(): Promise<Authority | null> {
    return this.#succession.lead();
  }

  /** The host's store of records was created, changed or deleted. */
  onRecords(): void {
    const { filed } = this.#filing;
    this.#filing.read();
    this.onDocument();
    if (filed !== this.#filing.filed && this.isAuthority) this.ports.mirror();
  }

  /** The table's document was created, changed or deleted. */
  onDocument(): void {
    if (this.#lost) return;
    const before = this.#table;
    const waiting = before?.save.past.waiting ?? [];
    // The hook of the store may trail that of the save.
    if (waiting.length > 0) this.#filing.read();
    const document = this.ports.read();
    const read = document === undefined ? null : readTable(document, this.reader, this.#filing.filed);
    const table = read?.kind === "table" ? read : null;
    const sameTerm = table !== null && before?.filled === true && before.claim === table.claim;
    // A version leaves the save only once the store holds it.
    const unseen = waiting.some((one) => (table?.save.past.records.get(one.gameId)?.version ?? 0) < one.version);
    const gap = (sameTerm && !follows(table, before)) || (table !== null && unseen);
    // A missed update can leave this tab's copy with a part missing: only a reload can tell that from damage.
    if (gap || (before && read?.kind === "damaged")) return this.#fallBehind();

    this.#table = table;
    this.fault = read?.kind === "table" ? null : read;
    this.#lookout.see(table);
    if (table?.claim !== before?.claim) {
      this.#heard.clear();
      this.#succession.onClaim(before?.claim, table);
    }
    if (table?.filled) this.#show(table, sameTerm);
    this.#review();
  }

  /** `sender` is the user id that the server gave with the message. */
  onMessage(message: unknown, sender: unknown): void {
    const user = this.ports.users().find((other) => other.id === sender);
    if (this.#lost || !user || typeof message !== "object" || !message) return;
    if ("answer" in message) {
      if (user.canWrite && v.is(answer, message)) this.#onAnswer(message, user.id);
    } else if ("witness" in message) {
      if (user.canWrite && v.is(witness, message)) this.#succession.onWitness(message.witness, user.id, message.rev);
    } else if ("stage" in message) {
      if (v.is(position, message)) this.#onPosition(message, user);
    } else if (v.is(askHeader, message)) {
      const parsed = JSON.stringify(message).length <= BOUNDS.message ? v.safeParse(ask, message) : null;
      if (parsed?.success) this.#onAsk(parsed.output, user.id);
      else if (message.ask === this.#table?.claim) this.#succession.authority?.reject(message.id);
    }
  }

  /** Someone came, went or was deleted, or their rights changed. */
  onUsers(): void {
    this.#succession.authority?.vacate();
    this.#review();
  }

  /** The user has moved the pointer or pressed a key, and may be looking at an old picture. */
  onStir(): void {
    this.#lookout.stir();
  }

  onDisconnect(): void {
    this.#lost ??= "offline";
    this.#lookout.see(null);
    this.#review();
  }

  onReconnect(): void {
    if (this.#lost) this.#fallBehind();
  }

  #requestFor(wanted: Command, file?: BroughtGame): Request | Refusal {
    // The authority's own commands skip the socket, and must be read as strictly as those that cross it.
    const command = copy(wanted);
    if (!v.is(shape, command)) return "malformed";
    const refusal = this.refusalOf(command, file);
    if (refusal || !this.save) return refusal ?? "noTable";
    const moment = momentOf(this.save, command);
    const request = this.#outbox.repeated(command) ?? {
      id: this.ports.randomId(),
      since: this.save.head.rev,
      moment,
      command,
    };
    // A second file of the same game must not be taken for a second click.
    if (file && this.#outbox.requests.includes(request)) return "busy";
    if (file) this.#files.set(request, file);
    return request;
  }

  #dispatch(request: Request): void {
    if (this.#outbox.requests.includes(request)) return;
    this.#outbox.add(request);
    this.#send(request);
    this.#review();
  }

  #show(table: Table, sameTerm: boolean): void {
    this.save = table.save;
    this.entries = table.entries;
    this.#outbox.settleApplied(table);
    for (const [id, request] of this.#heard) if (isApplied(table, request)) this.#heard.delete(id);
    if (!sameTerm) this.#outbox.resend();
  }

  #send(request: Request): void {
    const table = this.#table;
    const urgent = request.command.type === "x-card";
    const { authority } = this.#succession;
    if (urgent || (table?.filled && !authority && !this.#lost))
      this.ports.send({ ask: table?.claim ?? "0", ...request });
    authority?.take(request, this.ports.user, this.#files.get(request));
  }

  #onAsk({ ask: term, ...request }: Request & { ask: string }, sender: string): void {
    const head = this.save?.head;
    const open = head !== undefined && !head.ids.includes(request.id) && !isStale(head, request);
    // Every tab makes an X-card its own, so that it outlives whoever pressed it, and says nothing of who that was.
    const adopted =
      open && request.command.type === "x-card" && request.moment === "" && !this.#outbox.repeated(request.command);
    if (adopted) this.#outbox.add(request);
    if (term === this.#table?.claim) {
      if (open) this.#heard.set(request.id, request);
      this.#succession.authority?.take(request, sender);
    }
    this.#review(adopted);
  }

  #onPosition(said: Position, sender: TableUser): void {
    this.#lookout.hear(said, sender.canWrite);
    // The authority is there, so what it has not answered was lost on its way. A tab that cannot claim lets go of it.
    if (sender.id !== this.#table?.claimant || this.#heard.size === 0 || this.#succession.canWrite()) return;
    this.#heard.clear();
    this.#review(false);
  }

  #onAnswer({ answer: term, rev, id, refusal }: Answer, sender: string): void {
    if (this.#table?.claim !== term || this.#table.claimant !== sender) return;
    this.#lookout.hear({ ...positionOf({ ...this.#table, filled: true }), rev }, true);
    if (id === null || !refusal) return;
    const mine = this.#outbox.requests.some((request) => request.id === id);
    this.#heard.delete(id);
    this.#outbox.settle(id, refusal);
    this.#review(mine);
  }

  #fallBehind(): void {
    this.#lost = "behind";
    this.#lookout.see(null);
    this.#review();
    this.ports.reload();
  }

  #hasWriter(): boolean {
    return this.ports.users().some((user) => user.active && user.canWrite);
  }

  #review(visible = true): void {
    const { deserted } = this.#succession;
    this.#succession.review(this.#heard.size > 0 || this.#outbox.requests.length > 0);
    this.#filing.review(this.#lost ? null : this.#table, this.#succession.authority);
    this.#outbox.keepSending(!this.#lost && this.#table !== null && this.#hasWriter());
    if (visible || deserted !== this.#succession.deserted) this.ports.changed();
  }
}
