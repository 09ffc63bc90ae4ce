import { setImmediate } from "node:timers/promises";

interface Task {
  time: number;
  run: (() => void) | null;
}

/** Virtual time, in milliseconds. Tasks due at the same time run in the order they were set. */
export class Clock {
  now = 0;
  /** Latest first. */
  readonly #tasks: Task[] = [];
  #promised = false;

  at(time: number, run: () => void): () => void {
    const task: Task = { time: Math.max(time, this.now), run };
    this.#tasks.splice(this.#tasks.findLastIndex((other) => other.time > task.time) + 1, 0, task);
    return () => (task.run = null);
  }

  after(delay: number, run: () => void): () => void {
    return this.at(this.now + delay, run);
  }

  /** Says that promises may be ready: what waits on them runs before time moves on. */
  promised(): void {
    this.#promised = true;
  }

  /** Runs for that long at most, and says whether `done` came true. */
  async run(duration: number, done: () => boolean = () => false): Promise<boolean> {
    const end = this.now + duration;
    this.promised();
    for (;;) {
      while (this.#promised) {
        this.#promised = false;
        await setImmediate();
      }
      if (done()) return true;
      const task = this.#tasks.at(-1);
      if (!task || task.time > end) break;
      this.#tasks.pop();
      this.now = task.time;
      task.run?.();
    }
    this.now = end;
    return false;
  }
}

/** One direction of a connection: whatever the delays, things leave it in the order they came in. */
export class Lane {
  #free = 0;

  constructor(private readonly clock: Clock) {}

  carry(delay: number, arrive: () => void): void {
    this.#free = Math.max(this.#free, this.clock.now + delay);
    this.clock.at(this.#free, arrive);
  }
}
