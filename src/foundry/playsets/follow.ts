// What follows from a playset outside the table's window: a character's private details.
import type { Origin } from "../../story/evening.ts";
import { type Save, seatOf } from "../../table/save/save.ts";
import { storyOf } from "../../views/common/screen.ts";
import { readyMadeDetails } from "../../views/character/seat-form.ts";
import { flagged, flagsOf } from "../data/actor-flags.ts";
import { actorAt, isCharacter, isKeeper, pastSeat } from "../data/characters.ts";
import { say } from "../language.ts";
import { oneAtATime } from "../../window/base/tasks.ts";
import { Session } from "../../table/sync/session.ts";

function detailsOf(save: Save, origin: Origin): string {
  if (origin.kind === "readyMade") return readyMadeDetails(say().lang, storyOf(save, false), origin);
  const past = game.actors.get(origin.actor ?? "");
  return isCharacter(past) && isKeeper(past) ? past.system.notes : "";
}

/**
 * Returns what to call when the table has changed. The private details of a character that came whole go on its player's
 * sheet as soon as there is one, and leave it if that character is given back. What the player wrote stays.
 */
export function followDetails(session: Session): () => void {
  /** If Foundry turned a write down, asking again would not help. */
  let tried = "";
  return oneAtATime(async () => {
    const { save } = session;
    const seat = save && seatOf(save, game.user.id);
    if (!save || seat === null) return;
    const [origin, actor] = [save.story.people[seat]?.origin, actorAt(save, seat)];
    if (!actor || !isKeeper(actor)) return;
    const from = origin ? `${origin.from}/${origin.place}` : "";
    const { origin: last = "", given = "", game: played } = flagsOf(actor);
    if (last === from || tried === actor.id + from) return;
    // An Actor that has played before keeps what it came with.
    if (!origin && (played !== save.head.gameId || save.past.all.some((one) => pastSeat(one, actor) !== undefined)))
      return;
    tried = actor.id + from;
    const details = origin ? detailsOf(save, origin) : "";
    const own = actor.system.notes.replace(given, "").trim();
    const notes = [own, !own.includes(details) && details].filter(Boolean).join("\n\n");
    await actor.update({
      system: { notes },
      flags: flagged(actor, { keeper: game.user.id, origin: from, given: details }),
    });
  });
}
