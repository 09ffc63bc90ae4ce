import * as v from "valibot";
import { round } from "../../engine/schema.ts";
import { closedRounds } from "../../engine/state.ts";
import * as story from "../../story/evening.ts";
import { met } from "../../story/met.ts";
import { playset } from "../../story/playset.ts";
import type { Entries } from "./format.ts";
import { DamagedSave } from "./damaged.ts";
import { KEYS, NEWS_SLOTS, UNDO_SLOTS } from "./keys.ts";
import * as schema from "./save-schema.ts";
import type { Save } from "./save.ts";
import { GameRecord } from "./game-record.ts";
import { NO_RECORDS, PastGames, type Records } from "./past-games.ts";

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
const same = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((one, i) => one === b[i]);
const NOTHING = {};
const JSON_TEXT = v.pipe(v.string(), v.parseJson());

/** Undefined for a text that is not JSON of that shape. */
export function parseEntry<T>(text: string, shape: v.GenericSchema<unknown, T>): T | undefined {
  const json = v.safeParse(JSON_TEXT, text);
  const result = json.success ? v.safeParse(shape, json.output) : json;
  return result.success ? result.output : undefined;
}

/** Reads saves, checking and parsing only the entries that changed since the last one. */
export class SaveReader {
  readonly #parsed = new Map<string, { text: string; value: unknown }>();
  #rounds: story.StoredStory["rounds"] = [];
  /** Texts gathered from several entries, with what they were gathered from. */
  readonly #gathered = new Map<string, { from: unknown[]; texts: object }>();
  #past = new PastGames(NO_RECORDS, [], "");

  constructor(private readonly parse = parseEntry) {}

  /** `filed` is what the host's store has held. Throws `DamagedSave`. */
  read(entries: Entries, filed = NO_RECORDS): Save {
    const keys = Object.keys(entries);
    const head = this.#need(entries, KEYS.head, schema.head);
    if (head.gameId !== this.#past.present) for (const known of [this.#parsed, this.#gathered]) known.clear();
    const told = this.#story(entries, keys, head);
    // The same array while no round changes, so that what is derived from the rounds can be kept too.
    if (same(told.rounds, this.#rounds)) told.rounds = this.#rounds;
    this.#rounds = told.rounds;
    const undoable = range(Math.min(head.undoable, UNDO_SLOTS)).map((back) => head.moves - 1 - back);
    const prefix = KEYS.game(head.number);
    return {
      head,
      story: told,
      met: this.#get(entries, KEYS.met, met) ?? [],
      limits: this.#get(entries, KEYS.limits, schema.limits) ?? [],
      undo: Object.fromEntries(undoable.map((move) => [move, this.#need(entries, KEYS.undo(move), schema.undoSlot)])),
      undone: this.#get(entries, KEYS.undone, schema.undone) ?? [],
      news: range(NEWS_SLOTS)
        .flatMap((slot) => this.#get(entries, KEYS.news(slot), schema.newsSlot) ?? [])
        .sort((a, b) => a.rev - b.rev),
      gameKeys: keys.filter((key) => key.startsWith(prefix) && entries[key]),
      past: this.#pastGames(entries, keys, filed, head.gameId),
    };
  }

  #pastGames(entries: Entries, keys: string[], filed: Records, present: string): PastGames {
    const known = this.#past;
    const waiting = keys
      .flatMap((key) => GameRecord.at(key, entries[key]) ?? [])
      .map((one) => known.waiting.find(({ key, text }) => key === one.key && text === one.text) ?? one);
    if (filed !== known.filed || present !== known.present || !same(waiting, known.waiting))
      this.#past = new PastGames(filed, waiting, present);
    return this.#past;
  }

  /** The same object while none of these entries changes. */
  #gather<T>(
    entries: Entries,
    keys: string[],
    prefix: string,
    shape: v.GenericSchema<unknown, Record<string, T>>,
    seats: number,
  ): Record<string, T> {
    const own = keys.filter((key) => key.startsWith(prefix));
    const from = own.map((key) => this.#get(entries, key, shape));
    const known = this.#gathered.get(prefix);
    // A prefix is always read with the same schema, so what was gathered under it has that type.
    if (known && same(known.from, from)) return known.texts as Record<string, T>;
    const texts: Record<string, T> = {};
    for (const [index, ofRound = {}] of from.entries()) {
      if (known?.from[index] !== ofRound && !story.namesSeats(ofRound, seats))
        throw new DamagedSave(own[index] ?? prefix);
      Object.assign(texts, ofRound);
    }
    this.#gathered.set(prefix, { from, texts });
    return texts;
  }

  #story(entries: Entries, keys: string[], { number, game }: story.Summary): story.StoredStory {
    const seats = game.seats.length;
    // Rounds past these were undone, and will be written over.
    const rounds = range(closedRounds(game)).map((index) => {
      const key = KEYS.round(number, index + 1);
      const record = this.#need(entries, key, round);
      if (record !== this.#rounds[index] && !story.isSoundRound(record, index + 1, seats)) throw new DamagedSave(key);
      return record;
    });
    return {
      people: game.seats.map((_, seat) => this.#need(entries, KEYS.person(number, seat), story.person)),
      rounds,
      notes: this.#gather(entries, keys, KEYS.notes(number, ""), story.notes, seats),
      writings: this.#gather(entries, keys, KEYS.writings(number, ""), story.writings, seats),
      strikes: this.#get(entries, KEYS.strikes(number), story.strikes) ?? NOTHING,
      playset: this.#get(entries, KEYS.playset(number), playset) ?? null,
      title: this.#get(entries, KEYS.title(number), schema.title),
    };
  }

  #need<T>(entries: Entries, key: string, shape: v.GenericSchema<unknown, T>): T {
    const value = this.#get(entries, key, shape);
    if (value === undefined) throw new DamagedSave(key);
    return value;
  }

  #get<T>(entries: Entries, key: string, shape: v.GenericSchema<unknown, T>): T | undefined {
    const text = entries[key];
    if (text === undefined || text === null) return undefined;
    const known = this.#parsed.get(key);
    // A key is always read with the same schema, so its cached value has that type.
    if (known?.text === text) return known.value as T;
    const value = this.parse(text, shape);
    if (value === undefined) throw new DamagedSave(key);
    this.#parsed.set(key, { text, value });
    return value;
  }
}
