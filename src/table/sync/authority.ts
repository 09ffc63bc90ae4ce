import { seated } from "../../engine/state.ts";
import { accountOf } from "../../story/owner.ts";
import { carryOut, judge, momentOf } from "../commands/commands.ts";
import { Change } from "../commands/change.ts";
import type { Refusal } from "../commands/refusals.ts";
import type { Entries } from "../save/format.ts";
import { diceNeeded } from "../commands/play.ts";
import type { Answer, Request } from "./messages.ts";
import type { Ports } from "./ports.ts";
import { SaveReader } from "../save/read-save.ts";
import { isApplied, isStale } from "../save/receipts.ts";
import { type Table, type TableUpdate, moveUpdate } from "./terms.ts";
import type { Writer } from "./writer.ts";
import type { BroughtGame } from "../save/game-file.ts";

/** Commands that one user may have waiting, so that nobody can keep the others from being served. */
const QUEUED_PER_USER = 16;
const REFUSALS_KEPT = 5000;
/** Commands that wait together share an update, or the last of seven bets would wait for seven round trips. */
const MOVES_PER_UPDATE = 6;

interface Errand {
  request: Request;
  user: string;
  file?: BroughtGame;
}

type Chore = () => Promise<void>;
type Picture = Pick<Table, "save" | "entries">;

/** The one tab that writes the table, for one term. It takes commands one at a time. */
export class Authority {
  readonly #jobs: (Errand | Chore)[] = [];
  /** Reads the saves between the moves of one update. */
  readonly #reader = new SaveReader();
  /** A refusal is final: a repeat that comes when the move has become legal is refused all the same. */
  readonly #refused = new Map<string, Refusal>();

  constructor(
    readonly term: string,
    private readonly ports: Ports,
    /** The table, for as long as this term stands and this tab may write it. */
    private readonly table: () => Table | null,
    private readonly answer: (answer: Answer) => void,
    private readonly writer: Writer,
  ) {}

  /** Copies the save to this term, unless the claim no longer `stands`. */
  begin(copy: TableUpdate, stands: () => boolean): void {
    this.#queue(async () => {
      await this.writer.write(copy, () => !stands() || this.table() !== null);
      if (this.table()) this.ports.mirror();
    });
    this.vacate();
  }

  take(request: Request, user: string, file?: BroughtGame): void {
    if (this.#isQueued(request.id)) return;
    const crowded = this.#errands().filter((errand) => errand.user === user).length >= QUEUED_PER_USER;
    if (crowded) this.#turnDown(request, "busy");
    else this.#queue({ request, user, file });
  }

  /** For a message that cannot be read. It must not pass for the refusal of a sound command with the same id. */
  reject(id: string): void {
    if (!this.#isQueued(id) && this.table()?.save.head.ids.includes(id) === false) this.#refuse(id, "malformed");
  }

  #errands(): Errand[] {
    return this.#jobs.filter((job) => "request" in job);
  }

  #isQueued(id: string): boolean {
    return this.#errands().some(({ request }) => request.id === id);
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

  /** A change that nobody asked for, made in its turn. Resolves to whether the save has it. */
  chore(edit: (change: Change, entries: Entries) => void): Promise<boolean> {
    return new Promise((resolve) => {
      this.#queue(async () => {
        try {
          const table = this.table();
          if (!table) return;
          const change = new Change(table.save);
          edit(change, table.entries);
          resolve(change.isEmpty || (await this.#save(table, change.finish(null))));
        } finally {
          resolve(false);
        }
      });
    });
  }

  /** Frees the seats of users who no longer exist. */
  vacate(): void {
    this.#queue(async () => {
      const table = this.table();
      if (!table) return;
      const { head, story } = table.save;
      const users = this.ports.users();
      const isGone = (user: string): boolean => user !== "" && !users.some((other) => other.id === user);
      const seat = seated(head.game).find((one) => isGone(accountOf(story.people[one])));
      if (seat === undefined) return;
      const user = accountOf(story.people[seat]);
      const command = { type: "presence", seat, presence: "left" } as const;
      const entries = carryOut(table.save, { id: null, command }, { user, users }, this.ports, []);
      if (await this.#save(table, entries)) this.vacate();
    });
  }

  #queue(job: Errand | Chore): void {
    if (this.#jobs.push(job) === 1) void this.#work();
  }

  async #work(): Promise<void> {
    for (let job = this.#jobs[0]; job; job = this.#jobs[0]) {
      let done = 1;
      try {
        if ("request" in job) done = await this.#serve(job);
        else await job();
      } catch (error) {
        this.ports.report(error);
        if ("request" in job) this.#turnDown(job.request, "notSaved");
      }
      this.#jobs.splice(0, done);
    }
  }

  /** Serves the first of the queue, and those behind it that can share its update. Says how many that was. */
  async #serve(first: Errand): Promise<number> {
    const table = this.table();
    if (!table) return 1;
    const verdict = this.#verdict(table, first);
    if (verdict === "applied") this.#answer(first.request.id, null);
    else if (verdict) this.#refuse(first.request.id, verdict);
    if (verdict) return 1;

    const served = [first.request];
    const changed = await this.#carryOut(table, first);
    for (const job of this.#jobs.slice(1, MOVES_PER_UPDATE)) {
      if (!("request" in job)) break;
      const entries = { ...table.entries, ...changed };
      const picture = { save: this.#reader.read(entries, table.save.past.filed), entries };
      // A refusal or an error waits for its own turn: the moves before it are not saved yet.
      const more = this.#verdict(picture, job) ? null : await this.#carryOut(picture, job).catch(() => null);
      if (!more) break;
      Object.assign(changed, more);
      served.push(job.request);
    }
    if (!(await this.#save(table, changed))) for (const { id } of served) this.#refuse(id, "notSaved");
    return served.length;
  }

  #verdict(picture: Picture, { request, user, file }: Errand): Refusal | "applied" | null {
    const { save } = picture;
    const { id, command, moment } = request;
    if (isApplied(picture, request)) return "applied";
    return (
      this.#refused.get(id) ??
      (isStale(save.head, request) ? "tooLate" : null) ??
      (momentOf(save, command) === moment ? judge(save, { user, users: this.ports.users(), file }, command) : "movedOn")
    );
  }

  async #carryOut({ save }: Picture, { request, user, file }: Errand): Promise<Entries> {
    const asker = { user, users: this.ports.users(), file };
    const needed = diceNeeded(save.head, request.command);
    return carryOut(save, request, asker, this.ports, needed > 0 ? await this.ports.rollDice(needed) : []);
  }

  async #save(before: Table, entries: Entries): Promise<boolean> {
    const isOver = (): boolean => this.table()?.save.head.rev !== before.save.head.rev;
    if (isOver()) return false;
    await this.writer.write(moveUpdate(before, entries), isOver);
    if (!isOver() || !this.table()) return false;
    this.#answer(null, null);
    this.ports.mirror();
    return true;
  }

  /** Says nothing once the term is over: only the next authority knows what became of a command. */
  #answer(id: string | null, refusal: Refusal | null): void {
    const table = this.table();
    if (table) this.answer({ answer: this.term, rev: table.save.head.rev, id, refusal });
  }
}
