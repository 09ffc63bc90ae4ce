// Who may send a command.
import { type Save, seatsOf } from "../save/save.ts";
import { type Verdict, need } from "./refusals.ts";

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
}

export const isGM = ({ user, users }: Asker): boolean => users.some((other) => other.id === user && other.isGM);

export const isConnected = ({ users }: Asker, user: string | undefined): boolean =>
  users.some((other) => other.id === user && other.active);

export const anyone = (): Verdict => null;

export const seatedUser = ({ head }: Save, { user }: Asker): Verdict =>
  need(seatsOf(head, user).length > 0, "notSeated");

export const croupier = (save: Save, asker: Asker): Verdict =>
  seatedUser(save, asker) ?? need(seatsOf(save.head, asker.user).includes(save.head.croupier ?? -1), "notCroupier");

export const seatOwner = (save: Save, asker: Asker, { seat }: { seat: number }): Verdict =>
  seatedUser(save, asker) ?? need(seatsOf(save.head, asker.user).includes(seat), "notYourSeat");

/** The Croupier may play for anyone. */
export const seatOrCroupier = (save: Save, asker: Asker, command: { seat: number }): Verdict =>
  croupier(save, asker) && seatOwner(save, asker, command);
