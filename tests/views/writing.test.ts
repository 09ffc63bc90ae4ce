import { describe, expect, it } from "vitest";
import en from "../../lang/en.json" with { type: "json" };
import type { Face } from "../../src/engine/cards.ts";
import { DRAFTS } from "../../src/views/common/drafts.ts";
import type { Pen } from "../../src/views/common/local.ts";
import { isMyMove } from "../../src/views/common/my-move.ts";
import { noteBarView } from "../../src/views/table/stage/note-bar.ts";
import { deskView } from "../../src/views/writing/desk.ts";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";
import { draw } from "./screens.ts";
import { textNodes } from "./support.ts";
import { seenBy } from "./together.ts";

/** All three win against a king and a seven. */
const CARDS: Face[] = ["10S", "9S", "10H", "9H", "10D", "9D", "KC", "7C"];
const TEXT = "I sold the <b>piano</b>.\n\nNobody noticed.";

const narration = () => new Rehearsal(someUsers(3)).begin({ decks: 2 }).rig(CARDS).until("narration");
const picked = (...seats: number[]) =>
  seats.reduce((game, seat) => game.play({ type: "pick", seat, face: "KC" }), narration());
const about = (game: Rehearsal, seat: number) => ({ gameId: game.save.head.gameId, telling: game.telling(seat).id });
const write = (game: Rehearsal, seat: number, text = TEXT) =>
  game.play({ type: "write", ...about(game, seat), text }, seat);
const shown = (...screen: Parameters<typeof seenBy>) => textNodes(draw(seenBy(...screen))).join("|");

function drafting(game: Rehearsal, seat: number) {
  const pen: Pen = { kind: "write", seat, ...about(game, seat) };
  return [{ pen }, { [DRAFTS.text("write", pen, 0)]: TEXT }] as const;
}

describe("a written telling", () => {
  it("shows as text, and stays to be read and answered while the next speaker chooses, then thinks", () => {
    const game = write(picked(0), 0).play({ type: "spoken", seat: 0 });
    const { telling } = about(game, 0);
    expect(shown(game, 2)).toMatch(/\|I sold the <b>piano<\/b>\.\|.*\|Nobody noticed\.\|/s);
    expect(draw(seenBy(game, 2))).toContain('id="rnvp-answer"');
    expect(shown(game, 2, { read: telling })).not.toContain("piano");
    game.play({ type: "pick", seat: 1, face: "7C" });
    game.play({ type: "answer", ...about(game, 0), seat: 2, text: "I noticed." }, 2);
    expect(draw(seenBy(game, 1))).toMatch(
      new RegExp(`id="rnvp-earlier-${telling}" open.*I noticed.*rnvp-answer-${telling}`, "s"),
    );
  });

  it("stays when it was the last introduction, until its reader borrows", () => {
    const game = new Rehearsal(someUsers(3))
      .sit()
      .until(({ phase }) => phase.name === "intro" && phase.talk.floor === 2);
    write(game, 2).until("betting").play({ type: "borrow", seat: 0 });
    expect(shown(game, 0)).not.toContain("piano");
    expect(shown(game, 1)).toContain("piano");
    expect(game.story.onStage?.kind).toBe("loan");
  });

  it.for(["scene", "setting"] as const)("reaches the stage and the chronicle from a %s", (kind) => {
    const game = new Rehearsal(someUsers(3)).begin({ decks: 2 });
    if (kind === "scene") game.rig([], [1, 1]).play({ type: "borrow", seat: 0 });
    else game.rig(["10S", "7S", "10H", "7H", "10D", "7D", "KC", "7C"]).until("narration");
    const told = game.story.onStage!;
    const { gameId } = game.save.head;
    expect(told.kind).toBe(kind);
    game.play({ type: "write", gameId, telling: told.id, text: TEXT }, told.seat);
    expect(shown(game, 2)).toContain("Nobody noticed.");
    game.until(({ round }) => round === 2);
    expect(shown(game, 2, { panel: { name: "chronicle", gameId } })).toContain("Nobody noticed.");
  });

  it("needs nobody to note it", () => {
    const game = picked(0, 1).play({ type: "spoken", seat: 0 });
    expect(noteBarView(seenBy(game, 0), false)?.invited).toBe(true);
    expect(noteBarView(seenBy(write(game, 1), 0), false)?.invited).toBe(false);
  });

  it("is kept from the others until its turn", () => {
    const game = write(picked(0, 1), 1);
    expect(shown(game, 0)).not.toContain("piano");
    expect(shown(game.play({ type: "spoken", seat: 0 }), 0)).toContain("piano");
  });

  it("can be prepared: whoever waits reads their own question, until the X-card", () => {
    const game = picked(0).play({ type: "pick", seat: 1, face: "7C" });
    const question = en.RNVP.Theme["7C"].Bright1;
    expect([0, 1, 2].map((place) => shown(game, place).includes(question))).toEqual([false, true, false]);
    expect(shown(game, 1, ...drafting(game, 1)).split(question)).toHaveLength(2);
    expect(shown(write(game, 1), 1)).toContain("Edit what I’ve prepared");
    expect(shown(game.play({ type: "x-card" }), 1)).not.toContain(question);
    expect(shown(game.play({ type: "drop", prompt: "7C" }), 1)).not.toContain(question);
  });

  it.for(["pass", "swap", "x-card"] as const)(
    "never shows if it was prepared, and a %s came before its turn",
    (what) => {
      const game = write(picked(0).play({ type: "pick", seat: 1, face: "7C" }), 1);
      if (what === "x-card") game.play({ type: what }).play({ type: "drop", prompt: "7C" });
      else game.play(what === "pass" ? { type: what, seat: 1 } : { type: what, seat: 1, prompt: "part" });
      const chronicle = () => JSON.stringify(game.story.chronicle.all);
      expect(chronicle()).not.toContain("piano");
      game.until("betting");
      expect(chronicle()).not.toContain("piano");
    },
  );

  it("reaches the chronicle if it was prepared, once it is told", () => {
    expect(JSON.stringify(write(picked(0, 1), 1).until("betting").story.chronicle.all)).toContain("piano");
  });

  it("comes back whole with the lie", () => {
    const game = write(picked(0), 0).until("betting");
    game.rig(["10C", "9C", "QH", "JH", "QD", "JD", "KC", "7H"]).until("narration");
    game.play({ type: "pick", seat: 0, face: "KC" }).play({ type: "floor", seat: 0 });
    expect(shown(game, 2)).toMatch(/piano.*Nobody noticed.*That was a lie/s);
  });

  it("adds one control for a listener while nobody writes", () => {
    const game = picked(0, 1, 2);
    const pens = (place: number) => draw(seenBy(game, place)).match(/&quot;pen&quot;/g)?.length;
    expect([0, 1, 2].map(pens)).toEqual([1, 1, 1]);
  });
});

