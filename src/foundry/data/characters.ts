import { FACES, type Face, type Rank, type Suit, at, rankOf, suitOf } from "../../engine/cards.ts";
import { hasEntered, seated, seatsWhere } from "../../engine/state.ts";
import type { Command } from "../../table/commands/commands.ts";
import { characterRefusal } from "../../table/commands/declared/people.ts";
import type { Character, Evening } from "../../story/evening.ts";
import { accountOf } from "../../story/owner.ts";
import { type Save, actorIdOf } from "../../table/save/save.ts";
import { NO_PORTRAIT } from "../../views/common/labels.ts";
import { SYSTEM_ID } from "../ids.ts";
import { copiedFrom, flagged, flagsOf } from "./actor-flags.ts";
import { portraitAt } from "../../views/common/portraits.ts";
import { flagsOn } from "./flags.ts";
import type { GameRecord } from "../../table/save/game-record.ts";
import { isOwnPicture } from "../../story/bounds.ts";

export type CharacterActor = Actor.Stored<"character">;

export const isCharacter = (actor: Actor.Implementation | undefined): actor is CharacterActor =>
  actor?.type === "character";

/** The options of the system's own write to an Actor, which Foundry hands to every tab's hook. It writes in them too. */
export const asMirror = (): object => ({ [SYSTEM_ID]: "mirror" });
export const isMirrored = (options: object): boolean => Reflect.get(options, SYSTEM_ID) === "mirror";

export const characters = (): CharacterActor[] => game.actors.contents.filter(isCharacter);

/** Everyone may see a character, and its player may change it. */
export function ownedBy(user: string | undefined): Record<string, CONST.DOCUMENT_OWNERSHIP_LEVELS> {
  const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return { default: OBSERVER, ...(user && { [user]: OWNER }) };
}

/** The user whose own character sits there. Others who share that user's screen have no account, and get no Actor. */
export function accountAt({ story }: Save, seat: number): User.Stored | undefined {
  return game.users.get(accountOf(story.people[seat]));
}

export const actorIdAt = ({ head, story }: Save, seat: number): string =>
  actorIdOf(head.gameId, story.people[seat], seat);

/** The seat that this Actor played from in an earlier game, if it did. */
export function pastSeat({ gameId, header }: GameRecord, actor: CharacterActor): number | undefined {
  const { user } = flagsOf(actor);
  return header.characters.find(({ person, seat }) => actorIdOf(gameId, person, seat, user) === actor.id)?.seat;
}

export function actorAt(save: Save, seat: number): CharacterActor | undefined {
  const actor = game.actors.get(actorIdAt(save, seat));
  const user = accountAt(save, seat);
  // A seat may name any Actor, but only speaks for one that its user owns.
  return isCharacter(actor) && user && actor.testUserPermission(user, "OWNER") ? actor : undefined;
}

/** Several people may own an Actor and sit down with it in turn. It follows one seat, and a taken one first. */
export function seatOfActor(save: Save | null | undefined, actor: CharacterActor): number | null {
  if (!save) return null;
  const { game: table } = save.head;
  return [...seated(table), ...seatsWhere(table, hasEntered)].find((seat) => actorAt(save, seat) === actor) ?? null;
}

/** A GM owns every Actor and may be playing too, so owning one is not enough to read its secrets. */
export function isKeeper(actor: CharacterActor): boolean {
  const { notes } = actor.system;
  if (copiedFrom(actor) && notes) return false;
  // In a compendium, the pack's ownership stands for the Actor's.
  if (actor.pack) return [flagsOf(actor).keeper, flagsOf(actor).user].find(Boolean) === game.user.id;
  if (!game.user.isGM) return actor.isOwner;
  if (!flagsOn("Actor", actor)) return false;
  const { user, keeper: writer } = flagsOf(actor);
  const keeper = [writer, user].find(Boolean);
  if (keeper === game.user.id) return user === keeper || !actor.hasPlayerOwner;
  // What a deleted user wrote stays hidden.
  return !actor.hasPlayerOwner && (!keeper || (!notes && !game.users.has(keeper)));
}

export const writeDetails = (actor: CharacterActor, notes: string): Promise<unknown> =>
  actor.update({ system: { notes }, flags: flagged(actor, { keeper: game.user.id }) });

export const faceOfActor = ({ system }: CharacterActor): Face | null =>
  FACES.find((face) => face === `${system.problem}${system.suit}`) ?? null;

export const cardData = (face: Face | null): { suit: Suit | ""; problem: Rank | "" } =>
  face ? { suit: suitOf(face), problem: rankOf(face) } : { suit: "", problem: "" };

/** Whether the Actor still bears its user's name, for want of one of its own. */
export function isNameless(actor: CharacterActor): boolean {
  const { user = "", placeholder } = flagsOf(actor);
  return actor.name === placeholder || actor.name === game.users.get(user)?.name;
}

export function characterOf(actor: CharacterActor): Character {
  const { age, look } = actor.system;
  return { name: isNameless(actor) ? "" : actor.name, age, look, portrait: portraitAt(actor.img) };
}

/** Foundry makes a file of a picture that is written into a document, and a player may not upload one. */
export const storedPortrait = (portrait: string): string =>
  portrait && !isOwnPicture(portrait) ? portrait : NO_PORTRAIT;

/** What a seat's Actor should hold. Its secret details are the Actor's alone. */
export function actorData(
  { people, game: table }: Pick<Evening, "people" | "game">,
  seat: number,
  user?: User.Stored,
): { name: string; img: string; system: ReturnType<typeof cardData> & Pick<Character, "age" | "look"> } {
  const { name, userName, age, look, portrait } = at(people, seat);
  const face = table.seats[seat]?.character ?? null;
  const system = { ...cardData(face), age, look };
  return { name: name || (user?.name ?? userName), img: storedPortrait(portrait), system };
}

export const madeFor = (user: User.Stored): CharacterActor[] =>
  characters().filter((actor) => flagsOf(actor).user === user.id && actor.testUserPermission(user, "OWNER"));

export const unplayedOf = (user: User.Stored): CharacterActor | undefined =>
  madeFor(user).find((actor) => !flagsOf(actor).game);

/** The character that the host or the user assigned, as opposed to one that the system did. */
export function chosenFor(user: User.Stored): CharacterActor | undefined {
  const actor = game.actors.get(user.character?.id ?? "");
  return isCharacter(actor) && actor.id !== flagsOn("User", user)?.assigned ? actor : undefined;
}

/** Sits down with this Actor, or the one that the host assigned, or the user's own if it has never played. */
export function sitCommand(chosen?: CharacterActor): Command<"sit"> {
  const actor = [chosen, chosenFor(game.user), unplayedOf(game.user)].find((one) => one?.isOwner);
  if (!actor) return { type: "sit", actor: null, card: null, character: {} };
  const character = characterOf(actor);
  // A portrait that the table cannot take, such as pasted image data, must not keep anyone from a seat.
  if (characterRefusal({ portrait: character.portrait })) character.portrait = "";
  return { type: "sit", actor: actor.id, card: faceOfActor(actor), character };
}
