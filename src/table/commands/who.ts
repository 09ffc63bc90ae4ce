// Who may send a command.
import { type Save, seatsOf, userOf } from "../save/save.ts";
import { type Verdict, need } from "./refusals.ts";
import type { BroughtGame } from "../save/game-file.ts";

export interface TableUser {
  id: string;
  name: string;
  active: boolean;
  isGM: boolean;
  /** May write the table's document, and so be the authority. */
  canWrite: boolean;
}

/** Who asks, among whom. */
export interface Asker {
  user: string;
  users: readonly TableUser[];
  /** The game that they are importing. It is too large for a message, so only their own tab has it. */
  file?: BroughtGame;
}

export const isGM = ({ user, users }: Asker): boolean => users.some((other) => other.id === user && other.isGM);

export const isConnected = ({ users }: Asker, user: string | undefined): boolean =>
  users.some((other) => other.id === user && other.active);

export const anyone = (): Verdict => null;

export const seatedUser = (save: Save, { user }: Asker): Verdict => need(seatsOf(save, user).length > 0, "notSeated");

export const croupier = (save: Save, asker: Asker): Verdict =>
  seatedUser(save, asker) ?? need(seatsOf(save, asker.user).includes(save.head.croupier ?? -1), "notCroupier");

export const seatOwner = (save: Save, asker: Asker, { seat }: { seat: number }): Verdict =>
  seatedUser(save, asker) ?? need(seatsOf(save, asker.user).includes(seat), "notYourSeat");

/** The Croupier may play for anyone. */
export const seatOrCroupier = (save: Save, asker: Asker, command: { seat: number }): Verdict =>
  croupier(save, asker) && seatOwner(save, asker, command);

/** A GM and the Croupier look after every seat. */
export const seatsAnyone = (save: Save, asker: Asker): boolean => isGM(asker) || croupier(save, asker) === null;

/** They, or the screen that plays the seat, even once it is left. */
export const seatKeeper = (save: Save, asker: Asker, { seat }: { seat: number }): Verdict =>
  need(seat < save.story.people.length, "noSuchSeat") ??
  need(userOf(save, seat) === asker.user || seatsAnyone(save, asker), "notYourSeat");
