// Format 2 said who plays a seat in three places: the head's `users` and `guests`, and each person's `user`.
import * as v from "valibot";
import { DamagedSave } from "../../damaged.ts";
import type { Entries, Migration } from "../migration.ts";

const person = v.looseObject({ user: v.optional(v.string(), ""), userName: v.string() });
type OldPerson = v.InferOutput<typeof person>;

const head = v.looseObject({
  number: v.number(),
  users: v.array(v.string()),
  guests: v.optional(v.array(v.number()), () => []),
  game: v.looseObject({
    seats: v.array(v.looseObject({ presence: v.optional(v.string()), stage: v.optional(v.string()) })),
  }),
});
type OldHead = v.InferOutput<typeof head>;

const NOBODY = { kind: "kept", user: "" };

const inPastGame = ({ user, ...rest }: OldPerson): object => ({
  ...rest,
  owner: user ? { kind: "account", user } : NOBODY,
});

/** A user could have several seats. Theirs is the one that they sit in, or else the last that played. */
function ownSeat({ users, guests, game }: OldHead, user: string): number | undefined {
  const own = [...users.keys()].filter((seat) => users[seat] === user && !guests.includes(seat));
  return (
    own.find((seat) => game.seats[seat]?.presence !== "left") ??
    own.findLast((seat) => !["making", "ready"].includes(game.seats[seat]?.stage ?? "")) ??
    own.at(-1)
  );
}

function atTable(old: OldHead, seat: number, { userName }: OldPerson): object {
  const user = old.users[seat] ?? "";
  // A guest always had a name, and an imported seat seldom.
  if (old.guests.includes(seat)) return { kind: userName ? "guest" : "kept", user };
  return ownSeat(old, user) === seat ? { kind: "account", user } : NOBODY;
}

function save(entries: Entries): Entries {
  const read = <T>(key: string, shape: v.GenericSchema<unknown, T>): T => {
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), shape), entries[key]);
    if (!result.success) throw new DamagedSave(key);
    return result.output;
  };
  const old = read("head", head);
  const next: Entries = { ...entries, head: JSON.stringify({ ...old, users: undefined, guests: undefined }) };
  for (const [key, text] of Object.entries(entries)) {
    const [, number, seat] = /^g(\d+)-p(\d+)$/.exec(key) ?? [];
    if (!text || !number) continue;
    const one = read(key, person);
    const present = Number(number) === old.number && { owner: atTable(old, Number(seat), one) };
    next[key] = JSON.stringify({ ...inPastGame(one), ...present });
  }
  return next;
}

/** An exported game names no user, so its seats are nobody's by default. */
export const seatOwners: Migration = {
  save,
  archive: (data) => ({ ...data, people: v.parse(v.object({ people: v.array(person) }), data).people.map(inPastGame) }),
};
