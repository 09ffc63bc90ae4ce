import * as v from "valibot";
import { type Command, command as anyCommand } from "../../table/commands/commands.ts";
import type { Verdict } from "../../table/commands/refusals.ts";
import type { Save } from "../../table/save/save.ts";
import type { TableIntent } from "../../views/common/intent.ts";
import { refusalText } from "../../views/common/labels.ts";
import type { Local } from "../../views/common/local.ts";
import { type Screen, screenOf } from "../../views/common/screen.ts";
import { isCalled } from "../../views/practice/guide.ts";
import { Practice } from "../../views/practice/practice.ts";
import { random, randomId, roll } from "../base/chance.ts";
import { DraftBox } from "../base/memory.ts";
import { Pacing } from "../drawing/pacing.ts";
import type { Host } from "../host.ts";
import type { Desk, Shared, ShownTable } from "../intents/desk.ts";

/** All that a practice game is given. None of it can change the real one. */
type PracticeHost = Pick<Host, "language" | "notices" | "preferences" | "memory"> & {
  table: { readonly save: Save | null };
  people: Pick<Host["people"], "me" | "all">;
};

const MEMORY = "practice";
/** What was stopped in one practice game stays out of this tab's next. */
const LIMITS = "practice-limits";

/** This tab's practice game, while there is one. It lasts through a reload, and ends with the tab. */
export class PracticeTable implements ShownTable {
  readonly pacing: Pacing;
  readonly drafts: DraftBox;
  #game: Practice | null = null;

  constructor(
    private readonly host: PracticeHost,
    private readonly changed: () => void,
    private readonly shared: () => Shared,
  ) {
    const { preferences, memory } = host;
    this.pacing = new Pacing({ preferences }, changed);
    this.drafts = new DraftBox(memory.tab, "practice-drafts");
    const kept = memory.tab.recall(MEMORY, v.unknown());
    try {
      if (kept !== null) this.#game = this.#open(kept);
    } catch {
      // Another version kept it. The lobby and the menu offer a new one.
      memory.tab.remember(MEMORY, null);
    }
    this.pacing.follow(this.save, false);
  }

  get save(): Save | null {
    return this.#game?.save ?? null;
  }

  get stop(): ShownTable["stop"] {
    return this.save?.head.stop ?? null;
  }

  begin(): void {
    this.#game ??= this.#open();
    this.#changed();
  }

  /** The real group may have ruled something out. */
  followReal(): void {
    const before = this.save;
    this.#game?.keepLimits();
    if (this.save !== before) this.#changed();
  }

  screen(local: Local): Screen | null {
    if (!this.#game) return null;
    const real = this.host.table.save;
    const around = this.#game.surroundings(real !== null && isCalled(real, this.host.people.me));
    return screenOf(this.#game.save, { ...around, ...this.shared(), local, drafts: this.drafts.all }, this.pacing);
  }

  send(command: Command): Promise<Verdict> {
    const refusal = this.#game ? this.#game.submit(command) : "noTable";
    if (!refusal) this.#changed();
    return Promise.resolve(refusal);
  }

  typing(): void {
    // The house does not mind waiting.
  }

  async carryOut(desk: Desk, intent: TableIntent): Promise<unknown> {
    const { notices, language, memory } = this.host;
    if (intent.type === "takeSeat") return desk.submit({ type: "sit", actor: null, card: null, character: {} });
    if (v.is(anyCommand, intent)) return desk.submit(intent);
    if (intent.type !== "practice") {
      notices.warn(refusalText(language.t, "practice"));
      return;
    }
    if (intent.step === "next") this.#game?.next();
    else this.drafts.drop(Object.keys(this.drafts.all));
    if (intent.step === "again") this.#game?.again();
    if (intent.step === "leave") {
      memory.tab.remember(LIMITS, this.#game?.limits ?? []);
      this.#game = null;
    }
    this.#changed();
    return undefined;
  }

  #open(kept?: unknown): Practice {
    const { people, language, memory, table } = this.host;
    const user = people.all().find(({ id }) => id === people.me);
    const me = { name: "", color: "", ...user, id: people.me, active: true, isGM: false, canWrite: true };
    // Not the host's dice, which others may watch or replace.
    const means = { random, roll, randomId, now: () => Date.now() };
    const limits = memory.tab.recall(LIMITS, v.array(anyCommand)) ?? [];
    return new Practice({ t: language.t, me, means, real: () => table.save }, kept, limits);
  }

  #changed(): void {
    this.host.memory.tab.remember(MEMORY, this.#game?.kept ?? null);
    this.pacing.follow(this.save, this.stop === "x-card");
    this.changed();
  }
}
