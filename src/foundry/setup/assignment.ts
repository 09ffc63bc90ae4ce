import { type Save, seatOf } from "../../table/save/save.ts";
import { type CharacterActor, actorAt, madeFor, unplayedOf } from "../data/characters.ts";
import { SYSTEM_ID } from "../ids.ts";
import { oneAtATime } from "../../window/base/tasks.ts";
import { stamped } from "../../table/save/format.ts";
import { flagsOn } from "../data/flags.ts";
import { Session } from "../../table/sync/session.ts";

/** The character to assign, if it is not already. Foundry asks a player who has none to choose one, at every load. */
function due(save: Save, user: User.Stored): CharacterActor | undefined {
  const assigned = game.actors.get(user.character?.id ?? "");
  if (assigned && assigned.id !== flagsOn("User", user)?.assigned) return undefined;
  const seat = seatOf(save, user.id);
  const playing = seat === null ? undefined : actorAt(save, seat);
  const keeps = user.isGM || assigned?.testUserPermission(user, "OWNER");
  const wanted = playing ?? (keeps ? undefined : (unplayedOf(user) ?? madeFor(user).at(-1)));
  return wanted === assigned ? undefined : wanted;
}

/** Once someone has assigned another character, the system's is forgotten: assigning that one again is their choice. */
function isOverruled(user: User.Stored): boolean {
  const assigned = flagsOn("User", user)?.assigned;
  return Boolean(user.character && assigned && user.character.id !== assigned);
}

/** Returns what to call on a change. Each user looks after their own, and a GM after everyone's, so that it is there before a player first joins. */
export function assignCharacters(session: Session): () => void {
  /** Assignments that Foundry turned down. An Assistant, for one, may not change every user. */
  const refused = new Set<string>();
  return oneAtATime(async () => {
    for (const user of game.user.isGM ? game.users.contents : [game.user]) {
      const save = session.live;
      const actor = save && flagsOn("User", user) && due(save, user);
      if (!save || !(actor ?? isOverruled(user)) || !user.canUserModify(game.user, "update")) continue;
      if (!actor) await user.update({ flags: { [SYSTEM_ID]: stamped({ assigned: "" }) } });
      if (!actor || refused.has(user.id + actor.id)) continue;
      refused.add(user.id + actor.id);
      await user.update(
        { character: actor.id, flags: { [SYSTEM_ID]: stamped({ assigned: actor.id }) } },
        { diff: false },
      );
      if (user.character?.id === actor.id) refused.delete(user.id + actor.id);
    }
  });
}
