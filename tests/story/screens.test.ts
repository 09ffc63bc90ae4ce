import { describe, expect, test } from "vitest";
import { COLLECTOR, PAWNED } from "../../src/engine/debt.ts";
import { BLANK_CHARACTER } from "../../src/story/evening.ts";
import { sheetView } from "../../src/views/character/sheet.ts";
import { DRAFTS } from "../../src/views/common/drafts.ts";
import { NOTHING_LOCAL, carriedOver } from "../../src/views/common/local.ts";
import { questionOf } from "../../src/views/common/prompts.ts";
import { storyOf } from "../../src/views/common/screen.ts";
import { bettingView } from "../../src/views/table/felt/betting.ts";
import { croupierPlace } from "../../src/views/table/frame/croupier-place.ts";
import { statusOf } from "../../src/views/table/frame/status.ts";
import { panelView } from "../../src/views/table/panels/panels.ts";
import { limitsView } from "../../src/views/table/safety/limits.ts";
import { epilogue } from "../../src/views/table/stage/epilogue.ts";
import { noteBarView } from "../../src/views/table/stage/note-bar.ts";
import { speakerView } from "../../src/views/table/stage/speaker.ts";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";
import { draw } from "../views/screens.ts";
import { seenBy } from "../views/together.ts";
import { about, betting, borrow, chat, dealt, pick, t } from "./support.ts";

const X_CARD = { type: "x-card" } as const;
const telling = () => pick(dealt(betting()), "QH 8D 8D");
const typing = (game: Rehearsal) => ({ [DRAFTS.text("note", about(game, 0), 0)]: "The mirror" });
const gameOver = () => borrow(betting().play({ type: "correct", seat: 0, chips: 4, debts: 5 }), 0, 6);

describe("the note field", () => {
  test("follows the floor, unless something typed in it is not saved yet", () => {
    const game = telling();
    const drafts = typing(game);
    const field = () => noteBarView(seenBy(game, 2, {}, drafts), false);
    game.play({ type: "spoken", seat: 0 });
    expect(field()).toMatchObject({ speech: game.telling(0).id, value: "The mirror" });
    game.note(0, "The mirror");
    expect(field()).toMatchObject({ speech: game.telling(1).id, value: "" });
  });

  test("keeps what was being typed when a new game begins, and saves it to its own game", () => {
    const game = telling();
    const [drafts, target] = [typing(game), about(game, 0)];
    const screen = seenBy(game.play({ type: "end" }).until("closing").play({ type: "restart" }), 2, {}, drafts);
    expect(draw(screen)).toContain("The mirror");
    expect(JSON.parse(noteBarView(screen, false)!.save.intent)).toEqual({ type: "saveNote", ...target });
  });

  test("lets go of the telling that was chosen for it at an X-card, so a replaced one's note does not return", () => {
    const game = telling().note(0, "The mirror");
    const chosen = { ...NOTHING_LOCAL, noteFor: about(game, 0) };
    const local = carriedOver(chosen, game.save.head, game.play(X_CARD).save.head);
    expect(draw(seenBy(game.play({ type: "drop", prompt: "QH" }), 2, local))).not.toContain("mirror");
  });
});

