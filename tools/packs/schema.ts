import * as v from "valibot";
import manifest from "../../system.json" with { type: "json" };

// The part of Foundry's v13 schemas that the packs use. Objects are strict because Foundry drops an unknown field
// without a word, and the CLI compiles anything.

export const SYSTEM_ID = "rien-ne-va-plus";
/** Foundry may refuse a document that claims a newer core than the one running. */
export const STATS = { coreVersion: manifest.compatibility.minimum, systemId: SYSTEM_ID } as const;

const text = v.pipe(v.string(), v.regex(/\S/, "is blank"));
const integer = v.pipe(v.number(), v.integer());
const positive = v.pipe(integer, v.minValue(1));
const image = v.pipe(v.string(), v.regex(/\.(svg|webp|png|jpg)$/, "is not a picture"));
const side = v.strictObject({ name: text, text: v.string(), img: image });

const embedded = {
  _id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/, "is not 16 letters or digits")),
  _key: v.string(),
  _stats: v.strictObject({ coreVersion: v.literal(STATS.coreVersion), systemId: v.literal(SYSTEM_ID) }),
  name: text,
};
const primary = { ...embedded, sort: integer, ownership: v.strictObject({ default: v.literal(2) }) };

const page = v.strictObject({
  ...embedded,
  type: v.literal("text"),
  title: v.strictObject({ show: v.boolean(), level: v.literal(1) }),
  text: v.strictObject({ content: text, format: v.literal(1) }),
  sort: integer,
});

const result = v.strictObject({
  ...embedded,
  type: v.literal("text"),
  img: image,
  description: v.string(),
  weight: v.literal(1),
  range: v.strictTuple([positive, positive]),
  drawn: v.literal(false),
});

const card = v.strictObject({
  ...embedded,
  type: v.literal("base"),
  description: text,
  suit: text,
  value: positive,
  back: side,
  faces: v.strictTuple([side]),
  face: v.literal(0),
  drawn: v.literal(false),
  sort: integer,
});

export const SCHEMAS = {
  JournalEntry: v.strictObject({ ...primary, pages: v.pipe(v.array(page), v.nonEmpty()) }),
  RollTable: v.pipe(
    v.strictObject({
      ...primary,
      img: image,
      description: text,
      formula: text,
      replacement: v.literal(true),
      displayRoll: v.boolean(),
      results: v.array(result),
    }),
    v.check(
      ({ formula, results }) =>
        formula === `1d${results.length}` && results.every(({ range }, index) => range.every((n) => n === index + 1)),
      "needs exactly one result for each face of its die",
    ),
  ),
  Cards: v.strictObject({
    ...primary,
    type: v.literal("deck"),
    img: image,
    description: text,
    displayCount: v.boolean(),
    cards: v.pipe(v.array(card), v.nonEmpty()),
  }),
  Macro: v.strictObject({
    ...primary,
    type: v.literal("script"),
    scope: v.literal("global"),
    img: image,
    command: text,
  }),
};

export type PackType = keyof typeof SCHEMAS;
export type Journal = v.InferOutput<typeof SCHEMAS.JournalEntry>;
export type Table = v.InferOutput<typeof SCHEMAS.RollTable>;
export type Deck = v.InferOutput<typeof SCHEMAS.Cards>;
export type Macro = v.InferOutput<typeof SCHEMAS.Macro>;

export interface Pack {
  name: string;
  type: PackType;
  documents: (Journal | Table | Deck | Macro)[];
}
