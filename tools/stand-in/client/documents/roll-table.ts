import { escapeHTML } from "../../common/data.ts";
import type { DocumentName } from "../../common/protocol.ts";
import type { Collection } from "../collection.ts";
import { Roll } from "../roll.ts";
import { onlyOptions } from "../strict.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";

export class TableResult extends Document {
  static override documentName: DocumentName = "TableResult";
  declare readonly description: string;
  declare readonly range: [number, number];
  declare readonly drawn: boolean;
}

interface Draw {
  roll: Roll;
  results: TableResult[];
}

/** Types, client/documents/roll-table. */
export class RollTable extends Document {
  static override documentName: DocumentName = "RollTable";
  declare readonly results: Collection<TableResult>;
  declare readonly formula: string;
  declare readonly description: string;

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ range: [low, high], drawn }) => !drawn && low <= total && total <= high);
  }

  /** Only picks. */
  async roll(options = {}): Promise<Draw> {
    onlyOptions("RollTable#roll", options, []);
    const roll = await new Roll(this.formula || `1d${this.results.size}`).evaluate({ allowInteractive: false });
    return { roll, results: this.getResultsForRoll(roll.total ?? 0) };
  }

  /** Picks, and posts unless told not to. */
  async draw(options: { displayChat?: boolean } = {}): Promise<Draw> {
    onlyOptions("RollTable#draw", options, ["displayChat"]);
    const { roll, results } = await this.roll();
    if (options.displayChat !== false) {
      const lines = results.map(({ name, description }) => `<p><b>${escapeHTML(name)}</b></p>${description}`);
      const content = (await roll.render()) + lines.join("");
      await ChatMessage.create({ flavor: escapeHTML(this.name), content, rolls: [roll] });
    }
    return { roll, results };
  }
}
