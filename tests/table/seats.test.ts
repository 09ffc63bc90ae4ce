import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { evening } from "../../src/story/evening.ts";
import { type Command, judge } from "../../src/table/commands/commands.ts";
import { migrate, readStored } from "../../src/table/save/format.ts";
import { SaveReader } from "../../src/table/save/read-save.ts";
import { eveningOf, seatOf } from "../../src/table/save/save.ts";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";

const SIT = { type: "sit", actor: null, card: null, character: {} } as const;
const [ANN, BOB, CAT, DAN, GM] = [0, 1, 2, 3, 4];

/** Ann, the Croupier, and Bob have seats 0 and 1. Cat has seat 2, as a guest at Bob's screen. Dan and the GM watch. */
function betting() {
  const game = new Rehearsal(someUsers(5).map((user, place) => ({ ...user, isGM: place === GM })));
  game.play({ ...SIT, actor: "annsActor" }, ANN).play(SIT, BOB);
  game.play({ type: "seatGuest", name: "Cat" }, BOB).until("betting");
  const id = (place: number) => game.users[place].id;
  return Object.assign(game, {
    id,
    give: (seat: number, to: number, by: number) => game.play({ type: "handOver", seat, user: id(to) }, by),
    leave: (seat: number) => game.play({ type: "presence", seat, presence: "left" }),
    seatOf: (place: number) => seatOf(game.save, id(place)),
    refusal: (command: Command, by: number) => judge(game.save, { user: id(by), users: game.users }, command),
  });
}

describe("a seat's owner", () => {
  test("a guest who sat, got up and was handed her seat returns to her character", () => {
    const game = betting().play({ type: "borrow", seat: 2 }).play(SIT, CAT).leave(3).give(2, CAT, BOB);
    const before = game.game.seats[2];
    game.leave(2).play(SIT, CAT);
    expect([game.seatOf(CAT), game.game.seats[2]]).toEqual([2, before]);
  });

  test("a blank seat is given up for one's own, even at a full table", () => {
    const game = betting().leave(2).play(SIT, CAT);
    for (const name of "abcd") game.play({ type: "seatGuest", name }, BOB);
    expect(game.refusal({ type: "handOver", seat: 2, user: game.id(DAN) }, DAN)).toBe("tableFull");
    game.give(2, CAT, CAT);
    expect([game.seatOf(CAT), game.game.seats[3].presence]).toEqual([2, "left"]);
  });

  test.each([ANN, GM])("user %i can put right two seats that were given the wrong way round", (host) => {
    const game = betting().give(2, DAN, host).play({ type: "bet", seat: 1, amount: 2 });
    const { seats } = game.game;
    game.give(2, BOB, host);
    expect(game.story.people[1].owner).toEqual({ kind: "kept", user: game.id(host) });
    game.give(1, DAN, host);
    expect([game.seatOf(BOB), game.seatOf(DAN), game.game.seats]).toEqual([2, 1, seats]);
  });

  test("a player can neither take a seat in use nor push anyone out of theirs", () => {
    const game = betting();
    for (const seat of [1, 2])
      expect(game.refusal({ type: "handOver", seat, user: game.id(DAN) }, DAN)).toBe("notYourSeat");
    expect(game.refusal({ type: "handOver", seat: 2, user: game.id(ANN) }, BOB)).toBe("playsAnother");
  });

  test("a guest's seat is asked for, and its screen agrees or not", () => {
    const game = betting().play({ type: "askSeat", seat: 2, on: true }, CAT);
    expect(game.story.people[2].owner).toEqual({ kind: "guest", user: game.id(BOB), wantedBy: game.id(CAT) });
    expect(game.refusal({ type: "askSeat", seat: 2, on: false }, DAN)).toBe("notYourSeat");
    game.play({ type: "askSeat", seat: 2, on: false }, BOB);
    expect(game.story.people[2].owner).toEqual({ kind: "guest", user: game.id(BOB) });
    game.users[BOB].active = false;
    expect(game.give(2, CAT, CAT).seatOf(CAT)).toBe(2);
  });

  test("an Actor stays with its user, and is there again when the seat comes back", () => {
    const game = betting().give(0, DAN, GM);
    expect(game.story.people[0].actor).toBeNull();
    expect(game.give(0, ANN, GM).story.people[0].actor).toBe("annsActor");
  });

  test("a guest comes back whatever the capitals", () => {
    const game = betting().leave(2).play({ type: "seatGuest", name: " cat" }, BOB);
    expect(game.game.seats.map(({ presence }) => presence)).toEqual(["here", "here", "here"]);
  });

  test("whoever has left may begin anew, and their first character is anyone's to take", () => {
    const game = betting()
      .leave(1)
      .play({ ...SIT, anew: true }, BOB);
    expect([game.seatOf(BOB), game.give(1, DAN, DAN).seatOf(DAN)]).toEqual([3, 1]);
  });
});

describe("format 2", () => {
  const { entries } = JSON.parse(readFileSync("tests/fixtures/save-format-2.json", "utf8")).terms.format2;
  const head = JSON.parse(entries.head);
  const owners = (changes: object) =>
    new SaveReader()
      .read(migrate({ ...entries, head: JSON.stringify({ ...head, ...changes }) }, 2))
      .story.people.map(({ owner }) => `${owner.kind} ${owner.user}`);

  test("keeps each seat's account or screen", () => {
    expect(owners({ users: ["a", "b", "c", "a"] })).toEqual(["account a", "account b", "account c", "guest a"]);
  });

  test("gives a user who had left two seats the one that played", () => {
    const gone = { presence: "left", bet: 0 };
    const seats = head.game.seats.map((seat: object, index: number) => ({
      ...seat,
      ...[{}, {}, gone, { ...gone, stage: "making" }][index],
    }));
    const game = { ...head.game, seats };
    expect(owners({ users: ["a", "b", "c", "c"], guests: [], game }).slice(2)).toEqual(["account c", "kept "]);
  });

  test("knows who played in a past game", () => {
    const past = eveningOf(betting().save);
    const people = past.people.map((one, seat) => ({ ...one, owner: undefined, user: ["a", "b", ""][seat] }));
    expect(readStored("archive", JSON.stringify({ ...past, people, format: 2 }), evening)).toMatchObject({
      value: { people: [{ owner: { kind: "account", user: "a" } }, { owner: { user: "b" } }, { owner: { user: "" } }] },
    });
  });
});
