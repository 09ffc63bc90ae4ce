import { hasEntered, seated, seatsWhere } from "../../engine/state.ts";
import { digest } from "../../story/digest.ts";
import type { Evening } from "../../story/evening.ts";
import { accountOf } from "../../story/owner.ts";
import { type Save, actorIdOf, eveningOf } from "../../table/save/save.ts";
import { NO_PORTRAIT } from "../../views/common/labels.ts";
import { type ActorFlags, copiedFrom, flagged, flagsOf } from "../data/actor-flags.ts";
import {
  type CharacterActor,
  accountAt,
  actorData,
  actorIdAt,
  asMirror,
  characters,
  chosenFor,
  isCharacter,
  isNameless,
  madeFor,
  ownedBy,
  seatOfActor,
} from "../data/characters.ts";
import { castFolder, isFree, topFolder } from "../data/folders.ts";
import { ACTOR_FOLDER_ID, SYSTEM_ID, castFolderId } from "../ids.ts";
import { stamped } from "../../table/save/format.ts";
import { flagsOn } from "../data/flags.ts";
import { oldGamesInJournal } from "../data/old-games.ts";

function newActor(
  _id: string,
  user: User.Stored | undefined,
  folder: string | null,
  flags: ActorFlags,
): Actor.CreateData {
  return {
    _id,
    name: user?.name ?? "",
    img: NO_PORTRAIT,
    type: "character",
    folder,
    ownership: ownedBy(user?.id),
    flags: { [SYSTEM_ID]: stamped({ ...flags, self: _id, user: user?.id ?? "", filed: folder ?? "" }) },
  };
}

async function create(actors: Actor.CreateData[]): Promise<void> {
  // Another GM's tab may have made one since.
  const still = actors.filter(({ _id }) => typeof _id === "string" && isFree(game.actors, _id));
  if (still.length > 0) await Actor.implementation.createDocuments(still, { keepId: true });
}

async function playedActor(evening: Evening, seat: number, _id: string, user?: User.Stored): Promise<Actor.CreateData> {
  const data = actorData(evening, seat, user);
  const flags = { game: data.system.suit && evening.gameId, placeholder: evening.people[seat]?.name ? "" : data.name };
  const folder = await (flags.game ? castFolder(evening) : topFolder("Actor"));
  return { ...newActor(_id, user, folder, flags), ...data };
}

/** The seats that have no Actor and should: one that was deleted, or a later game's once its card is drawn. */
export const seatsWithoutActor = (save: Save): number[] =>
  seated(save.head.game).filter(
    (seat) =>
      (save.story.people[seat]?.actor ?? save.head.game.seats[seat]?.character) &&
      accountAt(save, seat) &&
      isFree(game.actors, actorIdAt(save, seat)),
  );

export async function makeSeated(save: Save): Promise<void> {
  const actors: Actor.CreateData[] = [];
  for (const seat of seatsWithoutActor(save))
    actors.push(await playedActor(eveningOf(save), seat, actorIdAt(save, seat), accountAt(save, seat)));
  await create(actors);
}

export const pastGamesDue = (save: Save): boolean => game.settings.get(SYSTEM_ID, "sheetsMade") < save.head.number - 1;

/** For games played with no GM connected. Each game is looked at once, so a sheet that the host deletes stays deleted. */
export async function makePast(save: Save): Promise<void> {
  if (!pastGamesDue(save) || oldGamesInJournal(save).size > 0) return;
  const made = game.settings.get(SYSTEM_ID, "sheetsMade");
  for (const evening of save.past.kept.flatMap((one) => (one.header.number > made && one.game) || [])) {
    // Format 1 kept only the users' names. Since then, a seat with no user is a guest's, and gets no sheet.
    const byId = evening.people.some(accountOf);
    const users = evening.people.map((person) =>
      byId ? game.users.get(accountOf(person)) : game.users.getName(person.userName),
    );
    const actors: Actor.CreateData[] = [];
    for (const seat of seatsWhere(evening.game, hasEntered)) {
      const user = users[seat];
      if (!user || users.indexOf(user) !== seat || evening.people[seat]?.actor) continue;
      const _id = actorIdOf(evening.gameId, evening.people[seat], seat, user.id);
      if (isFree(game.actors, _id)) actors.push(await playedActor(evening, seat, _id, user));
    }
    await create(actors);
  }
  await game.settings.set(SYSTEM_ID, "sheetsMade", save.head.number - 1);
}

/** A user needs a character to sit down with, and only a GM can make one. */
export async function makeBlank(): Promise<void> {
  const unserved = game.users.contents.filter(
    (user) => isFree(game.actors, digest("character", user.id)) && madeFor(user).length === 0 && !chosenFor(user),
  );
  if (unserved.length === 0) return;
  const folder = await topFolder("Actor");
  await create(
    unserved.map((user) => newActor(digest("character", user.id), user, folder, { placeholder: user.name })),
  );
}

/** A copy is a new character, and a player's private details stay with the original. With that gone, it is a backup. */
function ownLife(copy: CharacterActor, source: string): Actor.UpdateData {
  const stored = flagsOn("Actor", copy) ?? {};
  const original = game.actors.get(source);
  if (!isCharacter(original)) return { flags: flagged(copy, stored) };
  const writer = [stored.keeper, stored.user].find(Boolean);
  const prepared = writer ? writer !== stored.user && game.users.get(writer)?.isGM : !original.hasPlayerOwner;
  // An earlier release let copies be, so the details in one may be its new player's own.
  const inherited = stored.self !== undefined || copy.system.notes === original.system.notes;
  return { flags: flagged(copy, {}), system: inherited && !prepared ? { notes: "" } : {} };
}

/** The folder for an Actor of the system's making, unless it is there already or the host has moved it. */
async function refiled(save: Save, actor: CharacterActor): Promise<string | null> {
  const { user, game: gameId, filed } = flagsOf(actor);
  const wanted = gameId ? castFolderId(gameId) : ACTOR_FOLDER_ID;
  if (!user || filed === wanted || (actor.folder?.id ?? "") !== (filed ?? "")) return null;
  if (!gameId) return topFolder("Actor");
  if (gameId === save.head.gameId) return castFolder(save.head);
  const played = save.past.records.get(gameId)?.header.card;
  if (played) return castFolder(played);
  return filed ? null : topFolder("Actor");
}

async function upkeepOf(save: Save, actor: CharacterActor): Promise<Actor.UpdateData | null> {
  const source = copiedFrom(actor);
  if (source) return ownLife(actor, source);
  if (!actor.flags[SYSTEM_ID] || !flagsOn("Actor", actor)) return null;
  const { self, user = "", game: gameId } = flagsOf(actor);
  const folder = await refiled(save, actor);
  const waiting = !gameId && isNameless(actor) && seatOfActor(save, actor) === null;
  const name = waiting ? game.users.get(user)?.name : undefined;
  if (self && !folder && (name ?? actor.name) === actor.name) return null;
  const flags = flagged(actor, { ...(folder && { filed: folder }), ...(name && { placeholder: name }) });
  return { ...(folder && { folder }), ...(name && { name }), flags };
}

/** Parts copies from their originals, files Actors, and lets a nameless one follow its user's name. */
export async function tidyActors(save: Save): Promise<void> {
  const updates: Actor.UpdateData[] = [];
  for (const actor of characters()) {
    const update = await upkeepOf(save, actor);
    if (update) updates.push({ ...update, _id: actor.id });
  }
  if (updates.length > 0) await Actor.implementation.updateDocuments(updates, asMirror());
}
