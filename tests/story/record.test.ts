import { describe, expect, test } from "vitest";
import { freeSeat } from "../../src/engine/seating.ts";
import { partOf } from "../../src/engine/talk.ts";
import { DRAFTS, deadDrafts } from "../../src/views/common/drafts.ts";
import { nameOf } from "../../src/views/common/labels.ts";
import { NOTHING_LOCAL, carriedOver } from "../../src/views/common/local.ts";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";
import { NO_TIE, betting, borrow, chat, chronicle, dealt, faces, nextRound, pick, refusalOf, t } from "./support.ts";

const SIT = { type: "sit", actor: null, card: null, character: {} } as const;

describe("what counts as told", () => {
  test("a card that the closing of a round counted can be said never to have been told", () => {
    const game = pick(dealt(betting()), "QH 8D QH").play({ type: "close" });
    pick(dealt(game), "QH QH QH");
    expect([0, 1, 2].map((seat) => game.telling(seat).correction)).toEqual([true, false, true]);
    expect(refusalOf(game, { type: "neverTold", seat: 1 })).toBe("notALie");
    const now = game.play({ type: "neverTold", seat: 2 }).telling(2);
    expect([now.correction, game.story.earlier(now)]).toEqual([false, undefined]);
    const { rounds, threads } = chronicle(nextRound(game));
    expect(rounds[0].entries.map(({ who, lie }) => [who, lie])).toEqual([
      ["Colette", true],
      ["Marcel", false],
    ]);
    expect(threads.at(-1)?.entries.map(({ who }) => who)).toEqual(["Colette"]);
  });

  test("a pass with a note is listed as not told, and its card brings back no lie", () => {
    const game = nextRound(pick(dealt(betting()), "QH").note(0, "The mirror").play({ type: "pass", seat: 0 }));
    const again = pick(dealt(game), "QH").telling(0);
    expect([again.correction, game.story.earlier(again)]).toEqual([false, undefined]);
    const entry = chronicle(nextRound(game)).rounds[0].entries.find(({ note }) => note);
    expect(entry).toMatchObject({ lie: false, about: expect.stringContaining(t("Story.NotTold")) });
  });

  test.each(["away", "left"] as const)(
    "someone who was %s at the epilogues can tell theirs, even after the last",
    (presence) => {
      const game = betting().play({ type: "presence", seat: 2, presence }).play({ type: "end" }).until("closing");
      game
        .play(presence === "left" ? SIT : { type: "presence", seat: 2, presence: "here" }, 2)
        .play({ type: "rejoin", seat: 2 }, 2);
      expect(game.story.onStage).toMatchObject({ seat: 2, kind: "epilogue" });
      expect(game.play({ type: "spoken", seat: 2 }, 2).game.phase.name).toBe("closing");
    },
  );
});

describe("the record", () => {
  test("gives a round the blind that its bets met, and posts the round before its shuffle", () => {
    const game = new Rehearsal(someUsers(7), 3).begin();
    game.until(({ phase, shoe }) => phase.name === "betting" && shoe.length < 15).until("narration");
    expect(game.game.blind).toBe(2);
    expect(chronicle(game).rounds.at(-1)?.hands?.[0]).toMatch(/^Blind 1/);
    const kinds = game.save.news
      .find(({ items }) => items.some(({ kind }) => kind === "shuffled"))
      ?.items.map(({ kind }) => kind);
    expect(kinds).toEqual(["dealt", "shuffled"]);
  });

  test("marks the message of an undone move, and no other", () => {
    const game = borrow(borrow(betting(), 0, 6), 1, 6)
      .play({ type: "undo" })
      .play({ type: "borrow", seat: 1 });
    expect(chat(game.save).map(({ undone }) => undone)).toEqual([undefined, t("Chat.Undone"), undefined, undefined]);
  });

  test("an undo really takes back a swap, and a skipped bet", () => {
    const game = borrow(betting(), 0, 1).play({ type: "swap", seat: 0, prompt: "scene" }).play({ type: "undo" });
    expect(game.story.onStage?.key).toBe("scene1");
    game.play({ type: "skip", seat: 1 });
    expect(game.game.seats[1].presence).toBe("away");
    expect(game.play({ type: "undo" }).game.seats[1].presence).toBe("here");
  });

  test("says when a correction withdraws a bet", () => {
    const game = betting().play({ type: "bet", seat: 0, amount: 3 });
    const said = (chips: number) =>
      JSON.stringify(chat(game.play({ type: "correct", seat: 0, chips, debts: 0 }).save).at(-1));
    expect(said(3)).not.toContain(t("Chat.Withdrawn"));
    expect(said(2)).toContain(t("Chat.Withdrawn"));
  });

  test("has no heading for a round that ended in its betting", () => {
    const game = nextRound(dealt(betting())).play({ type: "bet", seat: 0, amount: 1 }).play({ type: "end" });
    expect(chronicle(game).rounds.map(({ title }) => title)).toEqual(["Round 1"]);
  });

  test("names every fortune, and follows a correction", () => {
    const game = betting();
    for (const seat of [0, 2]) game.play({ type: "correct", seat, chips: 17, debts: 0 });
    dealt(game).until("epilogue");
    const after = (seat: number) => chronicle(game.play({ type: "correct", seat, chips: 9, debts: 0 })).ending;
    expect(chronicle(game).ending).toBe("Colette and Inès have each made a fortune.");
    expect([after(0), after(2)]).toEqual(["Inès has made a fortune.", t("Ending.called")]);
    expect(partOf(game.game, 0)?.question).toBe("onward");
  });

  test("tells namesakes apart, and isolates a name written from right to left", () => {
    const { story } = new Rehearsal(someUsers(4)).sit(["Alice", "alice", "ليلى", "Alice"]);
    expect([0, 1, 2, 3].map((seat) => nameOf(story, seat))).toEqual([
      "Alice\u00a0(1)",
      "alice\u00a0(2)",
      "\u2068ليلى\u2069",
      "Alice\u00a0(3)",
    ]);
  });
});

