import { stamped } from "../../table/save/format.ts";
import { SYSTEM_ID } from "../ids.ts";
import { type Flags, flagsOn } from "./flags.ts";

export type ActorFlags = Flags<"Actor">;

function sourceOf(actor: Actor.Implementation, flags: ActorFlags | undefined): string | null {
  const source = flags && actor.flags[SYSTEM_ID] && (flags.self ?? actor._stats.duplicateSource?.split(".").at(-1));
  return source && source !== actor.id ? source : null;
}

/** The id of the Actor that this one is a copy of, until a GM's tab has made it a character of its own. */
export const copiedFrom = (actor: Actor.Implementation): string | null => sourceOf(actor, flagsOn("Actor", actor));

export function flagsOf(actor: Actor.Implementation): ActorFlags {
  const flags = flagsOn("Actor", actor);
  return flags && !sourceOf(actor, flags) ? flags : {};
}

const BLANK = { user: "", game: "", keeper: "", placeholder: "", filed: "", origin: "", given: "" };

/** The flags to write for these changes. An update merges, so what a copy took along is blanked. */
export function flagged(actor: Actor.Stored, changes: ActorFlags): { [SYSTEM_ID]: ActorFlags } {
  const flags = flagsOn("Actor", actor);
  const kept = sourceOf(actor, flags) ? BLANK : flags;
  return { [SYSTEM_ID]: kept ? stamped({ ...kept, ...changes, self: actor.id }) : {} };
}
