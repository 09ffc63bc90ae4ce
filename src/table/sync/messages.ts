import * as v from "valibot";
import { whole } from "../../engine/schema.ts";
import { command } from "../commands/commands.ts";
import type { Refusal } from "../commands/refusals.ts";
import { id } from "../save/save-schema.ts";

/** A command on its way. It never names its sender: the server does. */
export const request = v.strictObject({
  id,
  /** The revision on the sender's screen when it was first sent. */
  since: whole,
  /** The moment that it was meant for. */
  moment: v.string(),
  command,
});
export type Request = v.InferOutput<typeof request>;

/** Addressed to one term, so that a copy which reaches a later authority cannot undo an earlier one's refusal. */
export const ask = v.strictObject({ ask: id, ...request.entries });
export const askHeader = v.object({ ask: id, id });

/** The authority's word after each save, refusal or repeat. Its revision lets a screen see that it missed an update. */
export const answer = v.strictObject({
  answer: id,
  rev: whole,
  id: v.nullable(id),
  // A reason that this version does not know is still a refusal, and is only ever used as a language key.
  refusal: v.nullable(v.custom<Refusal>((value) => typeof value === "string" && /^[A-Za-z]{1,40}$/.test(value))),
});
export type Answer = v.InferOutput<typeof answer>;

/** The revision that a tab held when someone's claim reached it. */
export const witness = v.strictObject({ witness: id, rev: whole });

/** How far a tab's copy of the table has got. Each claim is one stage, and the filling of its term the next. */
export const position = v.strictObject({ stage: whole, rev: whole });
export type Position = v.InferOutput<typeof position>;

export type Message = ({ ask: string } & Request) | Answer | v.InferOutput<typeof witness> | Position;
