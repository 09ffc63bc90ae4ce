// Who plays a seat.
import * as v from "valibot";

const user = v.pipe(v.string(), v.maxLength(64));

/** In every state, `user` is the account whose screen plays the seat. */
export const owner = v.variant("kind", [
  /** That user's own seat. Nobody has two. */
  v.object({ kind: v.literal("account"), user }),
  /** Someone in that user's room. `wantedBy` says that they are this guest, and waits for that screen to agree. */
  v.object({ kind: v.literal("guest"), user, wantedBy: v.optional(user) }),
  /** It waits for its player, as after an import, and whoever arrives may take it. */
  v.object({ kind: v.literal("kept"), user }),
]);
export type Owner = v.InferOutput<typeof owner>;

export const NOBODY: Owner = { kind: "kept", user: "" };

/** The user whose own seat it is, or else nothing. */
export const accountOf = (person: { owner: Owner } | undefined): string =>
  person?.owner.kind === "account" ? person.owner.user : "";
