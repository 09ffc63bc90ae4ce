import { carryOut, forgetGame } from "../commands/carry-out.ts";
import type { Answer, Refusal, Request } from "../commands/commands.ts";
import type { Entries } from "../save/format.ts";
import { judge } from "../commands/judge.ts";
import { momentOf } from "../commands/moment.ts";
import { diceNeeded } from "../commands/play.ts";
import type { Ports } from "./ports.ts";
import { isApplied, isStale } from "../save/receipts.ts";
import { seatOf } from "../save/save.ts";
import { type Table, moveUpdate } from "./terms.ts";

/** Commands that one user may have waiting, so that nobody can keep the others from being served. */
const QUEUED_PER_USER = 16;
const REFUSALS_KEPT = 5000;

interface Job {
  request?: Request;
  user?: string;
  run: (table: Table) => Promise<void>;
}

/** The one tab that writes the table, for one term. It takes commands one at a time. */
export class Authority {
  readonly #jobs: Job[] = [];
  /** A refusal is final: a repeat that comes when the move has become legal is refused all the same. */
  readonly #refused = new Map<string, Refusal>();

  constructor(
    readonly term: string,
    private readonly ports: Ports,
    /** The table, for as long as this term stands and this tab may write it. */
    private readonly table: () => Table | null,
    private readonly answer: (answer: Answer) => void,
  ) {}

  take(request: Request, user: string): void {
    if (this.#isQueued(request.id)) return;
    const crowded = this.#jobs.filter((job) => job.user === user).length >= QUEUED_PER_USER;
    if (crowded) this.#turnDown(request, "busy");
    else this.#queue({ request, user, run: (now) => this.#serve(now, request, user) });
  }

  /** For a message that cannot be read. It must not pass for the refusal of a sound command with the same id. */
  reject(id: string): void {
    if (!this.#isQueued(id) && this.table()?.save.head.ids.includes(id) === false) this.#refuse(id, "malformed");
  }

  #isQueued(id: string): boolean {
    return this.#jobs.some((job) => job.request?.id === id);
  }

  #turnDown(request: Request, reason: Refusal): void {
    const table = this.table();
    if (table && !isApplied(table, request)) this.#refuse(request.id, reason);
  }

  #refuse(id: string, reason: Refusal): void {
    const refusal = this.#refused.get(id) ?? reason;
    this.#refused.set(id, refusal);
    for (const oldest of this.#refused.keys()) {
      if (this.#refused.size <= REFUSALS_KEPT) break;
      this.#refused.delete(oldest);
    }
    this.#answer(id, refusal);
  }

  /** Takes a finished game out of the save. */
  forget(number: number): void {
    this.#queue({
      run: async (table) => {
        if (!table.save.finished.some((evening) => evening.number === number)) return;
        await this.#save(table, forgetGame(table.save, table.entries, number), null);
      },
    });
  }

  /** Frees the seats of users who no longer exist. */
  vacate(): void {
    this.#queue({
      run: async (table) => {
        const { head } = table.save;
        const users = this.ports.users();
        const user = head.users.find((id) => seatOf(head, id) !== null && !users.some((other) => other.id === id));
        if (user === undefined) return;
        const command = { type: "presence", seat: head.users.indexOf(user), presence: "left" } as const;
        const entries = carryOut(table.save, { id: null, command }, { user, users }, this.ports, []);
        if (await this.#save(table, entries, null)) this.vacate();
      },
    });
  }

  #queue(job: Job): void {
    if (this.#jobs.push(job) === 1) void this.#work();
  }

  async #work(): Promise<void> {
    for (let job = this.#jobs[0]; job; this.#jobs.shift(), job = this.#jobs[0]) {
      const table = this.table();
      try {
        if (table) await job.run(table);
      } catch (error) {
        this.ports.report(error);
        if (job.request) this.#turnDown(job.request, "notSaved");
      }
    }
  }

  async #serve(table: Table, request: Request, user: string): Promise<void> {
    const { save } = table;
    const { id, command } = request;
    const asker = { user, users: this.ports.users() };
    if (isApplied(table, request)) {
      this.#answer(id, null);
      return;
    }
    const refusal =
      this.#refused.get(id) ??
      (isStale(save.head, request) ? "tooLate" : null) ??
      (momentOf(save, command) === request.moment ? judge(save, asker, command) : "movedOn");
    if (refusal) {
      this.#refuse(id, refusal);
      return;
    }
    const needed = diceNeeded(save.head, command);
    const dice = needed > 0 ? await this.ports.rollDice(needed) : [];
    if (!this.table()) return;
    // Foundry resolves a write that it has turned down, so only the document can say that it was saved.
    if (!(await this.#save(table, carryOut(save, request, asker, this.ports, dice), id))) this.#refuse(id, "notSaved");
  }

  async #save(before: Table, entries: Entries, id: string | null): Promise<boolean> {
    await this.ports.write(moveUpdate(before, entries));
    const saved = this.table()?.save.head.rev === before.save.head.rev + 1;
    if (saved) {
      this.#answer(id, null);
      this.ports.mirror();
    }
    return saved;
  }

  /** Says nothing once the term is over: only the next authority knows what became of a command. */
  #answer(id: string | null, refusal: Refusal | null): void {
    const table = this.table();
    if (table) this.answer({ answer: this.term, rev: table.save.head.rev, id, refusal });
  }
}
