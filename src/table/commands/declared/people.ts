// Who sits where, and as whom.
import * as v from "valibot";
import { at } from "../../../engine/cards.ts";
import { face, whole } from "../../../engine/schema.ts";
import { freeSeat, takeSeat } from "../../../engine/seating.ts";
import { hasEntered, seatAt } from "../../../engine/state.ts";
import { BOUNDS, fits } from "../../../story/bounds.ts";
import { BLANK_CHARACTER, type Character, type Person } from "../../../story/evening.ts";
import { KEYS } from "../../save/keys.ts";
import { id } from "../../save/save-schema.ts";
import { type Head, type Save, seatOf, seatsOf } from "../../save/save.ts";
import type { Change } from "../change.ts";
import { declare, inGame, thisGame } from "../declaration.ts";
import { type Verdict, need } from "../refusals.ts";
import { type Asker, anyone, croupier, isGM, seatedUser } from "../who.ts";

const PICTURE = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

const character = v.partial(
  v.strictObject({ name: v.string(), age: v.nullable(v.number()), look: v.string(), portrait: v.string() }),
);

export function characterRefusal({ name = "", age = null, look = "", portrait = "" }: Partial<Character>): Verdict {
  return (
    need(fits(name, BOUNDS.name), "nameTooLong") ??
    need(fits(look, BOUNDS.look), "lookTooLong") ??
    need(age === null || (Number.isInteger(age) && age >= BOUNDS.youngest && age <= BOUNDS.oldest), "badAge") ??
    need(portrait === "" || (portrait.length <= BOUNDS.portrait && PICTURE.test(portrait)), "badPortrait")
  );
}

export function writePerson(change: Change, seat: number, person: Person, edits: Partial<Character> = {}): void {
  const { name = person.name, age = person.age, look = person.look, portrait = person.portrait } = edits;
  change.set(KEYS.person(change.head.number, seat), { ...person, name: name.trim(), age, look: look.trim(), portrait });
}

/** The seat that a user holds for themselves, or else the last that they left. -1 if there is none. */
const ownSeat = (head: Head, user: string): number =>
  seatOf(head, user) ?? head.users.findLastIndex((other, seat) => other === user && !head.guests.includes(seat));

const hasRoom = ({ game }: Head): Verdict => need(freeSeat(game) !== null, "tableFull");
const nameOf = ({ users }: Asker, user: string): string => users.find((other) => other.id === user)?.name ?? "";

function giveSeat({ head }: Change, seat: number, user: string, asGuest: boolean): void {
  head.users[seat] = user;
  head.guests = [...head.guests.filter((other) => other !== seat), ...(asGuest ? [seat] : [])];
}

function keeper(save: Save, asker: Asker, { seat }: { seat: number }): Verdict {
  const allowed = save.head.users[seat] === asker.user || isGM(asker) || croupier(save, asker) === null;
  return need(seat < save.head.users.length, "noSuchSeat") ?? need(allowed, "notYourSeat");
}

const seating = { moment: thisGame, undo: false, when: "always" } as const;

export const PEOPLE = {
  sit: declare({
    ...seating,
    shape: { actor: v.nullable(id), card: v.nullable(face), character },
    who: anyone,
    check({ head }, { actor, character }, { user }) {
      const own = head.game.seats[ownSeat(head, user)];
      if (!own || own.presence === "left") return characterRefusal(character) ?? hasRoom(head);
      // Sitting down again with another Actor changes characters, until play has begun.
      return characterRefusal(character) ?? need(actor !== null, "noChange") ?? need(!hasEntered(own), "hasCharacter");
    },
    run(change, { actor, card, character }, { asker }) {
      const { head, save } = change;
      const own = ownSeat(head, asker.user);
      const before = head.game.seats[own];
      const bringsAnother =
        actor !== null && actor !== save.story.people[own]?.actor && Boolean(card ?? character.name);
      if (before && (hasEntered(before) || (before.presence === "left" && !bringsAnother))) {
        head.game = takeSeat(head.game, own);
        return;
      }
      const seat = before ? own : (freeSeat(head.game) ?? head.users.length);
      head.game = takeSeat(head.game, seat, card);
      giveSeat(change, seat, asker.user, false);
      writePerson(
        change,
        seat,
        { ...BLANK_CHARACTER, user: asker.user, userName: nameOf(asker, asker.user), actor },
        character,
      );
    },
  }),
  /** Seats someone who has no account, at the sender's screen. One who had left comes back under the same name. */
  seatGuest: declare({
    ...seating,
    shape: { name: v.string() },
    who: anyone,
    moment: (save, { name }) =>
      inGame(
        save,
        save.head.guests
          .filter((seat) => save.story.people[seat]?.userName === name.trim())
          .map((seat) => seatAt(save.head.game, seat).presence),
      ),
    check: ({ head }, { name }) => need(name.trim() !== "", "emptyName") ?? characterRefusal({ name }) ?? hasRoom(head),
    run(change, { name }, { asker }) {
      const { head, save } = change;
      const userName = name.trim();
      const own = head.guests.find(
        (seat) => seatAt(head.game, seat).presence === "left" && at(save.story.people, seat).userName === userName,
      );
      const seat = own ?? freeSeat(head.game) ?? head.users.length;
      head.game = takeSeat(head.game, seat, own === undefined ? null : undefined);
      giveSeat(change, seat, asker.user, true);
      if (own === undefined) writePerson(change, seat, { ...BLANK_CHARACTER, user: "", userName, actor: null });
    },
  }),
  /** Makes a guest's seat the own seat of a user who has none. */
  handOver: declare({
    ...seating,
    shape: { seat: whole, user: id },
    who: keeper,
    check: ({ head }, { seat, user }, { users }) =>
      need(head.guests.includes(seat) && seatAt(head.game, seat).presence !== "left", "noSuchSeat") ??
      need(
        users.some((other) => other.id === user),
        "noSuchUser",
      ) ??
      need(seatOf(head, user) === null, "hasCharacter"),
    run(change, { seat, user }, { asker }) {
      giveSeat(change, seat, user, false);
      writePerson(change, seat, { ...at(change.save.story.people, seat), user, userName: nameOf(asker, user) });
    },
  }),
  describe: declare({
    ...seating,
    shape: { seat: whole, character },
    who: keeper,
    check: (_, { character }) => characterRefusal(character),
    run: (change, { seat, character }) => writePerson(change, seat, at(change.save.story.people, seat), character),
  }),
  croupier: declare({
    ...seating,
    shape: {},
    who: seatedUser,
    check({ head }, _, { user }) {
      const mine = seatsOf(head, user);
      return (
        need(!mine.includes(head.croupier ?? -1), "noChange") ??
        need(
          mine.some((seat) => seatAt(head.game, seat).presence === "here"),
          "away",
        )
      );
    },
    run({ head }, _, { asker }) {
      head.croupier = seatsOf(head, asker.user).find((seat) => seatAt(head.game, seat).presence === "here") ?? null;
    },
  }),
};
