/** Keeps the screen awake, since nobody touches it during a long telling. Browsers offer this to secure pages alone. */
export class Wakefulness {
  #held: Promise<WakeLockSentinel | null> | null = null;

  /** A browser takes the lock back from a hidden page, so this must be called when the page shows again. */
  hold(wanted: boolean): void {
    if (wanted && !document.hidden && "wakeLock" in navigator) {
      // A low battery is reason enough for a refusal.
      this.#held ??= navigator.wakeLock.request().catch(() => null);
      return;
    }
    void this.#held?.then((lock) => lock?.release());
    this.#held = null;
  }
}
