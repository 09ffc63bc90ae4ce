/** One direction of one connection. Like TCP, it may be slow or stalled but never reorders. */
export class Lane {
  readonly #queue: { due: number; deliver: () => void }[] = [];
  #timer: NodeJS.Timeout | undefined;
  #stalled = false;

  send(latency: number, deliver: () => void): void {
    this.#queue.push({ due: performance.now() + latency, deliver });
    this.#drain();
  }

  stall(): void {
    this.#stalled = true;
  }

  resume(): void {
    this.#stalled = false;
    this.#drain();
  }

  #drain(): void {
    clearTimeout(this.#timer);
    for (let next = this.#queue[0]; next && !this.#stalled; next = this.#queue[0]) {
      const wait = next.due - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#drain(), wait);
        return;
      }
      this.#queue.shift();
      next.deliver();
    }
  }
}
