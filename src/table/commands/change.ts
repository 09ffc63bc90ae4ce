import * as v from "valibot";
import { copy } from "../../engine/state.ts";
import { type Person, person } from "../../story/evening.ts";
import type { Entries } from "../save/format.ts";
import { KEYS } from "../save/keys.ts";
import { receiptsOf } from "../save/receipts.ts";
import * as schema from "../save/save-schema.ts";
import { type Head, type News, REMEMBERED, type Save } from "../save/save.ts";

/** What the authority's tab lends to a command. */
export interface Means {
  /** From 0 up to, but not including, 1. */
  random(): number;
  randomId(): string;
  now(): number;
}

/** One update of the save, being put together. */
export class Change {
  readonly head: Head;
  readonly news: News[] = [];
  readonly #entries: Entries = {};
  readonly #fields = new Map<string, Record<string, unknown>>();

  constructor(readonly save: Save) {
    // The engine copies the game itself, so it is shared here.
    this.head = { ...copy({ ...save.head, game: null }), game: save.head.game };
  }

  get isEmpty(): boolean {
    return Object.keys(this.#entries).length === 0;
  }

  set(key: string, value: unknown): void {
    this.#entries[key] = value === null ? null : JSON.stringify(value);
  }

  /** A seat's person as this update leaves them. */
  person(seat: number): Person | undefined {
    const written = this.#entries[KEYS.person(this.head.number, seat)];
    return written ? v.parse(person, JSON.parse(written)) : this.save.story.people[seat];
  }

  /** What has been set under this key so far, if anything. */
  written<T>(key: string, shape: v.GenericSchema<unknown, T>): T | undefined {
    const text = this.#entries[key];
    return text ? v.parse(shape, JSON.parse(text)) : undefined;
  }

  /** Makes this text the next version of a game's record. It waits in the save until the host's store holds it. */
  setRecord(gameId: string, text: string): void {
    const { records, waiting } = this.save.past;
    for (const older of waiting) if (older.gameId === gameId) this.set(older.key, null);
    this.#entries[KEYS.record(gameId, (records.get(gameId)?.version ?? 0) + 1)] = text;
  }

  /** Sets one field of an entry, or with null removes it, on top of any that this update has set. */
  setField(key: string, saved: Record<string, unknown>, field: string, value: unknown): void {
    const fields = { ...(this.#fields.get(key) ?? saved), [field]: value };
    this.#fields.set(key, fields);
    const left = Object.entries(fields).filter(([, one]) => one !== null);
    this.set(key, left.length > 0 ? Object.fromEntries(left) : null);
  }

  /** The entries to write. `id` is the command's, or null for a chore of the authority's own. */
  finish(id: string | null): Entries {
    const { head } = this;
    head.rev += 1;
    if (id !== null) head.ids = [...head.ids, id].slice(-REMEMBERED);
    if (this.news.length > 0)
      this.set(KEYS.news(head.news++), { gameId: head.gameId, rev: head.rev, items: this.news });
    if (head.rev % REMEMBERED === 0) this.set(KEYS.receipts(head.rev / REMEMBERED), receiptsOf(head));
    // A head that no screen could read would end the evening; throwing here only refuses one move.
    v.assert(schema.head, head);
    this.set(KEYS.head, head);
    return this.#entries;
  }
}
