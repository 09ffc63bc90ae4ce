import { GameRecord } from "../save/game-record.ts";
import { NO_RECORDS, type Records, latestOf } from "../save/past-games.ts";
import type { Authority } from "./authority.ts";
import type { Ports } from "./ports.ts";
import { afterRoundTrip } from "./round-trip.ts";
import { EMPTY, type Table } from "./terms.ts";

const RETRY_MS = 1000;
/** If the host turns a write down, asking for ever would not help. The save keeps the record meanwhile. */
const MOST_TRIES = 3;

/**
 * One tab's part in keeping the host's store of records. Only a version that the save has held is ever written, under
 * its own key, and only an earlier one is ever emptied. Any tab can therefore write, at any time, and do no harm.
 */
export class Filing {
  /** The latest that this tab has seen in the store, even if the store has lost them since. */
  filed = NO_RECORDS;
  #keys = new Set<string>();
  #stored: GameRecord[] = [];
  #latest = NO_RECORDS;
  /** What was last found to need nothing, so that a move costs the same however many games there are. */
  #settled: unknown[] = [];
  #tried = { keys: "", times: 0 };
  #writing = false;
  #cancel: (() => void) | null = null;
  #dropping = false;

  constructor(
    private readonly ports: Ports,
    private readonly reread: () => void,
  ) {}

  read(): void {
    const texts = Object.entries(this.ports.records.read());
    this.#keys = new Set(texts.map(([key]) => key));
    this.#stored = texts.flatMap(([key, text]) => GameRecord.at(key, text) ?? []);
    this.#latest = latestOf(this.#stored);
    if (this.#stored.some((record) => !holds(this.filed, record)))
      this.filed = latestOf([...this.filed.values(), ...this.#stored]);
  }

  /** `table` is null once this tab has lost touch. */
  review(table: Table | null, authority: Authority | null): void {
    const now = [table?.save.past, table?.claimant, authority, this.#stored];
    if (now.every((one, index) => one === this.#settled[index])) return;
    const due = table?.filled ? this.#due(table, authority) : {};
    const keys = Object.keys(due).join();
    if (keys !== this.#tried.keys) {
      this.#tried = { keys, times: 0 };
      this.#rest();
    }
    if (keys && !this.#writing && !this.#cancel && this.#tried.times < MOST_TRIES) void this.#write(due);
    const waiting = table?.save.past.waiting ?? [];
    if (authority && waiting.some((record) => holds(this.#latest, record))) void this.#drop(authority);
    this.#settled = keys || waiting.length > 0 || !table?.filled ? [] : now;
  }

  /** Any tab puts back what the store has lost. The rest is for the authority, unless it may not write there. */
  #due({ save: { past }, claimant }: Table, authority: Authority | null): Record<string, string> {
    const { records: store, user } = this.ports;
    if (!store.canWrite(user)) return {};
    const inCharge = authority !== null || (claimant !== null && !store.canWrite(claimant));
    const wanted = inCharge ? past.records : past.filed;
    const missing = [...wanted.values()].filter((one) => !this.#keys.has(one.key) && !holds(this.#latest, one));
    const next = latestOf([...this.#latest.values(), ...missing]);
    const outdated = inCharge ? this.#stored.filter(({ gameId, key }) => next.get(gameId)?.key !== key) : [];
    return Object.fromEntries([
      ...missing.map(({ key, text }) => [key, text] as const),
      ...outdated.map(({ key }) => [key, EMPTY] as const),
    ]);
  }

  async #write(texts: Record<string, string>): Promise<void> {
    this.#writing = true;
    this.#tried.times += 1;
    await this.ports.records.write(texts).catch((error: unknown) => this.ports.report(error));
    this.#writing = false;
    // A write may settle before this tab is told of it.
    const again = (): void => {
      this.#rest();
      this.reread();
    };
    if (this.#tried.times > 0) this.#cancel = afterRoundTrip(this.ports, () => RETRY_MS, again);
    this.reread();
  }

  #rest(): void {
    this.#cancel?.();
    this.#cancel = null;
  }

  /** Takes out of the save the versions that the store holds by the time that the authority gets to it. */
  async #drop(authority: Authority): Promise<void> {
    if (this.#dropping) return;
    this.#dropping = true;
    const saved = await authority.chore((change) => {
      for (const record of change.save.past.waiting) if (holds(this.#latest, record)) change.set(record.key, null);
    });
    this.#dropping = false;
    if (saved) this.reread();
  }
}

const holds = (records: Records, { gameId, version }: GameRecord): boolean =>
  (records.get(gameId)?.version ?? -1) >= version;
