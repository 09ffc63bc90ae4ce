import * as v from "valibot";
import { copy } from "../../engine/state.ts";
import { Authority } from "./authority.ts";
import { Claim } from "./claim.ts";
import {
  type Answer,
  type Command,
  type Refusal,
  type Request,
  answer,
  ask,
  askHeader,
  command as shape,
  witness,
} from "../commands/commands.ts";
import type { Entries } from "../save/format.ts";
import { judge } from "../commands/judge.ts";
import { BOUNDS } from "../../story/bounds.ts";
import { momentOf } from "../commands/moment.ts";
import { Outbox } from "./outbox.ts";
import type { Ports } from "./ports.ts";
import { SaveReader } from "../save/read-save.ts";
import { isApplied, isStale } from "../save/receipts.ts";
import type { Save } from "../save/save.ts";
import { type Fault, type Table, type TableUpdate, copyUpdate, readTable } from "./terms.ts";
import { Watch, type Worry } from "./watch.ts";

/** How long an update may trail the answer that announces it. */
const GRACE_MS = 2000;

/** `offline` and `behind` end only with a reload. `missing`: the world has no table yet. */
export type Link = "ready" | "missing" | "needsGM" | "offline" | "behind" | "fault";

/** One tab's part in the shared game: its picture of the table, its commands, and its turn as the authority. */
export class Session {
  /** What the screen shows. It stays while the table is being handed over, or has been deleted. */
  save: Save | null = null;
  /** The same, as stored. */
  entries: Entries | null = null;
  fault: Fault | null = null;

  readonly #reader = new SaveReader();
  readonly #outbox: Outbox;
  readonly #watch: Watch;
  /** Other tabs' commands that the present term has yet to answer. */
  readonly #heard = new Map<string, Request>();
  /** Claims made by this tab. One that has been replaced is never taken up again. */
  readonly #claims = new Map<string, Claim>();
  #table: Table | null = null;
  #authority: Authority | null = null;
  #lost: "offline" | "behind" | null = null;
  /** A claim in this user's name from before this tab loaded: most likely its own, before a reload. */
  #inherited: string | null = null;
  /** The latest revision that the authority says it has saved. */
  #announced = 0;

  constructor(private readonly ports: Ports) {
    this.#outbox = new Outbox(ports, (request) => this.#send(request));
    this.#watch = new Watch(ports, () => this.#claim());
  }

