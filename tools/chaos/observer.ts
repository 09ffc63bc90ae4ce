import { isDeepStrictEqual } from "node:util";
import type { Evening } from "../../src/story/evening.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import type { Save } from "../../src/table/save/save.ts";
import { audit } from "./audit.ts";
import { History } from "./history.ts";
import { Mirrors } from "./mirrors.ts";
import type { Tab } from "./tab.ts";
import type { World } from "./world.ts";
import type { BroughtGame } from "../../src/table/save/game-file.ts";

export type Measure = "lost" | "doubled" | "diverged" | "stuck" | "wrong";

export interface Harm {
  measure: Measure;
  what: string;
}

interface Click {
  tab: Tab;
  id: string;
  command: Command;
  text: string;
  /** Clicks that ask for the same single thing share this. */
  wish: string;
  /** The game that it imports or resumes, as its sender had it. */
  brought: Evening | undefined;
}

/** Doing one of these twice is never the same as doing it once. */
const CUMULATIVE = new Set<Command["type"]>([
  "hit",
  "double",
  "borrow",
  "deal",
  "reveal",
  "spoken",
  "close",
  "undo",
  "answer",
  "seatGuest",
]);

const held = (entries?: object | null): object =>
  Object.fromEntries(Object.entries(entries ?? {}).filter(([, text]) => text));

/**
 * Judges an evening from outside, from the writes as the server stored them, the
 * clicks, what each user was told, and what each screen showed.
 */
export class Observer {
  readonly harms: Harm[] = [];
  refused = 0;
  /** How many commands of each kind were applied. */
  readonly kinds: Record<string, number> = {};
  readonly #clicks: Click[] = [];
  readonly #history = new History();
  readonly #mirrors = new Mirrors();
  /** The heads that screens showed, by revision. */
  readonly #shown = new Map<number, Set<string>>();
  readonly #pictures = new Map<Tab, Save>();

  constructor(private readonly world: World) {
    if (world.server.document) this.#history.record(world.server.document);
    world.server.watchers.push((update) => this.#history.record(update));
    world.onScreen = (tab) => this.#onScreen(tab);
    world.onMirror = (tab) => this.#mirrors.update(tab);
  }

  get clicks(): number {
    return this.#clicks.length;
  }

  harm(measure: Measure, what: string): void {
    this.harms.push({ measure, what });
  }

  click(tab: Tab, command: Command, brought?: BroughtGame): void {
    const before = tab.waiting;
    const text = JSON.stringify(command);
    const twin = this.#clicks.findLast(
      (click) => before.includes(click.id) && isDeepStrictEqual(click.command, command),
    );
    const wish = twin?.wish ?? `${tab.session.save?.head.rev ?? 0} ${text}`;
    const told = tab.outcomes.length;
    if (tab.session.submit(command, command.type === "importGame" ? brought : undefined)) return;
    const ids = [...tab.waiting, ...tab.outcomes.slice(told).map((outcome) => outcome.id)];
    const id = ids.find((other) => other !== undefined && !before.includes(other));
    if (id !== undefined) this.#clicks.push({ tab, id, command, text, wish, brought });
    else if (!twin) this.harm("lost", `${text} was neither sent nor refused`);
  }

  /** For when every tab has had time to come back. */
  judgeTabs(): void {
    for (const tab of this.world.tabs) this.#judgeTab(tab);
  }

  conclude(): void {
    const { server, tabs } = this.world;
    const steps = this.#history.upTo(server.document?.claim ?? "");
    const kept = new Set(steps.map(({ stored }) => stored.entries.head));
    const applied = new Map<string, number>();
    for (const id of steps.flatMap((step) => step.applied)) applied.set(id, (applied.get(id) ?? 0) + 1);
    for (const [rev, heads] of this.#shown) {
      if (heads.size > 1) this.harm("diverged", `screens showed ${heads.size} tables at revision ${rev}`);
      for (const head of heads) {
        if (!kept.has(head)) this.harm("lost", `revision ${rev} was seen, then taken back`);
      }
    }
    const granted = new Set<string>();
    for (const click of this.#clicks) {
      const times = applied.get(click.id) ?? 0;
      this.#judgeClick(click, times);
      this.kinds[click.command.type] = (this.kinds[click.command.type] ?? 0) + times;
      if (times === 0 || !CUMULATIVE.has(click.command.type)) continue;
      if (granted.has(click.wish)) this.harm("doubled", `two clicks on ${click.text} both counted`);
      granted.add(click.wish);
    }
    this.judgeTabs();
    const wrong = audit({
      steps,
      sent: new Map(this.#clicks.map(({ id, command, tab, brought }) => [id, { command, user: tab.user, brought }])),
      nameOf: (user) => server.accounts.find(({ id }) => id === user)?.name ?? "",
      screens: tabs.flatMap(({ session }) => session.save ?? []),
      mirrors: this.#mirrors,
      records: Object.values(server.records),
    });
    if (wrong) this.harm("wrong", wrong);
    for (const error of this.world.errors) this.harm("stuck", `a session reported ${String(error)}`);
  }

  #judgeClick({ tab, id, text }: Click, times: number): void {
    const outcome = tab.outcomes.find((other) => other.id === id);
    if (times > 1) this.harm("doubled", `${text} was applied ${times} times`);
    if (outcome?.refusal) {
      this.refused += 1;
      if (times > 0) this.harm("lost", `${text} was refused (${outcome.refusal}), yet applied`);
    } else if (times === 0) this.harm("lost", `${text} was ${outcome ? "confirmed" : "not refused"}, yet not applied`);
  }

  #judgeTab({ session, user, page }: Tab): void {
    const { stored } = this.world;
    const same =
      isDeepStrictEqual(held(session.entries), held(stored)) &&
      isDeepStrictEqual(session.save?.head, JSON.parse(stored?.head ?? "null"));
    if (!same) this.harm("diverged", `${user} ends on another table than the server's`);
    if (session.link !== "ready") this.harm("stuck", `${user} ends ${session.link}`);
    else if (session.pending.length > 0 || page.timers > 0) this.harm("stuck", `${user} is still waiting`);
  }

  #onScreen(tab: Tab): void {
    const { save, entries } = tab.session;
    const last = this.#pictures.get(tab);
    if (!save || save === last) return;
    this.#pictures.set(tab, save);
    const { rev } = save.head;
    if (last && rev < last.head.rev) this.harm("lost", `a screen went back from revision ${last.head.rev} to ${rev}`);
    this.#shown.set(rev, (this.#shown.get(rev) ?? new Set<string>()).add(entries?.head ?? ""));
  }
}
