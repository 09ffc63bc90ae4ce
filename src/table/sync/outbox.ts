import { isEqual } from "es-toolkit";
import * as v from "valibot";
import type { Command } from "../commands/commands.ts";
import type { Verdict } from "../commands/refusals.ts";
import { type Request, request } from "./messages.ts";
import type { Ports } from "./ports.ts";
import { isApplied } from "../save/receipts.ts";
import type { Table } from "./terms.ts";

const RESEND_MS = 1000;

/** This tab's commands that are neither applied nor refused yet. They are sent again, even after a reload. */
export class Outbox {
  #requests: Request[];
  #cancel: (() => void) | null = null;
  readonly #callers = new Map<string, ((outcome: Verdict) => void)[]>();

  constructor(
    private readonly ports: Ports,
    private readonly send: (request: Request) => void,
  ) {
    this.#requests = v.parse(v.fallback(v.array(request), []), ports.recall());
  }

  get requests(): readonly Request[] {
    return this.#requests;
  }

  /** The request that a second click on its button repeats. Going back to an earlier choice, such as a bet, is not one. */
  repeated(command: Command): Request | undefined {
    const seatIn = (other: Command): number | null => ("seat" in other ? other.seat : null);
    const last = this.#requests.findLast(
      (other) => other.command.type === command.type && seatIn(other.command) === seatIn(command),
    );
    return isEqual(last?.command, command) ? last : undefined;
  }

  outcomeOf({ id }: Request): Promise<Verdict> {
    return new Promise((resolve) => this.#callers.set(id, [...(this.#callers.get(id) ?? []), resolve]));
  }

  add(request: Request): void {
    if (this.#requests.some((other) => other.id === request.id)) return;
    this.#keep([...this.#requests, request]);
  }

  settle(id: string, refusal: Verdict): void {
    const request = this.#requests.find((other) => other.id === id);
    if (!request) return;
    this.#keep(this.#requests.filter((other) => other !== request));
    const callers = this.#callers.get(id) ?? [];
    if (!this.#callers.delete(id)) this.ports.settled(request.command, refusal);
    for (const tell of callers) tell(refusal);
  }

  settleApplied(table: Table): void {
    for (const request of this.#requests) if (isApplied(table, request)) this.settle(request.id, null);
  }

  resend(): void {
    for (const request of this.#requests) this.send(request);
  }

  /** Runs the timer only while something waits and someone could answer. */
  keepSending(possible: boolean): void {
    if (possible && this.#requests.length > 0) {
      this.#cancel ??= this.ports.after(RESEND_MS, () => {
        this.#cancel = null;
        this.keepSending(true);
        this.resend();
      });
      return;
    }
    this.#cancel?.();
    this.#cancel = null;
  }

  #keep(requests: Request[]): void {
    this.#requests = requests;
    this.ports.remember(requests);
  }
}
