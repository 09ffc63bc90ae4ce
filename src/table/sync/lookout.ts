import type { Position } from "./messages.ts";
import type { Ports } from "./ports.ts";
import type { Table } from "./terms.ts";

/** How long an update may trail the message that announces it. */
const GRACE_MS = 2000;
/** After a change the authority says once more where the table stands. If it has said nothing, the others do. */
const REPEAT_MS = 400;
const STAND_IN_MS = 700;
/** A tab asks where the table stands when its user stirs after this long without news. */
const STALE_MS = 10_000;

const isAhead = (one: Position, other: Position): boolean =>
  one.stage === other.stage ? one.rev > other.rev : one.stage > other.stage;

export const positionOf = ({ claims, filled, save }: Table): Position => ({
  stage: 2 * claims + Number(filled),
  rev: save.head.rev,
});

/** Notices that this tab has missed the last update, which no gap would show. Its timers end when play does. */
export class Lookout {
  #own: Position | null = null;
  /** The furthest that another tab has said the table stands, while that is past this tab's copy. */
  #ahead: Position | null = null;
  /** That was said only by tabs that may not write the table. */
  #rumour = false;
  #lastNews = 0;
  #cancelGrace: (() => void) | null = null;
  #cancelWord: (() => void) | null = null;

  constructor(
    private readonly ports: Ports,
    private readonly isAuthority: () => boolean,
    private readonly fallBehind: () => void,
  ) {}

  get missedUpdate(): boolean {
    return this.#ahead !== null && !this.#rumour;
  }

  /** This tab's copy of the table, or null once it has none that it can use. */
  see(table: Table | null): void {
    const before = this.#own;
    const own = (this.#own = table && positionOf(table));
    if (before && own?.stage === before.stage && own.rev === before.rev) return;
    this.#lastNews = this.ports.now();
    this.#keepQuiet();
    this.#cancelGrace?.();
    this.#cancelGrace = null;
    if (this.#rumour) this.#dropRumour();
    if (!own || (this.#ahead && !isAhead(this.#ahead, own))) this.#ahead = null;
    this.#awaitUpdate();
    // A tab that has just loaded says where it stands at once, in case the table moved meanwhile.
    if (!before) this.#speak();
    else if (table?.filled) this.#speakLater();
  }

  /**
   * A tab that may write the table is `believed`. Any other's word counts only if the authority does not answer it,
   * or anyone could make every screen reload in the middle of play.
   */
  hear(said: Position, believed: boolean): void {
    const own = this.#own;
    if (!own) return;
    if (isAhead(own, said)) {
      if (this.isAuthority()) this.#speakLater();
    } else if (!isAhead(said, own)) {
      if (!believed) return;
      if (this.#rumour) this.#dropRumour();
      if (!this.isAuthority()) this.#keepQuiet();
    } else if (!believed && this.isAuthority()) this.#speakLater();
    else if (believed ? this.#rumour || isAhead(said, this.#ahead ?? own) : !this.#ahead) {
      [this.#ahead, this.#rumour] = [said, !believed];
      this.#awaitUpdate();
    }
  }

  #dropRumour(): void {
    this.#cancelGrace?.();
    this.#cancelGrace = this.#ahead = null;
    this.#rumour = false;
  }

  /** The user has moved the pointer or pressed a key. */
  stir(): void {
    if (Math.abs(this.ports.now() - this.#lastNews) < STALE_MS) return;
    this.#lastNews = this.ports.now();
    this.#speak();
  }

  /** The authority answers a tab that stands behind it, and every table is past this. */
  callAuthority(): void {
    this.ports.send({ stage: 0, rev: 0 });
  }

  #awaitUpdate(): void {
    if (this.#ahead) this.#cancelGrace ??= this.ports.after(GRACE_MS, this.fallBehind);
  }

  #speak(): void {
    if (this.#own) this.ports.send(this.#own);
  }

  #speakLater(): void {
    this.#cancelWord ??= this.ports.after(this.isAuthority() ? REPEAT_MS : STAND_IN_MS, () => {
      this.#cancelWord = null;
      this.#speak();
    });
  }

  #keepQuiet(): void {
    this.#cancelWord?.();
    this.#cancelWord = null;
  }
}