describe("the X-card", () => {
  test("offers every note for striking once the floor has moved, and asks first", () => {
    const game = telling().note(0, "The mirror").play({ type: "spoken", seat: 0 }).note(1, "The glass");
    const list = panelView(seenBy(game.play(X_CARD), 2, { panel: { name: "earlier", from: 0 } }));
    const { rows } = list?.body as { rows: { intent: string }[] };
    expect(rows.map(({ intent }) => panelView(seenBy(game, 2, JSON.parse(intent).set))?.body)).toMatchObject([
      { struck: { quotes: ["The glass"], folded: true } },
      { struck: { quotes: ["The mirror"] } },
      { struck: { quotes: [] } },
    ]);
  });

  test("hides a character's problem on its sheet", () => {
    const { save } = betting();
    const sheet = (stopped: boolean) =>
      sheetView(t, {
        form: { place: "sheet", owner: "", drafts: {}, canBrowse: false },
        ...{ title: "", character: BLANK_CHARACTER, face: "5H", editable: false, details: null, played: null },
        prompts: storyOf(save, stopped),
      });
    expect([sheet(false), sheet(true)]).toMatchObject([
      { drawn: { problem: t("Problem.5") } },
      { drawn: null, warns: false },
    ]);
  });

  test("replaces a Game over with the same words on the stage and in the chat", () => {
    const game = gameOver().play(X_CARD).play({ type: "drop", prompt: "scene6" });
    const said = chat(game.save).flatMap(({ dice, lines }) => (dice ? lines.map(({ text }) => text) : []));
    expect(said).toEqual([speakerView(seenBy(game, 1), false)?.question]);
  });
});

test("two questions of a kind that are ruled out are told apart, and read only by whoever asks", () => {
  const game = betting();
  const out = ["scene1", "setting2", "setting5"] as const;
  for (const question of [...out, "setting0123abcd" as const])
    game.play({ type: "ruleOutQuestion", question, out: true });
  const [, ...words] = out.map((key) => questionOf(t, game.story.listed(key)));
  const view = limitsView(seenBy(game.play(X_CARD), 1));
  const [scene, ...settings] = view.first.at(-1)!.buttons;
  expect(JSON.parse(scene.intent)).toEqual({ type: "ruleOutQuestion", question: "scene1", out: false });
  expect(new Set(settings.map(({ label }) => label)).size).toBe(2);
  expect(words.filter((text) => JSON.stringify(view).includes(text))).toEqual([]);
  expect(settings.map(({ intent }) => panelView(seenBy(game, 1, JSON.parse(intent).set))?.body)).toMatchObject(
    words.map((text) => ({ text: expect.stringContaining(text) })),
  );
});

test("the Croupier sees who has not had the floor before closing the round", () => {
  const game = telling().play({ type: "spoken", seat: 0 });
  const detail = () => croupierPlace(seenBy(game, 0))?.detail;
  expect(detail()).toBe(t("Dock.Unheard", { names: "Inès" }));
  game.play({ type: "spoken", seat: 1 });
  expect(detail()).toBeFalsy();
});

test("a seat that is offline is not counted as present", () => {
  const game = new Rehearsal(someUsers(3)).sit();
  const seen = () => [statusOf(seenBy(game, 0)).detail, JSON.parse(croupierPlace(seenBy(game, 0))!.intent).type];
  expect(seen()).toEqual([expect.stringContaining("3"), "advance"]);
  game.users[2].active = false;
  expect(seen()).toEqual([expect.stringContaining("2"), "local"]);
});

test("the dice that end the game are on everyone's stage", () => {
  expect(speakerView(seenBy(gameOver(), 2), false)?.dice).toEqual([6]);
});

test("an epilogue repeats neither a heading nor a topic that has no note", () => {
  const game = betting();
  for (const die of [PAWNED, COLLECTOR, COLLECTOR]) {
    borrow(game.play({ type: "correct", seat: 0, chips: 4, debts: 5 }), 0, die);
    if (die === PAWNED) game.note(0, "Her ring", "scene");
    game.play({ type: "scene", seat: 0 });
  }
  game.play({ type: "end" });
  expect(epilogue(seenBy(game, 1), game.telling(0, "epilogue")).baggage?.map(({ entries }) => entries)).toEqual([
    [{ topic: "", note: "Her ring" }],
    [{ topic: t("Debt.5.Title"), note: "" }],
  ]);
});

test("a question that two borrowers share is asked once", () => {
  const game = borrow(borrow(betting(), 0, 6), 1, 6);
  expect(bettingView(seenBy(game, 2)).loans.map(({ question }) => question !== "")).toEqual([true, false]);
});
