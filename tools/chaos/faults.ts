import type { TableUpdate } from "../../src/table/sync/terms.ts";
import type { Page } from "./page.ts";
import type { Random } from "../common/random.ts";
import { kindOf } from "./server.ts";
import type { Tab } from "./tab.ts";
import type { World } from "./world.ts";

/** The chance that a write's author is struck just before it, and again just after. */
const AMBUSH = { move: 0.012, claim: 0.1, copy: 0.1 };
const MESSAGE_DROPPED = 0.01;
const MESSAGE_REPEATED = 0.02;
const UPDATE_MISSED = 0.004;
/** No new accident for this long after a missed update: see "Limits of trust" in docs/protocol.md. */
const TRUCE_MS = 3000;
const MOST_TABS = 11;

/** Everything that goes wrong in an evening. */
export class Faults {
  /** How many of each kind. */
  readonly faults: Record<string, number> = {};
  #on = true;
  #truceUntil = 0;

  constructor(
    private readonly world: World,
    private readonly random: Random,
    private readonly open: (user: string) => void,
  ) {
    const { server } = world;
    world.reloadDelay = () => random.between(100, 3000);
    world.beforeWrite = (update, from) => this.#ambush("before", update, from);
    server.watchers.push((update, from) => this.#ambush("after", update, from));
    server.copies = () => {
      if (this.#strikes("message dropped", MESSAGE_DROPPED)) return 0;
      return this.#strikes("message repeated", MESSAGE_REPEATED) ? 2 : 1;
    };
    server.misses = (update, to) => {
      if (!this.#isSteady(update, to) || !this.#strikes("update missed", UPDATE_MISSED)) return false;
      this.#truceUntil = world.clock.now + TRUCE_MS;
      return true;
    };
    server.settlesEarly = () => random.chance(0.3);
    this.#next();
  }

  stop(): void {
    this.#on = false;
  }

  count(kind: string): void {
    this.faults[kind] = (this.faults[kind] ?? 0) + 1;
  }

  #strikes(kind: string, probability: number): boolean {
    if (!this.#on || this.world.clock.now < this.#truceUntil || !this.random.chance(probability)) return false;
    this.count(kind);
    return true;
  }

  /** A move by an authority in good health, which will therefore announce it. */
  #isSteady(update: TableUpdate, to: Page): boolean {
    const { authority, server } = this.world;
    if (!authority?.usable || authority.page.state !== "connected") return false;
    const quick = Math.max(authority.latency, to.tab.latency) < 200 && !to.frozen;
    return quick && kindOf(update) === "move" && Boolean(update.terms[server.document?.claim ?? ""]);
  }

  #ambush(when: string, update: TableUpdate, from: Page): void {
    const kind = kindOf(update);
    const tab = this.world.tabs.find(({ page }) => page === from);
    if (!tab || from.state !== "connected") return;
    if (this.#strikes(`struck ${when} a ${kind}`, AMBUSH[kind])) this.random.pick(this.#blows(tab))[1]();
  }

  #next(): void {
    this.world.clock.after(this.random.between(1000, 20_000), () => {
      if (!this.#on) return;
      const { authority, tabs } = this.world;
      const tab = authority && this.random.chance(0.4) ? authority : this.random.pick(tabs);
      const [kind, strike] = this.random.pick(this.random.chance(0.8) ? this.#blows(tab) : this.#upheavals(tab));
      if (tab.page.state === "connected" && this.#strikes(kind, 1)) strike();
      this.#next();
    });
  }

  #absence(): number {
    return this.random.between(500, this.random.chance(0.15) ? 90_000 : 12_000);
  }

  #cut({ page }: Tab, back: number): void {
    const notice = (): number => this.random.pick([0, 500, 5000, 20_000]);
    page.cut({ pageKnows: notice(), serverKnows: notice(), back, late: this.random.chance(0.6) });
  }

  #slowDown(tabs: Tab[], shortest: number, longest: number, slowest = 2500): void {
    const { random } = this;
    const delay = random.between(500, slowest);
    for (const tab of tabs) tab.latency = delay;
    this.world.clock.after(random.between(shortest, longest), () => {
      for (const tab of tabs) tab.latency = random.between(10, 120);
    });
  }

  #blows(tab: Tab): [string, () => void][] {
    const { random } = this;
    return [
      ["reload", () => tab.reload(random.between(300, 4000))],
      ["tab closed", () => tab.reload(this.#absence())],
      ["crash", () => tab.reload(this.#absence(), random.between(5000, 40_000))],
      ["connection dropped", () => this.#cut(tab, this.#absence())],
      ["connection dropped", () => this.#cut(tab, this.#absence())],
      ["tab frozen", () => tab.page.freeze(this.#absence())],
      ["lag", () => this.#slowDown([tab], 1000, 15_000, 5000)],
    ];
  }

  #upheavals(tab: Tab): [string, () => void][] {
    const { tabs, server } = this.world;
    const ofGMs = tabs.filter(({ user }) => server.accounts.some(({ id, isGM }) => id === user && isGM));
    const away = this.#absence();
    const all: [string, () => void][] = [["everyone cut off", () => tabs.forEach((other) => this.#cut(other, away))]];
    all.push(["lasting lag for all", () => this.#slowDown(tabs, 20_000, 90_000)]);
    all.push(["lasting lag for one", () => this.#slowDown([tab], 60_000, 300_000)]);
    if (ofGMs.length > 0) all.push(["every GM leaves", () => ofGMs.forEach((other) => other.reload(away))]);
    if (tabs.length < MOST_TABS) all.push(["second tab", () => this.open(tab.user)]);
    return all;
  }
}
