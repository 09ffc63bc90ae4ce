import type { Ports } from "./ports.ts";
import { type Table, claimUpdate } from "./terms.ts";

/** How long witnesses are waited for, beyond the time that the claim itself took to come back. */
const WITNESS_MS = 1000;

/**
 * One bid of this tab's for the authority. A tab cannot tell by itself that it missed the last update, and copying its
 * picture would then take a move back. So the other tabs say which revision they held when the claim reached them.
 */
export class Claim {
  readonly id: string;
  readonly #made: number;
  readonly #awaited: Set<string>;
  #highest = 0;
  #decide: (() => void) | null = null;
  #cancel: (() => void) | null = null;

  /**
   * An outgoing authority that is `failing` is heard if it speaks, but not waited for. One in good health is waited
   * for, even in another tab of this user's, since it may be the only witness.
   */
  constructor(
    private readonly ports: Ports,
    outgoing: string | null,
    failing: boolean,
  ) {
    this.id = ports.randomId();
    this.#made = ports.now();
    const others = ports.users().filter(({ id }) => (id === outgoing ? !failing : id !== ports.user));
    this.#awaited = new Set(others.filter((user) => user.active && user.canWrite).map(({ id }) => id));
  }

  send(): void {
    this.ports.write(claimUpdate(this.id, this.ports.user)).catch((error: unknown) => this.ports.report(error));
  }

  witness(user: string, rev: number): void {
    this.#highest = Math.max(rev, this.#highest);
    this.#awaited.delete(user);
    if (this.#awaited.size === 0) this.#decide?.();
  }

  /** The claim has come back. Says, once, whether that picture is as recent as every witness's. */
  confirm(table: Table, then: (current: boolean) => void): void {
    const decide = (): void => {
      this.drop();
      then(this.#highest <= table.save.head.rev);
    };
    if (this.#awaited.size === 0) return decide();
    this.#decide = decide;
    this.#cancel = this.ports.after(WITNESS_MS + Math.max(0, this.ports.now() - this.#made), decide);
  }

  drop(): void {
    this.#cancel?.();
    this.#cancel = this.#decide = null;
  }
}
