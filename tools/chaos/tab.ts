import * as v from "valibot";
import type { Command } from "../../src/table/commands/commands.ts";
import type { Refusal } from "../../src/table/commands/refusals.ts";
import type { Session } from "../../src/table/sync/session.ts";
import type { Random } from "../common/random.ts";
import { type Network, Page } from "./page.ts";

interface Surroundings extends Network {
  weather: Random;
  onScreen(tab: Tab): void;
  onMirror(tab: Tab): void;
}

const LOADING_MS = 500;
const stored = v.array(v.object({ id: v.string() }));

/** What a tab's user was told of a command. */
export interface Outcome {
  id: string | undefined;
  command: Command;
  refusal: Refusal | null;
}

/** A browser tab. Its storage outlives a reload, and a closed tab that is restored. */
export class Tab {
  page: Page;
  storage = "null";
  /** The ids in its storage. */
  waiting: string[] = [];
  readonly outcomes: Outcome[] = [];
  loads = 1;
  /** One way, in milliseconds. */
  latency = 50;
  jitter = 0;
  #released: string | undefined;

  constructor(
    readonly world: Surroundings,
    readonly user: string,
  ) {
    this.page = new Page(this);
    this.session.start();
  }

  get session(): Session {
    return this.page.session;
  }

  /** Someone could be looking at it and clicking. */
  get usable(): boolean {
    return this.page.state !== "closed" && !this.page.frozen;
  }

  delay(): number {
    return this.latency + (this.jitter > 0 ? this.world.weather.between(0, this.jitter) : 0);
  }

  restore(): void {
    if (this.page.state !== "closed") return;
    this.loads += 1;
    this.page = new Page(this);
    this.session.start();
  }

  reload(away = LOADING_MS, serverKnows = 0): void {
    if (this.page.state === "closed") return;
    this.page.close(serverKnows);
    this.world.clock.after(away, () => this.restore());
  }

  changed(): void {
    this.world.onScreen(this);
  }

  mirror(): void {
    this.world.onMirror(this);
  }

  remember(value: unknown): void {
    const waiting = v.parse(stored, value).map(({ id }) => id);
    this.#released = this.waiting.find((id) => !waiting.includes(id));
    this.waiting = waiting;
    this.storage = JSON.stringify(value);
  }

  /** The port names no id, so the outcome is taken to be that of the command which has just left the storage. */
  settled(command: Command, refusal: Refusal | null): void {
    this.outcomes.push({ id: this.#released, command, refusal });
  }
}
