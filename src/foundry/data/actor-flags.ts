import { SYSTEM_ID } from "../ids.ts";

export interface ActorFlags {
  /** The Actor that these flags were written on. A copy takes them along, and they say nothing of it. */
  self?: string;
  /** The user that it was made for. */
  user?: string;
  /** The game that it has played in. */
  game?: string;
  /** The user who wrote its private details. */
  keeper?: string;
  /** The name that it was given for want of one. */
  placeholder?: string;
  /** The folder that the system put it in. */
  filed?: string;
}

/** The id of the Actor that this one is a copy of, until a GM's tab has made it a character of its own. */
export function copiedFrom(actor: Actor.Implementation): string | null {
  const flags = actor.flags[SYSTEM_ID];
  if (!flags) return null;
  const source = flags.self ?? actor._stats.duplicateSource?.split(".").at(-1);
  return source && source !== actor.id ? source : null;
}

export const flagsOf = (actor: Actor.Implementation): ActorFlags =>
  (copiedFrom(actor) ? undefined : actor.flags[SYSTEM_ID]) ?? {};

const BLANK = { user: "", game: "", keeper: "", placeholder: "", filed: "" };

/** The flags to write for these changes. An update merges, so what a copy took along is blanked. */
export const flagged = (actor: Actor.Stored, changes: ActorFlags): { [SYSTEM_ID]: ActorFlags } => ({
  [SYSTEM_ID]: { ...(copiedFrom(actor) ? BLANK : {}), ...changes, self: actor.id },
});