describe("a draft", () => {
  it("follows a swap as an offer, and is back in its field after an undo", () => {
    const game = picked(0);
    const state = drafting(game, 0);
    game.play({ type: "swap", seat: 0, prompt: "part" });
    const swapped = deskView(seenBy(game, 0, ...state));
    expect([swapped?.value, swapped?.buttons.map(({ id }) => id)]).toEqual(["", ["rnvp-close-desk", "rnvp-take-up"]]);
    expect(deskView(seenBy(game.play({ type: "undo" }), 0, ...state))?.value).toBe(TEXT);
  });

  it("is hidden by the X-card, and never offered once its prompt is replaced", () => {
    const game = picked(0);
    const state = drafting(game, 0);
    expect(draw(seenBy(game, 0, ...state))).toContain("piano");
    expect(draw(seenBy(game.play({ type: "x-card" }), 0, ...state))).not.toContain("piano");
    const after = draw(seenBy(game.play({ type: "drop", prompt: "KC" }), 0, ...state));
    expect(after).toContain("rnvp-desk");
    expect(after).not.toMatch(/piano|take-up/);
  });

  it("is announced by its button once its page is closed", () => {
    const game = picked(0);
    const [, drafts] = drafting(game, 0);
    expect(shown(game, 0, {}, drafts)).toContain("Bring back my draft");
  });

  it("dies with a strike", () => {
    const game = write(picked(0), 0, "First words");
    const state = drafting(game, 0);
    expect(draw(seenBy(game.play({ type: "strike", ...about(game, 0) }), 0, ...state))).not.toMatch(
      /piano|take-up|First/,
    );
  });

  it("is offered in the next game", () => {
    const game = picked(0);
    const [, drafts] = drafting(game, 0);
    game.play({ type: "restart" }).until("intro");
    expect(draw(seenBy(game, 0, drafting(game, 0)[0], drafts))).toContain("rnvp-take-up");
  });
});

it("it is the move of whoever is awaited, or else of the Croupier, and nobody's during a stop", () => {
  const game = new Rehearsal(someUsers(3)).begin();
  const movers = () => game.users.map(({ id }) => isMyMove(game.save, id));
  for (const seat of [0, 1]) game.play({ type: "bet", seat, amount: 1 });
  expect(movers()).toEqual([false, false, true]);
  game.play({ type: "bet", seat: 2, amount: 1 });
  expect(movers()).toEqual([true, false, false]);
  game.play({ type: "break" });
  expect(movers()).toEqual([false, false, false]);
});

it("an open answer has no link beside it to write one's own telling ahead", () => {
  const game = write(picked(0, 1), 0);
  const pen: Pen = { kind: "answer", seat: 1, ...about(game, 0) };
  expect(draw(seenBy(game, 1))).toContain("Write mine");
  expect(draw(seenBy(game, 1, { pen }))).not.toContain("Write mine");
});