  start(): void {
    this.onDocument();
    if (this.#table?.claimant === this.ports.user) this.#inherited = this.#table.claim;
    this.#review();
  }

  get link(): Link {
    if (this.#lost) return this.#lost;
    if (this.fault) return "fault";
    if (!this.#table) return "missing";
    return this.ports.users().some((user) => user.active && user.canWrite) ? "ready" : "needsGM";
  }

  get pending(): Command[] {
    return this.#outbox.requests.map((request) => request.command);
  }

  /** An X-card stops each screen as soon as it is heard, whether or not it can be saved. */
  get stop(): Save["head"]["stop"] {
    return this.pending.some((command) => command.type === "x-card") ? "x-card" : (this.save?.head.stop ?? null);
  }

  get isAuthority(): boolean {
    return this.#authority !== null && this.#tableFor(this.#authority.term) !== null;
  }

  /** Why this tab cannot send that command now, if it cannot. */
  refusalOf(command: Command): Refusal | null {
    if (!this.save || this.fault) return "noTable";
    if (command.type === "x-card") return null;
    const { link } = this;
    if (link === "offline" || link === "behind") return "offline";
    if (link !== "ready") return link === "needsGM" ? link : "noTable";
    const save = { ...this.save, head: { ...this.save.head, stop: this.stop } };
    return judge(save, { user: this.ports.user, users: this.ports.users() }, command);
  }

  /** Sends a command, or says why not. `ports.settled` tells what became of one that was sent. */
  submit(wanted: Command): Refusal | null {
    // The authority's own commands skip the socket, and must be read as strictly as those that cross it.
    const parsed = v.safeParse(shape, copy(wanted));
    if (!parsed.success) return "malformed";
    const command = parsed.output;
    const refusal = this.refusalOf(wanted);
    if (refusal || !this.save || this.#outbox.repeats(command)) return refusal;
    const moment = momentOf(this.save, command);
    const request = { id: this.ports.randomId(), since: this.save.head.rev, moment, command };
    this.#outbox.add(request);
    this.#send(request);
    this.#review();
    return null;
  }

  /** For the authority: the journal now holds this finished game. */
  forget(number: number): void {
    this.#authority?.forget(number);
  }

  /** The table's document was created, changed or deleted. */
  onDocument(): void {
    if (this.#lost) return;
    const before = this.#table;
    const document = this.ports.read();
    const read = document === undefined ? null : readTable(document, this.#reader);
    const table = read?.kind === "table" ? read : null;
    const sameTerm = table !== null && before?.filled === true && before.claim === table.claim;
    const gap = sameTerm && table.save.head.rev > before.save.head.rev + 1;
    // A missed update can leave this tab's copy with a part missing: only a reload can tell that from damage.
    if (gap || (before && read?.kind === "damaged")) return this.#fallBehind();

    this.#table = table;
    this.fault = read?.kind === "table" ? null : read;
    if (!table) this.#announced = 0;
    if (table?.claim !== before?.claim) {
      this.#heard.clear();
      this.#authority = null;
      this.#claims.get(before?.claim ?? "")?.drop();
      this.#claims.delete(before?.claim ?? "");
    }
    if (table?.filled) this.#show(table, sameTerm);
    else if (table && before && table.claim !== before.claim) this.#onClaim(table);
    this.#review();
  }

  /** `sender` is the user id that the server gave with the message. */
  onMessage(message: unknown, sender: unknown): void {
    const user = this.ports.users().find((other) => other.id === sender);
    if (this.#lost || !user) return;
    const reply = v.safeParse(answer, message);
    if (reply.success) {
      if (user.canWrite) this.#onAnswer(reply.output, user.id);
    } else if (v.is(witness, message)) {
      if (user.canWrite) this.#claims.get(message.witness)?.witness(user.id, message.rev);
    } else if (v.is(askHeader, message)) {
      const parsed = JSON.stringify(message).length <= BOUNDS.message ? v.safeParse(ask, message) : null;
      if (parsed?.success) this.#onAsk(parsed.output, user.id);
      else if (message.ask === this.#authority?.term) this.#authority.reject(message.id);
    }
  }

  /** Someone came, went or was deleted, or their rights changed. */
  onUsers(): void {
    this.#authority?.vacate();
    this.#review();
  }

  onDisconnect(): void {
    this.#lost ??= "offline";
    this.#review();
  }

  onReconnect(): void {
    if (this.#lost) this.#fallBehind();
  }

  #show(table: Table, sameTerm: boolean): void {
    if (table.save.finished.length < (this.save?.finished.length ?? 0)) this.#reader.forget();
    this.save = table.save;
    this.entries = table.entries;
    this.#outbox.settleApplied(table);
    for (const [id, request] of this.#heard) if (isApplied(table, request)) this.#heard.delete(id);
    if (!sameTerm) this.#outbox.resend();
  }

  #send(request: Request): void {
    const table = this.#table;
    const urgent = request.command.type === "x-card";
    const local = this.isAuthority;
    if (urgent || (table?.filled && !local && !this.#lost)) this.ports.send({ ask: table?.claim ?? "0", ...request });
    if (local) this.#authority?.take(request, this.ports.user);
  }

  #onAsk({ ask: term, ...request }: Request & { ask: string }, sender: string): void {
    const head = this.save?.head;
    const open = head !== undefined && !head.ids.includes(request.id) && !isStale(head, request);
    // Every tab makes an X-card its own, so that it outlives whoever pressed it, and says nothing of who that was.
    const adopted =
      open && request.command.type === "x-card" && request.moment === "" && !this.#outbox.repeats(request.command);
    if (adopted) this.#outbox.add(request);
    if (term === this.#table?.claim) {
      if (open) this.#heard.set(request.id, request);
      this.#authority?.take(request, sender);
    }
    this.#review(adopted);
  }

  #onAnswer({ answer: term, rev, id, refusal }: Answer, sender: string): void {
    if (this.#table?.claim !== term || this.#table.claimant !== sender) return;
    this.#announced = Math.max(rev, this.#announced);
    if (this.#missedUpdate()) {
      this.ports.after(GRACE_MS, () => {
        if (!this.#lost && this.#table && this.#table.save.head.rev < rev) this.#fallBehind();
      });
    }
    if (id === null || !refusal) return;
    const mine = this.#outbox.requests.some((request) => request.id === id);
    this.#heard.delete(id);
    this.#outbox.settle(id, refusal);
    this.#review(mine);
  }

  #missedUpdate(): boolean {
    return this.#announced > (this.#table?.save.head.rev ?? 0);
  }

  #fallBehind(): void {
    this.#lost = "behind";
    this.#review();
    this.ports.reload();
  }

  #canWrite(): boolean {
    return !this.#lost && this.ports.users().some((user) => user.id === this.ports.user && user.canWrite);
  }

  #tableFor(term: string): Table | null {
    return this.#table?.claim === term && this.#table.filled && this.#canWrite() ? this.#table : null;
  }

  #worry({ claim, claimant, filled }: Table): Worry | null {
    const able = this.ports.users().some((user) => user.id === claimant && user.active && user.canWrite);
    // A user with two tabs may be listed as gone when one closes, but this tab knows that it is still here.
    if ((!able && !this.#claims.has(claim)) || claim === this.#inherited) return "gone";
    return !filled || this.#heard.size > 0 || this.#outbox.requests.length > 0 ? "silent" : null;
  }

  #review(visible = true): void {
    const table = this.#table;
    if (table && this.#canWrite()) this.#watch.update(table, this.#worry(table));
    else this.#watch.stop();
    this.#outbox.keepSending(this.link === "ready");
    if (visible) this.ports.changed();
  }

  #claim(): void {
    // Copying a picture that lacks a move would take that move back.
    if (this.#missedUpdate()) return this.#fallBehind();
    const claim = new Claim(this.ports, this.#table?.claimant ?? null);
    this.#claims.set(claim.id, claim);
    claim.send();
  }

  #onClaim(table: Table): void {
    const own = this.#claims.get(table.claim);
    if (!own) return this.ports.send({ witness: table.claim, rev: table.save.head.rev });
    // Made now, since a late write may reach the document while the witnesses are heard.
    const update = copyUpdate(table);
    own.confirm(table, (current) => {
      if (!current || this.#missedUpdate()) this.#fallBehind();
      else if (this.#canWrite()) void this.#takeOver(table.claim, update);
    });
  }

  async #takeOver(term: string, update: TableUpdate): Promise<void> {
    const tell = (answer: Answer): void => {
      this.ports.send(answer);
      this.#onAnswer(answer, this.ports.user);
    };
    const authority = new Authority(term, this.ports, () => this.#tableFor(term), tell);
    this.#authority = authority;
    await this.ports.write(update).catch((error: unknown) => this.ports.report(error));
    if (!this.#tableFor(term)) return;
    authority.vacate();
    this.ports.mirror();
  }
}
