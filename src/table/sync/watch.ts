import type { Ports } from "./ports.ts";
import type { Table } from "./terms.ts";

const PATIENCE_MS = 3000;
const MOST_PATIENCE_MS = 24_000;
/** A sender starts waiting one relay before the others, and must still hear of the claim of the tab before it. */
const STAGGER_MS = 350;
const JITTER_MS = 100;
/** Seven places are enough to keep claims apart, and a crowd of spectators must not lengthen the wait. */
const LAST_PLACE = 7;

/** `gone`: the authority is known to be. `silent`: a command or an empty term is waiting for it. */
export type Worry = "gone" | "silent";

/** Decides when this tab claims the authority. It has no heartbeat: with nothing to worry about, no timer runs. */
export class Watch {
  #watching: string | null = null;
  #cancel: (() => void) | null = null;
  #rev = -1;
  #claim = "";
  /** Claims since the table last moved. On a very slow line each must be given longer, or none would ever finish. */
  #strikes = 0;
  /** Keeps one user's tabs apart. Drawn once, so that waiting has no bearing on which cards come. */
  readonly #jitter: number;

  constructor(
    private readonly ports: Ports,
    private readonly claim: () => void,
  ) {
    this.#jitter = ports.random() * JITTER_MS;
  }

  update(table: Table, worry: Worry | null): void {
    const { rev } = table.save.head;
    if (worry === null || rev !== this.#rev) this.#strikes = 0;
    else if (table.claim !== this.#claim) this.#strikes += 1;
    this.#rev = rev;
    this.#claim = table.claim;
    // Any progress starts the wait again: a long queue is not a dead authority.
    const watching = worry && [worry, table.claim, table.filled, rev].join();
    if (watching === this.#watching) return;
    this.stop();
    this.#watching = watching;
    if (worry) this.#wait(table, worry === "gone" ? 0 : this.#patience());
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = this.#watching = null;
  }

  #patience(): number {
    return Math.min(MOST_PATIENCE_MS, PATIENCE_MS * 2 ** Math.max(0, this.#strikes - 2));
  }

  #wait(table: Table, delay: number): void {
    this.#cancel = this.ports.after(delay + this.#place(table) * STAGGER_MS + this.#jitter, () => {
      this.#strikes += 1;
      this.#wait(table, this.#patience());
      this.claim();
    });
  }

  /** GMs first, the failing authority's user last. Who sent the waiting command plays no part: it may be an X-card. */
  #place({ claimant }: Table): number {
    const order = this.ports
      .users()
      .filter((user) => user.active && user.canWrite)
      .map((user) => `${user.id === claimant ? 2 : user.isGM ? 0 : 1}${user.id}`)
      .sort();
    const place = order.findIndex((key) => key.slice(1) === this.ports.user);
    return Math.min(LAST_PLACE, Math.max(0, place));
  }
}
