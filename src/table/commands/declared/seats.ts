// Who plays each seat.
import * as v from "valibot";
import { at } from "../../../engine/cards.ts";
import { face, whole } from "../../../engine/schema.ts";
import { freeSeat, takeSeat } from "../../../engine/seating.ts";
import { hasEntered, seatAt } from "../../../engine/state.ts";
import { BLANK_CHARACTER, type Person, sameName } from "../../../story/evening.ts";
import { NOBODY, type Owner, accountOf } from "../../../story/owner.ts";
import { id } from "../../save/save-schema.ts";
import { type Save, type Seating, ownSeatOf, seatOf } from "../../save/save.ts";
import type { Change } from "../change.ts";
import { type Context, declare, inGame, thisGame } from "../declaration.ts";
import { play } from "../play.ts";
import { type Verdict, need } from "../refusals.ts";
import { type Asker, anyone, isConnected, seatKeeper, seatsAnyone } from "../who.ts";
import { characterEdits, characterRefusal, writePerson } from "./people.ts";

const hasRoom = ({ head }: Save): Verdict => need(freeSeat(head.game) !== null, "tableFull");
const hasLeft = ({ head }: Seating, seat: number): boolean => head.game.seats[seat]?.presence === "left";
const nameOf = ({ users }: Asker, user: string): string => users.find((other) => other.id === user)?.name ?? "";

/** An Actor is its user's. It does not go with the seat, and is there again if the seat comes back. */
function withOwner(person: Person, owner: Owner): Person {
  const [before, after] = [accountOf(person), accountOf({ owner })];
  if (before === after) return { ...person, owner };
  const formerly = before && person.actor ? { user: before, actor: person.actor } : person.formerly;
  return { ...person, owner, formerly, actor: person.formerly?.user === after ? person.formerly.actor : null };
}

/** Whether this user's own seat leaves the table when they get another. One that has played stays, for its real player. */
function makesRoom(save: Save, user: string): boolean {
  const own = seatOf(save, user);
  return own !== null && !hasEntered(seatAt(save.head.game, own));
}

/** A user has one seat of their own, so they give up any that they had. */
function release(change: Change, user: string, context: Context): void {
  const { save } = change;
  const seat = ownSeatOf(save, user);
  if (seat === null) return;
  const leaves = makesRoom(save, user);
  const owner: Owner = leaves || hasLeft(save, seat) ? NOBODY : { kind: "kept", user: context.asker.user };
  if (leaves) play(change, { type: "presence", seat, presence: "left" }, context);
  writePerson(change, seat, { ...withOwner(at(save.story.people, seat), owner), userName: "" });
}

/** The one place where a seat changes hands. One that was left comes back to the table as it was. */
function giveSeat(change: Change, seat: number, owner: Owner, context: Context): void {
  const { save, head } = change;
  const person = at(save.story.people, seat);
  const account = accountOf({ owner });
  if (account && account !== accountOf(person)) release(change, account, context);
  if (hasLeft(save, seat)) head.game = takeSeat(head.game, seat);
  writePerson(change, seat, {
    ...withOwner(person, owner),
    userName: account ? nameOf(context.asker, account) : person.userName,
  });
}

/** Whether anyone may take it: its player has left, it is kept for one, or it is a guest's whose screen is not there. */
export function isOpen(save: Seating, asker: Asker, seat: number): boolean {
  const { kind, user } = at(save.story.people, seat).owner;
  return hasLeft(save, seat) || kind === "kept" || (kind === "guest" && !isConnected(asker, user));
}

/** The seats of guests who go by this name. */
const guestsNamed = ({ story }: Save, name: string): number[] =>
  story.people.flatMap(({ owner, userName }, seat) => (owner.kind === "guest" && sameName(userName, name) ? seat : []));

const isPlaying = (save: Save, user: string): boolean => seatOf(save, user) !== null && !makesRoom(save, user);

const seating = { undo: false, when: "always" } as const;

