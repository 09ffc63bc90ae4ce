import { Authority } from "./authority.ts";
import { Claim } from "./claim.ts";
import type { Answer } from "./messages.ts";
import type { Ports } from "./ports.ts";
import { type Table, type TableUpdate, copyUpdate } from "./terms.ts";
import { Watch, type Worry } from "./watch.ts";
import { Writer } from "./writer.ts";

/** How long a tab that asked for the authority waits for it. */
const LEAD_MS = 20_000;

/** What a tab's bids for the authority need of the rest of its session. */
export interface Standing {
  /** Null once this tab has lost touch. */
  table(): Table | null;
  reread(): void;
  missedUpdate(): boolean;
  fallBehind(): void;
  callAuthority(): void;
  answer(answer: Answer): void;
}

/** One tab's part in deciding who the authority is: it claims, witnesses the others' claims, and takes over. */
export class Succession {
  /** This tab may not write the table, and those who may have stopped answering, though they are listed as connected. */
  deserted = false;

  readonly #watch: Watch;
  /** Claims made by this tab. One that has been replaced is never taken up again. */
  readonly #claims = new Map<string, Claim>();
  #writer: Writer | null = null;
  #authority: Authority | null = null;
  /** A claim in this user's name from before this tab loaded: most likely its own, before a reload. */
  #inherited: string | null = null;
  /** One for each call of `lead` that is still waiting. */
  readonly #leads = new Set<() => void>();

  constructor(
    private readonly ports: Ports,
    private readonly standing: Standing,
  ) {
    this.#watch = new Watch(ports, (again) => this.#onOverdue(again));
  }

  /** This tab's own, while its term stands. */
  get authority(): Authority | null {
    return this.#authority && this.#tableFor(this.#authority.term) && this.#authority;
  }

  start(): void {
    const table = this.standing.table();
    if (table?.claimant === this.ports.user) this.#inherited = table.claim;
  }

  /** Makes this tab the authority. Resolves to null if it may not be, or if another tab's claim came after its own. */
  lead(): Promise<Authority | null> {
    if (this.authority || !this.canWrite() || this.standing.missedUpdate()) return Promise.resolve(this.authority);
    const claim = this.#claim(false);
    return new Promise((resolve) => {
      const end = (): void => {
        cancel();
        this.#leads.delete(check);
        resolve(this.authority);
      };
      const check = (): void => {
        if (this.authority || !this.#claims.has(claim) || !this.canWrite()) end();
      };
      const cancel = this.ports.after(LEAD_MS, end);
      this.#leads.add(check);
    });
  }

  /** The table's claim is no longer `before`. */
  onClaim(before: string | undefined, table: Table | null): void {
    this.#writer?.review();
    this.#authority = null;
    if (before === undefined) return;
    this.#claims.get(before)?.drop();
    this.#claims.delete(before);
    if (!table || table.filled) return;
    const own = this.#claims.get(table.claim);
    if (!own) return this.ports.send({ witness: table.claim, rev: table.save.head.rev });
    // Made now, since a late write may reach the document while the witnesses are heard.
    const update = copyUpdate(table);
    own.confirm(table, (current) => {
      if (!current || this.standing.missedUpdate()) this.standing.fallBehind();
      else if (this.canWrite()) this.#takeOver(table.claim, update);
    });
  }

  onWitness(claim: string, user: string, rev: number): void {
    this.#claims.get(claim)?.witness(user, rev);
  }

  /** `waiting`: some command has had no answer yet. */
  review(waiting: boolean): void {
    this.#writer?.review();
    for (const check of this.#leads) check();
    const table = this.standing.table();
    const worry = table && this.#worry(table, waiting);
    if (this.#watch.update(table, worry)) this.deserted = false;
  }

  #worry({ claim, claimant, filled }: Table, waiting: boolean): Worry | null {
    const writers = this.ports.users().filter((user) => user.active && user.canWrite);
    const silent = !filled || waiting ? "silent" : null;
    if (!this.canWrite()) return writers.length > 0 ? silent : null;
    // A user with two tabs may be listed as gone when one closes, but this tab knows that it is still here.
    const able = writers.some(({ id }) => id === claimant) || this.#claims.has(claim);
    return !able || claim === this.#inherited ? "gone" : silent;
  }

  canWrite(): boolean {
    const { user } = this.ports;
    return this.standing.table() !== null && this.ports.users().some(({ id, canWrite }) => id === user && canWrite);
  }

  #tableFor(term: string): Table | null {
    const table = this.standing.table();
    return table?.claim === term && table.filled && this.canWrite() ? table : null;
  }

  #onOverdue(again: boolean): void {
    // Copying a picture that lacks a move would take that move back.
    if (this.standing.missedUpdate()) return this.standing.fallBehind();
    if (this.canWrite()) return void this.#claim(true);
    this.standing.callAuthority();
    // The first wait leaves time for another GM to take over.
    if (!again || this.deserted) return;
    this.deserted = true;
    this.ports.changed();
  }

  #claim(failing: boolean): string {
    const claim = new Claim(this.ports, this.standing.table()?.claimant ?? null, failing);
    this.#claims.set(claim.id, claim);
    claim.send();
    return claim.id;
  }

  #takeOver(term: string, copy: TableUpdate): void {
    const stands = (): boolean => this.standing.table()?.claim === term && this.canWrite();
    const tell = (answer: Answer): void => this.standing.answer(answer);
    this.#writer = new Writer(this.ports, () => this.standing.reread());
    this.#authority = new Authority(term, this.ports, () => this.#tableFor(term), tell, this.#writer);
    this.#authority.begin(copy, stands);
  }
}
