// Who each seat's character is, and who is the Croupier.
import * as v from "valibot";
import { at } from "../../../engine/cards.ts";
import { whole } from "../../../engine/schema.ts";
import { seatAt } from "../../../engine/state.ts";
import { BOUNDS, fits, isOwnPicture } from "../../../story/bounds.ts";
import type { Character, Person } from "../../../story/evening.ts";
import { KEYS } from "../../save/keys.ts";
import { seatsOf } from "../../save/save.ts";
import type { Change } from "../change.ts";
import { declare, thisGame } from "../declaration.ts";
import { type Verdict, need } from "../refusals.ts";
import { seatKeeper, seatedUser } from "../who.ts";
import { accountOf } from "../../../story/owner.ts";

const PICTURE = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

export const isPicturePath = (path: string): boolean =>
  path === "" || (path.length <= BOUNDS.portrait && PICTURE.test(path));

export const characterEdits = v.partial(
  v.strictObject({ name: v.string(), age: v.nullable(v.number()), look: v.string(), portrait: v.string() }),
);

export function characterRefusal({ name = "", age = null, look = "", portrait = "" }: Partial<Character>): Verdict {
  return (
    need(fits(name, BOUNDS.name), "nameTooLong") ??
    need(fits(look, BOUNDS.look), "lookTooLong") ??
    need(age === null || (Number.isInteger(age) && age >= BOUNDS.youngest && age <= BOUNDS.oldest), "badAge") ??
    need(isPicturePath(portrait) || isOwnPicture(portrait), "badPortrait")
  );
}

export function writePerson(change: Change, seat: number, person: Person, edits: Partial<Character> = {}): void {
  const { name = person.name, age = person.age, look = person.look, portrait = person.portrait } = edits;
  change.set(KEYS.person(change.head.number, seat), { ...person, name: name.trim(), age, look: look.trim(), portrait });
}

const seating = { moment: thisGame, undo: false, when: "always" } as const;

export const PEOPLE = {
  describe: declare({
    ...seating,
    shape: { seat: whole, character: characterEdits },
    who: seatKeeper,
    check: (_, { character }) => characterRefusal(character),
    run: (change, { seat, character }) => writePerson(change, seat, at(change.save.story.people, seat), character),
  }),
  /** The name of a player who has no account to take one from. */
  renameGuest: declare({
    ...seating,
    shape: { seat: whole, name: v.string() },
    who: seatKeeper,
    check: ({ story }, { seat, name }) =>
      need(!accountOf(story.people[seat]), "notYourSeat") ??
      need(name.trim() !== "", "emptyName") ??
      characterRefusal({ name }),
    run: (change, { seat, name }) =>
      writePerson(change, seat, { ...at(change.save.story.people, seat), userName: name.trim() }),
  }),
  croupier: declare({
    ...seating,
    shape: {},
    who: seatedUser,
    check(save, _, { user }) {
      const { head } = save;
      const mine = seatsOf(save, user);
      return (
        need(!mine.includes(head.croupier ?? -1), "noChange") ??
        need(
          mine.some((seat) => seatAt(head.game, seat).presence === "here"),
          "away",
        )
      );
    },
    run({ head, save }, _, { asker }) {
      head.croupier = seatsOf(save, asker.user).find((seat) => seatAt(head.game, seat).presence === "here") ?? null;
    },
  }),
};
