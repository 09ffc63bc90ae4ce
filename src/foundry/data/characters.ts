import { FACES, type Face, type Rank, type Suit, at, rankOf, suitOf } from "../../engine/cards.ts";
import { hasEntered, seated, seatsWhere } from "../../engine/state.ts";
import type { Command } from "../../table/commands/commands.ts";
import { digest } from "../../story/digest.ts";
import { characterRefusal } from "../../table/commands/judge.ts";
import type { Character, Evening, Save } from "../../table/save/save.ts";
import { NO_PORTRAIT } from "../../views/common/labels.ts";
import { SYSTEM_ID } from "../ids.ts";

export type CharacterActor = Actor.Stored<"character">;

const FOUNDRY_PORTRAIT = "icons/svg/mystery-man.svg";

export const isCharacter = (actor: Actor.Implementation | undefined): actor is CharacterActor =>
  actor?.type === "character";

/** The Actor that a seat came with, or else the one that a GM will make for it. */
const actorId = (gameId: string, people: Evening["people"], seat: number, user = ""): string =>
  people[seat]?.actor ?? digest("character", gameId, seat, user);

export const actorIdAt = ({ head, story }: Save, seat: number): string =>
  actorId(head.gameId, story.people, seat, head.users[seat]);

/** The seat that this Actor played from in an earlier game, if it did. */
export const pastSeat = ({ gameId, game: { seats }, people }: Evening, actor: CharacterActor): number =>
  seats.findIndex(
    (one, seat) => hasEntered(one) && actorId(gameId, people, seat, actor.flags[SYSTEM_ID]?.user) === actor.id,
  );

export function actorAt(save: Save, seat: number): CharacterActor | undefined {
  const actor = game.actors.get(actorIdAt(save, seat));
  const user = game.users.get(save.head.users[seat] ?? "");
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
  const user = game.users.get(actor.flags[SYSTEM_ID]?.user ?? "");
  if (!game.user.isGM) return actor.isOwner;
  return user ? user.id === game.user.id : !actor.hasPlayerOwner;
}

export const faceOfActor = ({ system }: CharacterActor): Face | null =>
  FACES.find((face) => face === `${system.problem}${system.suit}`) ?? null;

export const cardData = (face: Face | null): { suit: Suit | ""; problem: Rank | "" } =>
  face ? { suit: suitOf(face), problem: rankOf(face) } : { suit: "", problem: "" };

export function characterOf(actor: CharacterActor): Character {
  const portrait = actor.img === NO_PORTRAIT || actor.img === FOUNDRY_PORTRAIT ? "" : (actor.img ?? "");
  const madeFor = game.users.get(actor.flags[SYSTEM_ID]?.user ?? "");
  return {
    name: actor.name === madeFor?.name ? "" : actor.name,
    age: actor.system.age,
    look: actor.system.look,
    portrait,
  };
}

/** What a seat's Actor should hold. Its secret details are the Actor's alone. */
export function actorData(
  { head, story }: Save,
  seat: number,
): { name: string; img: string; system: ReturnType<typeof cardData> & Pick<Character, "age" | "look"> } {
  const { name, userName, age, look, portrait } = at(story.people, seat);
  const face = head.game.seats[seat]?.character ?? null;
  return { name: name || userName, img: portrait || NO_PORTRAIT, system: { ...cardData(face), age, look } };
}

/** Sits down with this Actor, or with the user's own if it has never played. */
export function sitCommand(chosen?: CharacterActor): Command {
  const unplayed = (actor: CharacterActor): boolean =>
    actor.flags[SYSTEM_ID]?.user === game.user.id && !actor.flags[SYSTEM_ID].game;
  const actor = chosen ?? game.actors.contents.filter(isCharacter).find(unplayed);
  if (!actor) return { type: "sit", actor: null, card: null, character: {} };
  const character = characterOf(actor);
  // A portrait that the table cannot take, such as pasted image data, must not keep anyone from a seat.
  if (characterRefusal({ portrait: character.portrait })) character.portrait = "";
  return { type: "sit", actor: actor.id, card: faceOfActor(actor), character };
}
