// What follows from a playset outside the table's window: a character's private details.
import type { Origin } from "../../story/evening.ts";
import { type Save, seatOf } from "../../table/save/save.ts";
import { storyOf } from "../../views/common/screen.ts";
import { readyMadeDetails } from "../../views/playset/casting.ts";
import { session } from "../connection.ts";
import { flagged, flagsOf } from "../data/actor-flags.ts";
import { actorAt, isCharacter, isKeeper } from "../data/characters.ts";
import { say } from "../language.ts";
import { oneAtATime } from "../../window/base/tasks.ts";

function detailsOf(save: Save, origin: Origin): string {
  if (origin.kind === "readyMade") return readyMadeDetails(say().lang, storyOf(save, false), origin);
  const past = game.actors.get(origin.actor ?? "");
  return isCharacter(past) && isKeeper(past) ? past.system.notes : "";
}

/** If Foundry turned a write down, asking again would not help. */
let tried = "";

/**
 * Writes the private details of a character that came whole on its player's sheet, as soon as there is one. They take
 * the place of the last such character's, and what the player wrote stays.
 */
export const giveDetails = oneAtATime(async () => {
  const save = session()?.save;
  const seat = save ? seatOf(save, game.user.id) : null;
  if (!save || seat === null) return;
  const [origin, actor] = [save.story.people[seat]?.origin, actorAt(save, seat)];
  if (!origin || !actor || !isKeeper(actor)) return;
  const from = `${origin.from}/${origin.place}`;
  const { origin: last, given = "" } = flagsOf(actor);
  if (last === from || tried === actor.id + from) return;
  tried = actor.id + from;
  const details = detailsOf(save, origin);
  const own = actor.system.notes.replace(given, "").trim();
  const notes = [own, !own.includes(details) && details].filter(Boolean).join("\n\n");
  await actor.update({
    system: { notes },
    flags: flagged(actor, { keeper: game.user.id, origin: from, given: details }),
  });
});
