import type { Command } from "../../../table/commands/commands.ts";
import { deadDrafts } from "../../../views/common/drafts.ts";
import type { Local, Panel } from "../../../views/common/local.ts";
import { followVisit } from "../../keeping/visits.ts";
import type { ShownTable } from "./desk.ts";
import type { Pacing } from "../drawing/pacing.ts";
import { PracticeTable } from "./practice-table.ts";
import { RealTable } from "./real-table.ts";

/** The world's table and this tab's practice game, and which of the two the window shows. */
export class Tables {
  readonly real: RealTable;
  readonly practice: PracticeTable;

  constructor(pacing: Pacing, changed: () => void, applied: (command: Command) => void) {
    this.real = new RealTable(pacing, () => this.practice.begin());
    this.practice = new PracticeTable({ real: () => this.real.save, changed, applied });
  }

  /** The real table's X-card stops every screen. */
  get shown(): ShownTable {
    return this.practice.save && this.real.stop !== "x-card" ? this.practice : this.real;
  }

  /** Drops the drafts that either table has outlived. Returns the panel that welcomes someone back to the real one. */
  follow(local: Local): Panel | null {
    for (const { save, drafts } of [this.real, this.practice])
      if (save) drafts.drop(deadDrafts(drafts.all, save, local));
    const { save } = this.real;
    return save && followVisit(save, !document.hidden && this.shown === this.real);
  }
}
