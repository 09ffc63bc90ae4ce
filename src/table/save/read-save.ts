import * as v from "valibot";
import { endingOf } from "../../engine/state.ts";
import { type Entries, KEYS } from "./format.ts";
import { round } from "./game-schema.ts";
import * as schema from "./save-schema.ts";
import { NEWS_SLOTS, NO_WORDS, type Save, type Story, type Summary, UNDO_SLOTS } from "./save.ts";

export class DamagedSave extends Error {
  constructor(readonly part: string) {
    super(`Unreadable part of the save: ${part}`);
  }
}

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
const same = (a: unknown[], b: unknown[]): boolean => a.length === b.length && a.every((one, i) => one === b[i]);
const JSON_TEXT = v.pipe(v.string(), v.parseJson());

/** Reads saves, checking and parsing only the entries that changed since the last one. */
export class SaveReader {
  readonly #parsed = new Map<string, { text: string; value: unknown }>();
  #rounds: Story["rounds"] = [];
  /** Each game's notes, with the entries that they were gathered from. */
  readonly #notes = new Map<number, { from: unknown[]; notes: Story["notes"] }>();

  /** Throws `DamagedSave`. */
  read(entries: Entries): Save {
    const head = this.#need(entries, KEYS.head, schema.head);
    const story = this.#story(entries, head);
    // The same array while no round changes, so that what is derived from the rounds can be kept too.
    if (same(story.rounds, this.#rounds)) story.rounds = this.#rounds;
    this.#rounds = story.rounds;
    const undoable = range(Math.min(head.undoable, UNDO_SLOTS)).map((back) => head.moves - 1 - back);
    return {
      head,
      story,
      lines: this.#get(entries, KEYS.lines, schema.lines) ?? [],
      undo: Object.fromEntries(undoable.map((move) => [move, this.#need(entries, KEYS.undo(move), schema.undoSlot)])),
      news: range(NEWS_SLOTS)
        .flatMap((slot) => this.#get(entries, KEYS.news(slot), schema.newsSlot) ?? [])
        .sort((a, b) => a.rev - b.rev),
      finished: Object.keys(entries)
        .filter((key) => key.endsWith("-end"))
        .flatMap((key) => this.#get(entries, key, schema.summary) ?? [])
        .map((summary) => ({ ...summary, ...this.#story(entries, summary) })),
    };
  }

  /** The same object while no note changes. */
  #notesOf(entries: Entries, number: number): Story["notes"] {
    const prefix = KEYS.notes(number, "");
    const from = Object.keys(entries)
      .filter((key) => key.startsWith(prefix))
      .map((key) => this.#get(entries, key, schema.notes));
    const known = this.#notes.get(number);
    if (known && same(known.from, from)) return known.notes;
    const notes: Story["notes"] = {};
    for (const ofRound of from) Object.assign(notes, ofRound);
    this.#notes.set(number, { from, notes });
    return notes;
  }

  #story(entries: Entries, { number, game }: Summary): Story {
    // Rounds past these were undone, and will be written over.
    const recorded = endingOf(game) ? game.round : Math.max(0, game.round - 1);
    const rounds: Story["rounds"] = [];
    for (let n = 1; n <= recorded; n++) rounds.push(this.#need(entries, KEYS.round(number, n), round));
    return {
      people: game.seats.map((_, seat) => this.#need(entries, KEYS.person(number, seat), schema.person)),
      rounds,
      notes: this.#notesOf(entries, number),
      words: this.#get(entries, KEYS.words(number), schema.words) ?? NO_WORDS,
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
    const json = v.safeParse(JSON_TEXT, text);
    const result = json.success ? v.safeParse(shape, json.output) : json;
    if (!result.success) throw new DamagedSave(key);
    this.#parsed.set(key, { text, value: result.output });
    return result.output;
  }

  /** Lets go of what a finished game left behind. */
  forget(): void {
    this.#parsed.clear();
    this.#notes.clear();
  }
}
