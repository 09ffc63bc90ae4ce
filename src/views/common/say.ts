/** The reader's language. Keys are given without their `RNVP.` prefix, and values are inserted as plain text. */
export interface Say {
  (key: string, values?: Record<string, string | number>): string;
  lang: string;
}

/** Data for a template. */
export type View = Record<string, unknown>;

const plurals = new Map<string, Intl.PluralRules>();
const lists = new Map<string, Intl.ListFormat>();

function kept<T>(store: Map<string, T>, lang: string, make: () => T): T {
  const value = store.get(lang) ?? make();
  store.set(lang, value);
  return value;
}

/** Picks `key.one` or `key.other`. French counts 0 as singular, and English does not. */
export function count(t: Say, key: string, n: number, values: Record<string, string | number> = {}): string {
  const one = kept(plurals, t.lang, () => new Intl.PluralRules(t.lang)).select(n) === "one";
  return t(`${key}.${one ? "one" : "other"}`, { n, ...values });
}

export const list = (t: Say, items: string[]): string =>
  kept(lists, t.lang, () => new Intl.ListFormat(t.lang)).format(items);

export const percent = (t: Say, ratio: number): string => ratio.toLocaleString(t.lang, { style: "percent" });

/** Short facts side by side. */
export const dotted = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" · ");
