// Gathers the declarations in `declared/`. A command's type, schema, judgement, moment and effect all come from its own.
import * as v from "valibot";
import { refusalOf } from "../../engine/legal.ts";
import { type Fields, MOVES, MOVE_TYPES, type Move } from "../../engine/moves.ts";
import type { Entries } from "../save/format.ts";
import type { Save } from "../save/save.ts";
import { Change, type Means } from "./change.ts";
import type { Context, Declaration, Terms } from "./declaration.ts";
import { CROUPIER } from "./declared/croupier.ts";
import { KEEPING } from "./declared/keeping.ts";
import { MOVE_TERMS } from "./declared/moves.ts";
import { PEOPLE } from "./declared/people.ts";
import { PLAYSETS, giveBack } from "./declared/playsets.ts";
import { SAFETY } from "./declared/safety.ts";
import { SEATS } from "./declared/seats.ts";
import { TEXTS } from "./declared/texts.ts";
import { keepCroupier, play } from "./play.ts";
import { keepQuestions } from "./questions.ts";
import { type Verdict, need } from "./refusals.ts";
import { markShown, tellShown } from "./tellings.ts";
import type { Asker } from "./who.ts";

/** Holds even a command that was written without `declare` to all its parts. */
type Complete = Record<string, Record<Exclude<keyof Declaration<never>, "check">, unknown>>;

const DECLARED = { ...SEATS, ...PEOPLE, ...PLAYSETS, ...CROUPIER, ...SAFETY, ...KEEPING, ...TEXTS } satisfies Complete;
type Declared = typeof DECLARED;

type AnyCommand = Move | { [Type in keyof Declared]: { type: Type } & Fields<Declared[Type]["shape"]> }[keyof Declared];
export type Command<Type extends AnyCommand["type"] = AnyCommand["type"]> = Extract<AnyCommand, { type: Type }>;

interface Whole extends Terms<Command> {
  shape: v.ObjectEntries;
  check?: (save: Save, command: Command, asker: Asker) => Verdict;
  run: (change: Change, command: Command, context: Context) => void;
}

const ofMove = {
  check: ({ head }: Save, move: Move) => refusalOf(head.game, move),
  run(change: Change, move: Move, context: Context): void {
    play(change, move, context);
    if (move.type === "draw" || move.type === "choose") giveBack(change, move.seat);
  },
};

// Each declaration is only ever given a command of its own type, which the compiler cannot follow through a lookup.
const ALL = {
  ...Object.fromEntries(MOVE_TYPES.map((type) => [type, { ...MOVE_TERMS[type], ...ofMove, shape: MOVES[type] }])),
  ...DECLARED,
} as unknown as Record<Command["type"], Whole>;

// `Object.keys` forgets the type of the keys.
export const COMMAND_TYPES = Object.keys(ALL) as Command["type"][];

const shapes = v.variant(
  "type",
  COMMAND_TYPES.map((type) => v.strictObject({ ...ALL[type].shape, type: v.literal(type) })),
);

/** Shapes only. Lengths and amounts are for `judge`, which can say what is wrong with them. */
export const command = v.custom<Command>((given) => v.is(shapes, given));

export const fieldsOf = (type: Command["type"]): string[] => Object.keys(ALL[type].shape);

export const momentOf = (save: Save, asked: Command): string => ALL[asked.type].moment(save, asked);

/** The one function that says what a user may do now. The buttons, the API and the authority all ask it. */
export function judge(save: Save, asker: Asker, asked: Command): Verdict {
  const { who, when, check } = ALL[asked.type];
  const { stop } = save.head;
  return (
    who(save, asker, asked) ??
    need(when !== "playing" || stop === null, "stopped") ??
    need(when !== "x-card" || stop === "x-card", "notStopped") ??
    check?.(save, asked, asker) ??
    null
  );
}

/** The entries to write for a command that `judge` has allowed. `id` is null for a chore of the authority's own. */
export function carryOut(
  save: Save,
  request: { id: string | null; command: Command },
  asker: Asker,
  means: Means,
  dice: number[],
): Entries {
  const change = new Change(save);
  markShown(change);
  ALL[request.command.type].run(change, request.command, { asker, means, dice });
  tellShown(change);
  keepCroupier(change, asker);
  keepQuestions(change);
  return change.finish(request.id);
}
