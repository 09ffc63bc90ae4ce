import type { Face } from "../../src/engine/cards.ts";
import { carryOut } from "../../src/table/commands/carry-out.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import { type Entries, KEYS } from "../../src/table/save/format.ts";
import { type TableUser, judge } from "../../src/table/commands/judge.ts";
import { SaveReader } from "../../src/table/save/read-save.ts";
import { NO_WORDS, type Save } from "../../src/table/save/save.ts";
import { firstEntries } from "../../src/table/sync/terms.ts";
import { queueDraws } from "../party/party.ts";

const AN_EVENING = Date.UTC(2026, 10, 14, 12);

/** A game played through the real table code with no browser, so that screens can be shown any moment of it at once. */
export class Rehearsal {
  entries: Entries = firstEntries("rehearsal");
  readonly #reader = new SaveReader();
  #seed = 20_261_114;

  constructor(private readonly users: TableUser[]) {}

  get save(): Save {
    return this.#reader.read(this.entries);
  }

  /** Played by the user at this place in the list, the first by default. */
  play(command: Command, by = 0): void {
    const asker = { user: this.users[by]?.id ?? "", users: this.users };
    const refusal = judge(this.save, asker, command);
    if (refusal) throw new Error(`${JSON.stringify(command)} was refused: ${refusal}`);
    const means = {
      random: () => (this.#seed = (this.#seed * 48_271) % 2_147_483_647) / 2_147_483_647,
      randomId: () => "encore",
      now: () => AN_EVENING,
      readWords: () => ({ words: NO_WORDS, missing: [] }),
    };
    this.entries = { ...this.entries, ...carryOut(this.save, { id: null, command }, asker, means, []) };
  }

  rig(faces: Face[], dice: number[] = []): void {
    const head = structuredClone(this.save.head);
    queueDraws(head, faces, dice);
    this.entries = { ...this.entries, [KEYS.head]: JSON.stringify(head) };
  }
}
