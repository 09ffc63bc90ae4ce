import { isEqual, once } from "es-toolkit";
import * as v from "valibot";
import { copy } from "../../engine/state.ts";
import { type Command, carryOut, command as shape, judge, momentOf } from "../../table/commands/commands.ts";
import { diceNeeded } from "../../table/commands/play.ts";
import type { Refusal, Verdict } from "../../table/commands/refusals.ts";
import { DamagedSave } from "../../table/save/damaged.ts";
import { type Entries, FORMAT, type Unreadable } from "../../table/save/format.ts";
import type { BroughtGame } from "../../table/save/game-file.ts";
import { SaveReader } from "../../table/save/read-save.ts";
import type { Save } from "../../table/save/save.ts";
import { firstEntries } from "../../table/sync/terms.ts";
import type { Viewer } from "../../views/common/screen.ts";
import { random, randomId, roll } from "../../window/base/chance.ts";
import { report, start } from "../../window/base/tasks.ts";
import type { SharedTable } from "../../window/host.ts";
import type { Kept, SaveStore } from "./save-store.ts";
import { KEYS } from "../../table/save/keys.ts";
import { NO_RECORDS, type Records, latestOf } from "../../table/save/past-games.ts";
import { GameRecord } from "../../table/save/game-record.ts";

/** The one user, who is the screen itself. Everyone who plays is its guest. */
export const SCREEN: Viewer = { id: "screen", name: "", color: "", active: true, isGM: true, canWrite: true };

const MEANS = { random, randomId, now: () => Date.now() };

/** What a tab that could not store its move tells the others, so that a display still follows it. */
const unstored = v.object({ format: v.literal(FORMAT), entries: v.record(v.string(), v.nullable(v.string())) });

interface Picture extends Kept {
  entries: Entries;
  save: Save;
}

/** The game that this browser's tabs share. Each plays its own commands, on whatever is stored at that moment. */
export class StoredTable implements SharedTable {
  save: Save | null = null;
  fault: Unreadable | null = null;
  /** The game has gone further than the browser would store. */
  unstored = false;

  #entries: Entries = {};
  #records = NO_RECORDS;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #waiting = new Map<Command, Promise<Verdict>>();
  readonly #reader = new SaveReader();
  readonly #tabs = new BroadcastChannel("rien-ne-va-plus.table");

  constructor(
    private readonly store: SaveStore,
    private readonly changed: () => void,
  ) {}

  get link(): SharedTable["link"] {
    return this.fault ? "fault" : "ready";
  }

