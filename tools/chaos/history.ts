import type { TableUpdate } from "../../src/table/sync/terms.ts";
import { Stored } from "./model/content.ts";

/** One write of a save, and the one that it was written over or copied from. */
export interface Revision {
  before: Revision | undefined;
  stored: Stored;
  /** The id of each command that it applied, in order. */
  applied: string[];
}

/** Every save that reached the server, under any term. Only some lead to the one that stands. */
export class History {
  /** In the order of the claims, with every step of each term. */
  readonly #terms = new Map<string, Revision[]>();

  record({ terms }: TableUpdate): void {
    for (const [name, term] of Object.entries(terms)) {
      const steps = this.#terms.get(name) ?? [];
      this.#terms.set(name, steps);
      if (!term) continue;
      const last = steps.at(-1);
      const stored = new Stored({ ...last?.stored.entries, ...term.entries });
      const before =
        last ?? [...this.#terms.values()].flat().findLast((step) => step.stored.entries.head === stored.entries.head);
      const { ids, rev } = stored.head;
      // A copy changes no id, and neither does a chore of the authority's own.
      const isMove = last !== undefined && ids.join() !== last.stored.head.ids.join();
      steps.push({ before, stored, applied: isMove ? ids.slice(last.stored.head.rev - rev) : [] });
    }
  }

  /** The steps that led to this term's last, oldest first. */
  upTo(term: string): Revision[] {
    const steps: Revision[] = [];
    for (let step = this.#terms.get(term)?.at(-1); step; step = step.before) steps.push(step);
    return steps.reverse();
  }
}
