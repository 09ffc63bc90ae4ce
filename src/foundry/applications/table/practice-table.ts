import * as v from "valibot";
import { type Command, command as anyCommand } from "../../../table/commands/commands.ts";
import type { Save } from "../../../table/save/save.ts";
import { savedDrafts } from "../../../views/common/drafts.ts";
import type { TableIntent } from "../../../views/common/intent.ts";
import type { Local } from "../../../views/common/local.ts";
import { type Screen, screenOf } from "../../../views/common/screen.ts";
import { isCalled } from "../../../views/practice/guide.ts";
import { Practice } from "../../../views/practice/practice.ts";
import { say } from "../../language.ts";
import { showRefusal } from "../../notices.ts";
import { Pacing } from "../drawing/pacing.ts";
import type { Desk, ShownTable } from "./desk.ts";
import { DraftBox, recall, remember } from "../page/tab-memory.ts";

/** All that a practice game is given. None of it can change the world. */
export interface PracticeHost {
  real(): Save | null;
  changed(): void;
  applied(command: Command): void;
}

const MEMORY = "practice";
/** What was stopped in one practice game stays out of this tab's next. */
const LIMITS = "practice-limits";

/** Not Foundry's dice, which modules may watch or replace. */
const random = (): number => Math.random();

/** This tab's practice game, while there is one. It lasts through a reload, and ends with the tab. */
export class PracticeTable implements ShownTable {
  readonly pacing: Pacing;
  readonly drafts = new DraftBox("practice-drafts");
  #game: Practice | null = null;

  constructor(private readonly host: PracticeHost) {
    this.pacing = new Pacing(() => host.changed(), false);
    const kept = recall(MEMORY);
    try {
      if (kept !== null) this.#game = this.#open(kept);
    } catch {
      // Another version kept it. The lobby and the menu offer a new one.
      remember(MEMORY, null);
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
    const real = this.host.real();
    const around = this.#game.surroundings(real !== null && isCalled(real.head, game.user.id));
    return screenOf(this.#game.save, { ...around, local, drafts: this.drafts.all }, this.pacing, () => []);
  }

  submit(command: Command): void {
    if (!this.#game) return;
    const refusal = this.#game.submit(command);
    if (refusal) return showRefusal(refusal);
    this.drafts.drop(savedDrafts(this.drafts.all, this.#game.save, command));
    this.#changed();
    this.host.applied(command);
  }

  typing(): void {
    // The house does not mind waiting.
  }

  carryOut(_desk: Desk, intent: TableIntent): void {
    if (intent.type === "takeSeat") return this.submit({ type: "sit", actor: null, card: null, character: {} });
    if (intent.type !== "practice") return v.is(anyCommand, intent) ? this.submit(intent) : showRefusal("practice");
    if (intent.step === "next") this.#game?.next();
    else this.drafts.drop(Object.keys(this.drafts.all));
    if (intent.step === "again") this.#game?.again();
    if (intent.step === "leave") {
      remember(LIMITS, this.#game?.limits ?? []);
      this.#game = null;
    }
    this.#changed();
  }

  #open(kept?: unknown): Practice {
    const { id, name, color } = game.user;
    const means = {
      random,
      roll: (dice: number) => Array.from({ length: dice }, () => 1 + Math.floor(6 * random())),
      randomId: () => foundry.utils.randomID(),
      now: () => Date.now(),
    };
    const me = { id, name, color: color.css, active: true, isGM: false, canWrite: true };
    const limits = v.parse(v.fallback(v.array(anyCommand), []), recall(LIMITS));
    return new Practice({ t: say(), me, means, real: () => this.host.real() }, kept, limits);
  }

  #changed(): void {
    remember(MEMORY, this.#game?.kept ?? null);
    this.pacing.follow(this.save, this.stop === "x-card");
    this.host.changed();
  }
}
