import { copy } from "../engine/state.ts";
import type { Means } from "./commands/change.ts";
import { type Command, carryOut, judge } from "./commands/commands.ts";
import { diceNeeded } from "./commands/play.ts";
import type { Verdict } from "./commands/refusals.ts";
import type { Asker } from "./commands/who.ts";
import type { Entries } from "./save/format.ts";
import { KEYS } from "./save/keys.ts";
import { SaveReader } from "./save/read-save.ts";
import type { Head, Save } from "./save/save.ts";

export interface LocalMeans extends Means {
  roll(dice: number): number[];
}

/** A save that is shared with nobody, played by the same commands as a world's. */
export class LocalTable {
  save: Save;
  /** What the last command wrote. */
  written: Entries = {};
  readonly #reader = new SaveReader();

  /** Throws `DamagedSave`. */
  constructor(
    public entries: Entries,
    private readonly means: LocalMeans,
  ) {
    this.save = this.#reader.read(entries);
  }

  /** Carries a command out, or says why not. */
  run(command: Command, asker: Asker): Verdict {
    const { save, means } = this;
    const refusal = judge(save, asker, command);
    if (refusal) return refusal;
    const dice = means.roll(diceNeeded(save.head, command));
    this.write(carryOut(save, { id: means.randomId(), command }, asker, means, dice));
    return null;
  }

  /** Changes the head outside any command, to prepare the cards for instance. */
  edit(change: (head: Head) => void): void {
    const head = copy(this.save.head);
    change(head);
    this.write({ [KEYS.head]: JSON.stringify(head) });
  }

  protected write(written: Entries): void {
    this.written = written;
    this.entries = { ...this.entries, ...written };
    this.save = this.#reader.read(this.entries);
  }
}
