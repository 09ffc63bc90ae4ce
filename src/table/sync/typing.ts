// Who is writing just now. The message names a seat and nothing else, and is never stored.
import * as v from "valibot";
import { whole } from "../../engine/schema.ts";
import type { Ports } from "./ports.ts";

/** A writer says so at most this often, and is forgotten a little after the next word was due. */
export const TYPING_MS = 3000;
export const FORGET_MS = 8000;

const signal = v.strictObject({ typing: whole, on: v.boolean() });

export interface TypingPorts extends Pick<Ports, "now" | "after" | "changed"> {
  send(message: v.InferOutput<typeof signal>): void;
}

export class Typing {
  /** What cancels each writer's timer. There is none while nobody writes. */
  readonly #heard = new Map<number, () => void>();
  #said: { seat: number; at: number } | null = null;

  constructor(private readonly ports: TypingPorts) {}

  get seats(): number[] {
    return [...this.#heard.keys()];
  }

  typed(seat: number): void {
    const at = this.ports.now();
    if (this.#said?.seat !== seat) this.stopped();
    if (this.#said && at - this.#said.at < TYPING_MS) return;
    this.#said = { seat, at };
    this.ports.send({ typing: seat, on: true });
  }

  stopped(): void {
    if (this.#said) this.ports.send({ typing: this.#said.seat, on: false });
    this.#said = null;
  }

  /** `held` are the seats of whoever sent it. */
  hear(message: unknown, held: readonly number[]): void {
    if (v.is(signal, message) && held.includes(message.typing)) this.#mark(message.typing, message.on);
  }

  #mark(seat: number, on: boolean): void {
    const cancel = this.#heard.get(seat);
    cancel?.();
    if (on)
      this.#heard.set(
        seat,
        this.ports.after(FORGET_MS, () => this.#mark(seat, false)),
      );
    else this.#heard.delete(seat);
    if (on !== (cancel !== undefined)) this.ports.changed();
  }
}
