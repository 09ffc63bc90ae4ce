import type { Ports } from "./ports.ts";
import { afterRoundTrip } from "./round-trip.ts";
import type { TableUpdate } from "./terms.ts";

/** How long the document may trail a write that has settled, beyond one more round trip. */
const TRAIL_MS = 1000;

/**
 * Writes one update at a time, and takes only the document's word for it: Foundry resolves a write that a module has
 * turned down, and a write may settle before its hook runs, after it, or never.
 */
export class Writer {
  #check: (() => void) | null = null;

  constructor(
    private readonly ports: Ports,
    /** Reads the document again, as its hook would. */
    private readonly reread: () => void,
  ) {}

  /** Resolves when `isOver` comes true, or when it is clear that the update will not come. */
  write(update: TableUpdate, isOver: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      let cancel: (() => void) | undefined;
      const end = (): void => {
        cancel?.();
        this.#check = null;
        resolve();
      };
      const check = (this.#check = (): void => {
        if (isOver()) end();
      });
      void this.ports
        .write(update)
        .catch((error: unknown) => this.ports.report(error))
        .then(() => {
          if (this.#check === check) this.reread();
          if (this.#check === check) cancel = afterRoundTrip(this.ports, () => TRAIL_MS, end);
        });
    });
  }

  /** The document has changed, or this tab's right to write it. */
  review(): void {
    this.#check?.();
  }
}
