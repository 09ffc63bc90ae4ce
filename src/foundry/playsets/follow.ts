// What follows from a playset outside the table's window: its music, and a character's private details.
import type { Origin } from "../../story/evening.ts";
import type { Playset } from "../../story/playset.ts";
import { type Save, seatOf } from "../../table/save/save.ts";
import { storyOf } from "../../views/common/screen.ts";
import { readyMadeDetails } from "../../views/playset/casting.ts";
import { session } from "../connection.ts";
import { flagged, flagsOf } from "../data/actor-flags.ts";
import { actorAt, isCharacter, isKeeper } from "../data/characters.ts";
import { say } from "../language.ts";
import { oneAtATime } from "../../window/base/tasks.ts";

/** The playlist that this tab last started. */
let started = "";

/** On the tab of the GM who picked the playset, since starting a playlist is a write that everyone hears. */
export async function followMusic(playset: Playset | null): Promise<void> {
  const [before, name] = [started, playset?.playlist ?? ""];
  if (name === before) return;
  started = name;
  const [old, next] = [before, name].map((one) => game.playlists.getName(one));
  if (old?.isOwner && old.playing) await old.stopAll();
  if (next?.isOwner && !next.playing) await next.playAll();
}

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
