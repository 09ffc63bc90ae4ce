// How much a file may hold: what people could have typed, and no more. It is checked before anything else is read.
import { FACES } from "../../engine/cards.ts";
import { MAX_PLAYERS } from "../../engine/state.ts";
import { BOUNDS, fits } from "../../story/bounds.ts";
import { MOST_ENTRIES } from "../../story/playset.ts";
import type { Damage } from "./damaged.ts";

/** `length` and `count` also hold for all that lies within, unless that has its own. */
interface Sizes {
  /** Characters in a text. */
  length?: number;
  /** Entries in a list or an object. */
  count?: number;
  each?: Sizes;
  fields?: Record<string, Sizes>;
}

/** As many as the journal has pages for. */
export const MOST_ROUNDS = 990;
/** A seat's telling, a loan, its scene and one set aside, in every round. */
const MOST_TELLINGS = MOST_ROUNDS * MAX_PLAYERS * 4;
const DEEPEST = 12;

/** For any field that is not listed below. */
const USUAL: { length: number; count: number } = { length: BOUNDS.label, count: 1000 };

/** Its schema bounds each of its texts. */
const PLAYSET: Sizes = { length: Infinity, count: MOST_ENTRIES, fields: { themes: { count: FACES.length } } };

const byTelling = (each: Sizes): Sizes => ({ count: MOST_TELLINGS, each: { ...USUAL, ...each } });

const GAME: Sizes = {
  each: byTelling({}),
  fields: {
    game: {},
    play: {},
    people: {
      each: {
        fields: {
          name: { length: BOUNDS.name },
          look: { length: BOUNDS.look },
          portrait: { length: BOUNDS.picture },
        },
      },
    },
    rounds: { count: MOST_ROUNDS, each: USUAL },
    notes: byTelling({ length: BOUNDS.note }),
    writings: byTelling({
      fields: { text: { length: BOUNDS.writing }, answers: { count: BOUNDS.answers, length: BOUNDS.answer } },
    }),
    limits: { count: BOUNDS.limits, length: BOUNDS.line },
    playset: PLAYSET,
    // Format 2 has the words of a group's roll tables beside its playset.
    words: { fields: { debts: { length: BOUNDS.scene } } },
  },
};

const FULLEST_TELLING = BOUNDS.note + BOUNDS.writing + BOUNDS.answers * BOUNDS.answer;

export const MOST_MEGABYTES = {
  /** Every seat fills every field of its telling, in each round that a game may have. */
  game: Math.ceil((MOST_ROUNDS * MAX_PLAYERS * FULLEST_TELLING) / 2 ** 20),
  playset: 10,
};

function excessIn(value: unknown, sizes: Sizes, around: typeof USUAL, path: string[]): Damage | null {
  const { length = around.length, count = around.count, each = {}, fields = {} } = sizes;
  if (typeof value === "string")
    return fits(value, length) ? null : { part: path.join("."), excess: { of: "characters", most: length } };
  if (typeof value !== "object" || value === null) return null;
  if (path.length > DEEPEST) return { part: path.join(".") };
  if ((Array.isArray(value) ? value : Object.keys(value)).length > count)
    return { part: path.join("."), excess: { of: "entries", most: count } };
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner === "number") continue;
    const found = excessIn(inner, (Object.hasOwn(fields, key) && fields[key]) || each, { length, count }, [
      ...path,
      key,
    ]);
    if (found) return found;
  }
  return null;
}

/** The first part of a file's JSON that is too large, if there is one. */
export const oversized = (kind: "export" | "playset", json: unknown): Damage | null =>
  excessIn(json, kind === "playset" ? PLAYSET : GAME, USUAL, [kind]);
