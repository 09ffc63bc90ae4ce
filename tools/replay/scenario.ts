import * as v from "valibot";
import { FACES } from "../../src/engine/cards.ts";
import { options } from "../../src/engine/schema.ts";
import { MAX_PLAYERS } from "../../src/engine/state.ts";

/** A line that cannot be played at all, unlike an illegal step, which is only refused. */
export class BadScenario extends Error {}

const STEP_NAMES = ["bet", "borrow", "deal", "hit", "stand", "double", "theme", "next"] as const;

const count = v.pipe(v.number(), v.safeInteger("must be a whole number"), v.minValue(0, "cannot be negative"));
const seatCount = `a game has 1 to ${MAX_PLAYERS} seats`;

const { decks, naturalBeats21, themesFrom } = options.entries;
const optionsSchema = v.strictObject(
  { decks, naturalBeats21, themesFrom },
  (issue) => `unknown option ${issue.received}; the options are decks, naturalBeats21 and themesFrom`,
);

const cardSchema = v.picklist(
  FACES,
  (issue) => `${issue.received} is not in any shoe; a card is a rank (A 2-10 J Q K), then a suit (S H C D)`,
);

// Only the name is checked here: whether the rest makes a legal move is a matter for the game.
const stepSchema = v.tupleWithRest(
  [v.picklist(STEP_NAMES, (issue) => `unknown step ${issue.received}; the steps are ${STEP_NAMES.join(", ")}`)],
  v.unknown(),
);

// Any other field, `expect` included, is dropped unread.
const scenarioSchema = v.object({
  options: v.nullish(optionsSchema, {}),
  seats: v.pipe(
    v.array(v.object({ chips: count, debts: count })),
    v.minLength(1, seatCount),
    v.maxLength(MAX_PLAYERS, seatCount),
  ),
  cards: v.nullish(v.array(cardSchema), []),
  dice: v.nullish(v.array(v.picklist([1, 2, 3, 4, 5, 6])), []),
  steps: v.array(stepSchema),
});

export type Scenario = v.InferOutput<typeof scenarioSchema>;
export type ScenarioStep = Scenario["steps"][number];

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new BadScenario(`not JSON (${error instanceof Error ? error.message : String(error)})`);
  }
}

export function parseScenario(text: string): Scenario {
  const result = v.safeParse(scenarioSchema, parseJson(text), { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new BadScenario(`${v.getDotPath(issue) ?? "scenario"}: ${issue.message}`);
}