  get pending(): Command[] {
    return [...this.#waiting.keys()];
  }

  get stop(): SharedTable["stop"] {
    return this.pending.some(({ type }) => type === "x-card") ? "x-card" : (this.save?.head.stop ?? null);
  }

  async open(): Promise<void> {
    await this.#inTurn(() => this.#update(() => (this.save ? null : firstEntries(randomId()))));
    this.#tabs.addEventListener("message", ({ data }) => start(this.#hear(data)));
    // A tab that was put to sleep has missed the others' messages.
    document.addEventListener("visibilitychange", () => document.hidden || start(this.#hear(null)));
    this.#tabs.postMessage(null);
  }

  refusalOf(command: Command, file?: BroughtGame): Verdict {
    if (!this.save || this.fault) return "noTable";
    const save = { ...this.save, head: { ...this.save.head, stop: this.stop } };
    return judge(save, { user: SCREEN.id, users: [SCREEN], file }, command);
  }

  send(wanted: Command, file?: BroughtGame): Promise<Verdict> {
    const command = copy(wanted);
    const refusal = v.is(shape, command) ? this.refusalOf(command, file) : "malformed";
    if (refusal || !this.save) return Promise.resolve(refusal);
    // A second click on a button that still waits.
    const last = [...this.#waiting].at(-1);
    if (last && isEqual(last[0], command)) return last[1];
    const moment = momentOf(this.save, command);
    const outcome = this.#inTurn(() => this.#update(() => this.#play(command, moment, file)))
      .catch((error: unknown): Verdict => (report(error), "notSaved"))
      .finally(() => {
        this.#waiting.delete(command);
        this.changed();
      });
    this.#waiting.set(command, outcome);
    // A move is stored within a frame or two, so only an X-card shows before it is.
    if (command.type === "x-card") this.changed();
    return outcome;
  }

  async startAfresh(): Promise<void> {
    if (this.fault?.kind !== "damaged") return;
    await this.store.setAside();
    location.reload();
  }

  /** Every tab carries out its own commands. */
  lead(): Promise<boolean> {
    return Promise.resolve(true);
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #play(command: Command, moment: string, file?: BroughtGame): Entries | Refusal {
    const { save } = this;
    if (!save) return "noTable";
    const asker = { user: SCREEN.id, users: [SCREEN], file };
    const refusal = momentOf(save, command) === moment ? judge(save, asker, command) : "movedOn";
    return refusal ?? carryOut(save, { id: null, command }, asker, MEANS, roll(diceNeeded(save.head, command)));
  }

  /** Catches up with the store, makes a change, and shows it once it is stored. Play goes on if it cannot be. */
  async #update(change: () => Entries | Refusal | null): Promise<Verdict> {
    const outcome = once(() => {
      const made = this.fault ? "noTable" : change();
      return made && typeof made === "object" ? this.#picture({ ...this.#entries, ...made }) : made;
    });
    const stored = await this.store
      .update((kept) => {
        this.#catchUp(kept);
        const next = outcome();
        return typeof next === "object" ? next : null;
      })
      .then(
        () => true,
        () => false,
      );
    const next = outcome();
    if (!next || typeof next === "string") return next;
    this.#show(next);
    this.unstored = !stored;
    this.#tell();
    return null;
  }

  /** The records that commands leave among the entries go with the others. Throws `DamagedSave`. */
  #picture(all: Entries, filed: Records = this.#records): Picture {
    const entries = Object.fromEntries(
      Object.entries(all).filter(([key, text]) => text !== null && !KEYS.anyRecord.test(key)),
    );
    const written = Object.entries(all).flatMap(([key, text]) => GameRecord.at(key, text) ?? []);
    // This tab's own come first, and stay if the browser has lost them.
    const latest = latestOf([...this.#records.values(), ...filed.values(), ...written]);
    const same = [...latest].every(([gameId, record]) => this.#records.get(gameId) === record);
    const records = same ? this.#records : latest;
    return { kind: "kept", entries, records, save: this.#reader.read(entries, records) };
  }

  #tell(): void {
    if (!this.unstored) return this.#tabs.postMessage(null);
    const records = [...this.#records.values()].map(({ key, text }) => [key, text] as const);
    this.#tabs.postMessage({ format: FORMAT, entries: { ...this.#entries, ...Object.fromEntries(records) } });
  }

  async #hear(message: unknown): Promise<void> {
    await this.#inTurn(async () => {
      if (v.is(unstored, message)) {
        if (this.#catchUp({ kind: "kept", entries: message.entries, records: NO_RECORDS })) this.unstored = true;
        return;
      }
      const kept = await this.store.read().catch(() => null);
      if (kept && this.#catchUp(kept)) this.unstored = false;
      else if (this.unstored) this.#tell();
    });
    this.changed();
  }

  /** Takes that game if it has gone further than this tab's, and says whether it had. */
  #catchUp(kept: Kept | Unreadable): boolean {
    this.fault = kept.kind === "kept" ? null : kept;
    if (kept.kind !== "kept") return false;
    if (!kept.entries) this.#records = latestOf([...this.#records.values(), ...kept.records.values()]);
    if (!kept.entries || kept.entries.head === this.#entries.head) return false;
    try {
      const picture = this.#picture(kept.entries, kept.records);
      if (this.save && picture.save.head.rev <= this.save.head.rev) return false;
      this.#show(picture);
      return true;
    } catch (error) {
      if (!(error instanceof DamagedSave)) throw error;
      this.fault = { kind: "damaged", part: error.part };
      return false;
    }
  }

  #show({ entries, records, save }: Picture): void {
    this.#entries = entries;
    this.#records = records;
    this.save = save;
  }
}
