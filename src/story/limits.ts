import * as v from "valibot";

/** A line or a veil lasts until it is removed. */
export const LIMIT_KINDS = ["line", "veil"] as const;

export const limitKind = v.picklist(LIMIT_KINDS);
export const limit = v.object({ kind: limitKind, text: v.string() });
export type Limit = v.InferOutput<typeof limit>;

export const sameLimit = (a: Limit, b: Limit): boolean => a.kind === b.kind && a.text.trim() === b.text.trim();

const alphabet = new Intl.Collator("en");

/** The one order that limits are stored and shown in, which says nothing of who added which (ruling 24). */
export const inNeutralOrder = (limits: readonly Limit[]): Limit[] =>
  limits.toSorted(
    (a, b) => LIMIT_KINDS.indexOf(a.kind) - LIMIT_KINDS.indexOf(b.kind) || alphabet.compare(a.text, b.text),
  );
