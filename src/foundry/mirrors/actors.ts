import { type Save, eveningOf } from "../../table/save/save.ts";
import { flagged, flagsOf } from "../data/actor-flags.ts";
import { accountAt, actorAt, actorData, seatOfActor } from "../data/characters.ts";
import { portraitAt } from "../../views/common/portraits.ts";

/** The last difference that each Actor was updated for. If Foundry turned it down, asking again would not help. */
const tried = new Map<string, string>();

/**
 * Copies each seat's character to its Actor. The authority may not own it, so its player does this, or else a GM.
 * A user whose line has dropped can look connected for minutes, so with `overdue` a GM writes for anyone.
 * False if an Actor was left to someone else.
 */
export async function mirrorActors(save: Save, overdue: boolean): Promise<boolean> {
  let whole = true;
  for (const seat of save.story.people.keys()) {
    const [user, actor] = [accountAt(save, seat), actorAt(save, seat)];
    if (!user || !actor || seatOfActor(save, actor) !== seat) continue;
    const wanted = actorData(eveningOf(save), seat, user);
    const { game: played = "" } = flagsOf(actor);
    const flags = {
      game: wanted.system.suit ? save.head.gameId : played,
      placeholder: save.story.people[seat]?.name ? "" : wanted.name,
    };
    const { suit, problem, age, look } = actor.system;
    const have = JSON.stringify([actor.name, portraitAt(actor.img), { suit, problem, age, look }, played]);
    const want = JSON.stringify([wanted.name, portraitAt(wanted.img), wanted.system, flags.game]);
    if (have === want) tried.delete(actor.id);
    if (have === want || tried.get(actor.id) === have + want) continue;
    const writer = user.active ? user : game.users.activeGM;
    if (writer?.id === game.user.id || (overdue && game.user.isGM)) {
      tried.set(actor.id, have + want);
      await actor.update({ ...wanted, flags: flagged(actor, { ...flags, rev: save.head.rev }) });
    } else whole = false;
  }
  return whole;
}
