import * as v from "valibot";

/** A line or a veil lasts until it is removed. */
export const LIMIT_KINDS = ["line", "veil"] as const;

export const limitKind = v.picklist(LIMIT_KINDS);
export const limit = v.object({
  kind: limitKind,
  text: v.string(),
  /** By language, for one that a playset suggested. */
  translations: v.optional(v.record(v.string(), v.string())),
});
export type Limit = v.InferOutput<typeof limit>;

const wordings = ({ text, translations = {} }: Limit): string[] =>
  [text, ...Object.values(translations)].map((one) => one.trim()).filter(Boolean);

export const sameLimit = (a: Limit, b: Limit): boolean =>
  a.kind === b.kind && wordings(a).some((one) => wordings(b).includes(one));

export const limitIn = (lang: string, { text, translations }: Limit): string => translations?.[lang] || text;

const alphabet = new Intl.Collator("en");

/** The one order that limits are stored and shown in, which says nothing of who added which (ruling 24). */
export const inNeutralOrder = (limits: readonly Limit[]): Limit[] =>
  limits.toSorted(
    (a, b) => LIMIT_KINDS.indexOf(a.kind) - LIMIT_KINDS.indexOf(b.kind) || alphabet.compare(a.text, b.text),
  );
