import type { Ports } from "./ports.ts";
import { afterRoundTrip } from "./round-trip.ts";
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
  #worry: Worry | null = null;
  #cancel: (() => void) | null = null;
  #rev = -1;
  #claim = "";
  /** Claims that have led nowhere since the table last moved. Each is given longer, so that one of them finishes. */
  #failedClaims = 0;
  /** Keeps one user's tabs apart. Drawn once, so that waiting has no bearing on which cards come. */
  readonly #jitter: number;

  constructor(
    private readonly ports: Ports,
    /** `again`: nothing has changed since it was last called. */
    private readonly overdue: (again: boolean) => void,
  ) {
    this.#jitter = ports.random() * JITTER_MS;
  }

  /** Says whether the wait has ended or started again. */
  update(table: Table | null, worry: Worry | null): boolean {
    const { rev = -1 } = table?.save.head ?? {};
    const claim = table?.claim ?? "";
    if (rev !== this.#rev) this.#failedClaims = 0;
    else if (claim !== this.#claim && this.#worry === "silent") this.#failedClaims += 1;
    [this.#rev, this.#claim, this.#worry] = [rev, claim, worry];
    // Any progress starts the wait again: a long queue is not a dead authority.
    const watching = worry && [worry, claim, table?.filled, rev].join();
    if (watching === this.#watching) return false;
    this.#rest();
    this.#watching = watching;
    if (table && worry) this.#wait(table, worry === "gone" ? 0 : this.#patience(), false);
    return true;
  }

  #rest(): void {
    this.#cancel?.();
    this.#cancel = null;
  }

  #patience(): number {
    return Math.min(MOST_PATIENCE_MS, PATIENCE_MS * 2 ** Math.max(0, this.#failedClaims - 2));
  }

  /**
   * An answer takes four crossings, so a silent authority is given two round trips of this tab's own line on top of the
   * delay. One that has gone is given none, but the trip lets a slow tab hear of a quicker one's claim.
   */
  #wait(table: Table, delay: number, again: boolean): void {
    const linger = (took: number): number => (delay > 0 ? took : 0);
    this.#cancel = this.ports.after(delay + this.#place(table) * STAGGER_MS + this.#jitter, () => {
      this.#cancel = afterRoundTrip(this.ports, linger, () => {
        this.#failedClaims += 1;
        this.#wait(table, this.#patience(), true);
        this.overdue(again);
      });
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