export const SEATS = {
  /** Whoever has left comes back to their own character, unless they ask to begin `anew`. */
  sit: declare({
    ...seating,
    shape: { actor: v.nullable(id), card: v.nullable(face), character: characterEdits, anew: v.optional(v.boolean()) },
    who: anyone,
    moment: thisGame,
    check(save, { actor, character }, { user }) {
      if (seatOf(save, user) === null) return characterRefusal(character) ?? hasRoom(save);
      // Sitting down again with another Actor changes characters, until play has begun.
      return (
        characterRefusal(character) ?? need(actor !== null, "noChange") ?? need(!isPlaying(save, user), "hasCharacter")
      );
    },
    run(change, { actor, card, character, anew }, context) {
      const { head, save } = change;
      const { user } = context.asker;
      const owner = { kind: "account", user } as const;
      const own = ownSeatOf(save, user);
      const played = own !== null && hasEntered(seatAt(head.game, own));
      if (own !== null && !anew) {
        const bringsAnother = actor !== null && actor !== save.story.people[own]?.actor && (card ?? character.name);
        if (played || (hasLeft(save, own) && !bringsAnother)) {
          giveSeat(change, own, owner, context);
          return;
        }
      }
      if (played) release(change, user, context);
      const seat = (played ? null : own) ?? freeSeat(head.game) ?? head.game.seats.length;
      head.game = takeSeat(head.game, seat, card);
      // An Actor that has played this evening stays with that character.
      const fresh = played && actor === save.story.people[own]?.actor ? null : actor;
      const person = { ...BLANK_CHARACTER, owner, userName: nameOf(context.asker, user), actor: fresh };
      writePerson(change, seat, person, character);
    },
  }),
  /** Seats someone who has no account, at the sender's screen. One who had left comes back under the same name. */
  seatGuest: declare({
    ...seating,
    shape: { name: v.string() },
    who: anyone,
    moment: (save, { name }) => inGame(save, ...guestsNamed(save, name).map((seat) => hasLeft(save, seat))),
    check: (save, { name }) => need(name.trim() !== "", "emptyName") ?? characterRefusal({ name }) ?? hasRoom(save),
    run(change, { name }, context) {
      const { head, save } = change;
      const owner = { kind: "guest", user: context.asker.user } as const;
      const own = guestsNamed(save, name).find((seat) => hasLeft(save, seat));
      if (own !== undefined) {
        giveSeat(change, own, owner, context);
        return;
      }
      const seat = freeSeat(head.game) ?? head.game.seats.length;
      head.game = takeSeat(head.game, seat, null);
      writePerson(change, seat, { ...BLANK_CHARACTER, owner, userName: name.trim(), actor: null });
    },
  }),
  /**
   * Makes a seat a user's own, or that of a `guest` at their screen. A GM or the Croupier gives any seat to anyone,
   * a screen gives its own, and anyone takes one that is open.
   */
  handOver: declare({
    ...seating,
    shape: { seat: whole, user: id, guest: v.optional(v.boolean()) },
    who(save, asker, asked) {
      const refusal = seatKeeper(save, asker, asked);
      return refusal === "notYourSeat" && asked.user === asker.user && isOpen(save, asker, asked.seat) ? null : refusal;
    },
    moment: (save, { seat }) => inGame(save, save.story.people[seat]?.owner.user, save.story.people[seat]?.owner.kind),
    check(save, { seat, user, guest }, asker) {
      const { owner } = at(save.story.people, seat);
      const same = owner.user === user && owner.kind === (guest ? "guest" : "account");
      return (
        need(
          asker.users.some((other) => other.id === user),
          "noSuchUser",
        ) ??
        need(!same || hasLeft(save, seat), "noChange") ??
        need(Boolean(guest) || !isPlaying(save, user) || seatsAnyone(save, asker), "playsAnother") ??
        (hasLeft(save, seat) && (guest || !makesRoom(save, user)) ? hasRoom(save) : null)
      );
    },
    run: (change, { seat, user, guest }, context) =>
      giveSeat(change, seat, { kind: guest ? "guest" : "account", user }, context),
  }),
  /** Asks a guest's screen for that seat. The asker, or whoever could give it, turns the request off. */
  askSeat: declare({
    ...seating,
    shape: { seat: whole, on: v.boolean() },
    who(save, asker, asked) {
      const owner = save.story.people[asked.seat]?.owner;
      if (owner?.kind !== "guest") return owner ? "notYourSeat" : "noSuchSeat";
      return asked.on || owner.wantedBy === asker.user ? null : seatKeeper(save, asker, asked);
    },
    moment: thisGame,
    check(save, { seat, on }, { user }) {
      const { owner } = at(save.story.people, seat);
      const wantedBy = owner.kind === "guest" ? owner.wantedBy : undefined;
      return (
        need(wantedBy !== (on ? user : undefined), "noChange") ?? need(!on || !isPlaying(save, user), "hasCharacter")
      );
    },
    run(change, { seat, on }, { asker }) {
      for (const [place, person] of change.save.story.people.entries()) {
        const { owner } = person;
        // Someone is one guest at most, so a new request takes the place of their last.
        if (owner.kind === "guest" && (place === seat || (on && owner.wantedBy === asker.user)))
          writePerson(change, place, {
            ...person,
            owner: { ...owner, wantedBy: on && place === seat ? asker.user : undefined },
          });
      }
    },
  }),
};
