import type english from "../../../lang/en.json";
import type { Placeholders } from "./phrases.ts";

type KeysOf<Node> = {
  [Name in keyof Node & string]: Node[Name] extends string ? Name : `${Name}.${KeysOf<Node[Name]>}`;
}[keyof Node & string];

/** Every key of the language files, without its `RNVP.` prefix. */
export type Key = KeysOf<(typeof english)["RNVP"]>;

type Needs<K> = K extends keyof Placeholders ? Placeholders[K] : never;
type Values<Names extends string> = [Names] extends [never]
  ? [values?: object]
  : [values: Record<Names, string | number>];
export type ValuesFor<K extends Key> = Values<Needs<K>>;

/** A key that needs no value. */
export type PlainKey = Exclude<Key, keyof Placeholders>;

/** The reader's language. Values are inserted as plain text. */
export interface Say {
  <K extends Key>(key: K, ...values: ValuesFor<K>): string;
  lang: string;
  has(key: string): boolean;
}

/** Makes a `Say` of a function that takes any key. */
export const sayWith = (word: (key: string, values?: object) => string, has: Say["has"]): Say =>
  Object.assign((key: string, values?: object) => word(key, values), { lang: word("Lang"), has });

export const LANGUAGES = ["fr", "en"] as const;

/** Makes a `Say` of a language file. */
export function sayFrom(file: unknown): Say {
  const phraseAt = (key: string): unknown =>
    ["RNVP", ...key.split(".")].reduce((node, name): unknown => Reflect.get(Object(node) as object, name), file);
  const word = (key: string, values: object = {}): string => {
    const phrase = phraseAt(key);
    return typeof phrase === "string"
      ? phrase.replace(/{(\w+)}/g, (_, name: string) => String(Reflect.get(values, name)))
      : key;
  };
  return sayWith(word, (key) => typeof phraseAt(key) === "string");
}

type Stem<K> = K extends `${infer Counted}.other` ? Counted : never;
type Counted = Stem<Key>;

const plurals = new Map<string, Intl.PluralRules>();
const lists = new Map<string, Intl.ListFormat>();
const dates = new Map<string, Intl.DateTimeFormat>();

function kept<T>(store: Map<string, T>, lang: string, make: () => T): T {
  const value = store.get(lang) ?? make();
  store.set(lang, value);
  return value;
}

/** Picks the plural form that the reader's language gives this number, or `other` where the phrase has no such form. */
export function count<K extends Counted>(
  t: Say,
  key: K,
  n: number,
  ...[values]: Values<Exclude<Needs<`${K}.other`>, "n">>
): string {
  const form = `${key}.${kept(plurals, t.lang, () => new Intl.PluralRules(t.lang)).select(n)}`;
  // Other languages have forms that the English, and so the type of the keys, lacks.
  return t((t.has(form) ? form : `${key}.other`) as PlainKey, { n, ...values });
}

export const list = (t: Say, items: string[]): string =>
  kept(lists, t.lang, () => new Intl.ListFormat(t.lang)).format(items);

/** Blank for a game that has not started. */
export const longDate = (t: Say, time: number): string =>
  time > 0 ? kept(dates, t.lang, () => new Intl.DateTimeFormat(t.lang, { dateStyle: "long" })).format(time) : "";

export const percent = (t: Say, ratio: number): string => ratio.toLocaleString(t.lang, { style: "percent" });

/** Short facts side by side. */
export const dotted = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" · ");