describe("a character", () => {
  test("is as it was for someone who leaves before the first deal and sits again, whoever sat meanwhile", () => {
    const game = new Rehearsal(someUsers(3))
      .play(SIT, 0)
      .play({ ...SIT, card: "5H", character: { name: "Odile", age: 61 } }, 1);
    const [person] = game.save.story.people.slice(1);
    game.play({ type: "presence", seat: 1, presence: "left" }, 1).play(SIT, 2).play(SIT, 1);
    expect([game.game.seats[1], game.save.story.people[1]]).toMatchObject([
      { character: "5H", presence: "here" },
      person,
    ]);
  });

  test("that a latecomer has prepared is kept for the new game", () => {
    const game = dealt(betting());
    game.users.push(someUsers(4)[3]);
    game
      .play({ ...SIT, card: "5H", character: { name: "Odile" } }, 3)
      .play({ type: "ready", seat: 3 })
      .play({ type: "restart" });
    expect(game.game.seats.map(({ character }) => character)).toEqual([null, null, null, "5H"]);
    expect(game.save.story.people.map(({ name }) => name)).toEqual(["", "", "", "Odile"]);
  });
});

describe("a seat", () => {
  test("is there for a newcomer however many have come and gone", () => {
    const game = betting(1);
    game.users.push(...someUsers(31).slice(1));
    for (let seat = 1; seat < 30; seat++)
      game
        .play({ ...SIT, card: "5H" }, seat)
        .play({ type: "ready", seat })
        .play({ type: "presence", seat, presence: "left" });
    expect([freeSeat(game.game), refusalOf(game, SIT, 30)]).toEqual([30, null]);
  });

  test("of someone offline can be freed by anyone at a full table, and at no other", () => {
    const game = betting(7);
    game.users.push(someUsers(8)[7]);
    for (const user of game.users.slice(1, 7)) user.active = false;
    const free = (seat: number) => ({ type: "presence", seat, presence: "left" }) as const;
    expect(refusalOf(game, free(0), 7)).toBe("notSeated");
    expect([refusalOf(game.play(free(3), 7), SIT, 7), refusalOf(game, free(4), 7)]).toEqual([null, "notSeated"]);
  });
});

describe("a screen's own choices", () => {
  test("playing for someone ends with their turn", () => {
    const game = betting().rig(faces(NO_TIE)).until("playing").play({ type: "stand", seat: 0 });
    const actingAfter = (type: "hit" | "stand") =>
      carriedOver({ ...NOTHING_LOCAL, acting: 1 }, game.save.head, game.play({ type, seat: 1 }).save.head).acting;
    expect([actingAfter("hit"), actingAfter("stand")]).toEqual([1, null]);
  });

  test("a correction that was abandoned is forgotten", () => {
    const { save } = betting();
    const key = DRAFTS.field(DRAFTS.seat(save.head.gameId, 1), "chips");
    const dead = (seat: number) =>
      deadDrafts({ [key]: "12" }, save, { ...NOTHING_LOCAL, panel: { name: "seat", seat } });
    expect([dead(1), dead(2), deadDrafts({ [key]: "12" }, save, NOTHING_LOCAL)]).toEqual([[], [key], [key]]);
  });
});
