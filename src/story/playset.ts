import * as v from "valibot";
import { debtKey, face, rank } from "../engine/schema.ts";
import { BOUNDS, fits } from "./bounds.ts";
import { type Limit, limitKind } from "./limits.ts";

/** The same for every reader, or one for each language, such as `{ "en": "…", "fr": "…" }`. */
export type Text = string | Record<string, string>;

/** The most entries in each of a playset's lists. */
export const MOST_ENTRIES = 30;

function text(most: number): v.GenericSchema<Text> {
  const words = v.pipe(
    v.string(),
    v.rawCheck(({ dataset, addIssue }) => {
      if (dataset.typed && !fits(dataset.value, most)) addIssue({ expected: `<=${most}` });
    }),
  );
  return v.union([words, v.record(v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-\w+)?$/)), words)]);
}

export const problemText = text(BOUNDS.label);

const optionalText = (most: number): v.OptionalSchema<v.GenericSchema<Text>, ""> => v.optional(text(most), "");
const list = <T>(entry: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> =>
  v.optional(v.pipe(v.array(entry), v.maxLength(MOST_ENTRIES)), () => []);
const colour = v.optional(v.pipe(v.string(), v.regex(/^(#[0-9a-f]{6})?$/i)), "");
/** A path from Foundry's root, such as `systems/rien-ne-va-plus/assets/portraits/01.svg`. */
const picture = v.optional(v.pipe(v.string(), v.maxLength(BOUNDS.portrait)), "");

/** A themed evening. Whatever is left out or blank falls back to the standard game. */
export const playset = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  title: optionalText(BOUNDS.label),
  pitch: optionalText(BOUNDS.scene),
  /** They begin the setting that ties add to. */
  facts: list(text(BOUNDS.note)),
  backdrop: picture,
  /** A light colour for headings and trim, and a dark one for the cloth. */
  accent: colour,
  felt: colour,
  /** The name of one of the world's playlists. */
  playlist: v.optional(v.pipe(v.string(), v.maxLength(BOUNDS.label)), ""),
  themes: v.optional(
    v.record(
      face,
      v.object({
        label: optionalText(BOUNDS.label),
        bright: optionalText(BOUNDS.line),
        dark: optionalText(BOUNDS.line),
      }),
    ),
    () => ({}),
  ),
  problems: v.optional(v.record(rank, text(BOUNDS.label)), () => ({})),
  /** By the die's result, "1" to "6". */
  debts: v.optional(
    v.record(debtKey, v.object({ title: optionalText(BOUNDS.label), text: optionalText(BOUNDS.scene) })),
    () => ({}),
  ),
  /** Asked on a tie. */
  questions: list(text(BOUNDS.line)),
  characters: list(
    v.object({
      name: text(BOUNDS.name),
      card: face,
      age: v.optional(
        v.nullable(v.pipe(v.number(), v.integer(), v.minValue(BOUNDS.youngest), v.maxValue(BOUNDS.oldest))),
        null,
      ),
      look: optionalText(BOUNDS.look),
      /** For the player's eyes only. */
      details: optionalText(BOUNDS.scene),
      portrait: picture,
    }),
  ),
  /** Offered to the group, never imposed. */
  limits: list(v.object({ kind: limitKind, text: text(BOUNDS.line) })),
});

export type Playset = v.InferOutput<typeof playset>;

/** In the reader's language, or else in any that it was written in. */
export const textIn = (lang: string, written: Text | undefined): string =>
  typeof written === "object" ? written[lang] || (Object.values(written).find(Boolean) ?? "") : (written ?? "");

export const blankPlayset = (id: string): Playset => v.parse(playset, { id });

/** All the wordings of a text. */
export const wordingsOf = (written: Text): string[] =>
  (typeof written === "string" ? [written] : Object.values(written)).map((one) => one.trim());

/** As the group's own. Its `text` is the same whoever takes it up, since their language would hint at who that was. */
export const suggestedBy = (one: Pick<Playset, "limits"> | null): Limit[] =>
  (one?.limits ?? [])
    .map(({ kind, text }) => ({
      kind,
      text: textIn("", text).trim(),
      ...(typeof text === "object" && { translations: text }),
    }))
    .filter(({ text }) => text);
