import { registerSW } from "virtual:pwa-register";
import { start } from "../../window/base/tasks.ts";

const LOCK = "rien-ne-va-plus.playing";

/** Keeps the site for playing offline. A new version takes over only once no tab has a game on its screen. */
export class Offline {
  /** Browsers offer this to secure pages alone. */
  readonly #possible = "serviceWorker" in navigator && "locks" in navigator;
  #leave: (() => void) | null = null;

  install(): void {
    if (!this.#possible) return;
    const update = registerSW({ onNeedRefresh: () => start(navigator.locks.request(LOCK, () => update())) });
  }

  follow(playing: boolean): void {
    if (!this.#possible || playing === (this.#leave !== null)) return;
    this.#leave?.();
    this.#leave = null;
    if (!playing) return;
    const left = new Promise<void>((resolve) => (this.#leave = resolve));
    start(navigator.locks.request(LOCK, { mode: "shared" }, () => left));
  }
}
