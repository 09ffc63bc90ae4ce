import type { Save } from "../../table/save/save.ts";
import { actorAt, actorData, seatOfActor } from "../data/characters.ts";
import { SYSTEM_ID } from "../ids.ts";

/** The last difference that each Actor was updated for. If Foundry turned it down, asking again would not help. */
const tried = new Map<string, string>();

/** Copies each seat's character to its Actor. The authority may not own it, so its player does this, or else a GM. */
export async function mirrorActors(save: Save): Promise<void> {
  for (const [seat, userId] of save.head.users.entries()) {
    const writer = game.users.get(userId)?.active ? userId : game.users.activeGM?.id;
    const actor = writer === game.user.id ? actorAt(save, seat) : undefined;
    if (!actor || seatOfActor(save, actor) !== seat) continue;
    const wanted = actorData(save, seat);
    const played = wanted.system.suit ? save.head.gameId : actor.flags[SYSTEM_ID]?.game;
    const { suit, problem, age, look } = actor.system;
    const have = JSON.stringify([
      { name: actor.name, img: actor.img, system: { suit, problem, age, look } },
      actor.flags[SYSTEM_ID]?.game,
    ]);
    const want = JSON.stringify([wanted, played]);
    if (have === want) tried.delete(actor.id);
    if (have === want || tried.get(actor.id) === have + want) continue;
    tried.set(actor.id, have + want);
    await actor.update({ ...wanted, flags: { [SYSTEM_ID]: played ? { game: played } : {} } });
  }
}
