import { readFileSync } from "node:fs";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import type { Face } from "../../src/engine/cards.ts";
import { type Evening, evening } from "../../src/story/evening.ts";
import { Story, type Telling } from "../../src/story/gate.ts";
import { type Playset, blankPlayset, playset } from "../../src/story/playset.ts";
import { readStored } from "../../src/table/save/format.ts";
import { questionOf } from "../../src/views/common/prompts.ts";
import { lively, nextMove } from "../../tools/common/player.ts";
import { Random } from "../../tools/common/random.ts";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";
import { betting, dealt, nextRound, pick, refusalOf, t } from "./support.ts";

const words = ({ prompt, tone }: Telling) => questionOf(t, prompt, tone);
const asked = (game: Rehearsal, seat: number) => words(game.telling(seat));
const standard = (face: Face, side: "Bright" | "Dark") =>
  ([1, 2, 3] as const).map((n) => t(`Theme.${face}.${side}${n}`));

/** Everyone wins, and the Bank offers QH and 8D. */
const ALL_WIN = "KS 10S QS JS KC 10C QH 8D";
const SEVEN_WIN = "KS 10S QS JS KC 10C QC JC KD 10D QD JD KH 10H QH 8D";

const hosted = (seats: number) => someUsers(seats).map((user, place) => ({ ...user, isGM: place === 0 }));
const under = (own: Playset, seats = 3) =>
  new Rehearsal(hosted(seats))
    .sit()
    .play({ type: "playset", playset: own })
    .play({ type: "options", options: { decks: 3 } })
    .until("betting");
const ownTheme = (theme: Partial<NonNullable<Playset["themes"]["QH"]>>) => ({
  ...blankPlayset("own"),
  themes: { QH: { label: "", bright: "", dark: "", ...theme } },
});

describe("in ten evenings of five players in one world", () => {
  const deauville = v.parse(playset, JSON.parse(readFileSync("assets/playsets/deauville.json", "utf8")));

  test.each([
    ["the standard game", null],
    ["Deauville", deauville],
  ])("nobody gets the last speaker's question, and none comes back before the unseen ones: %s", (_, own) => {
    const random = new Random(22);
    const habits = lively(random);
    const game = new Rehearsal(hosted(5), 22).sit();
    if (own) game.play({ type: "playset", playset: own });
    const seen = new Set<string>();
    const counts = { tellings: 0, turning: 0, again: 0 };
    for (let evening = 0; evening < 10; evening++) {
      let last = "";
      game.until("betting");
      for (let move = nextMove(game.game, habits); move; move = nextMove(game.game, habits)) {
        // People pick in any order, even while others speak.
        const waiting = game.game.phase.name === "narration" ? game.game.phase.talk.parts : [];
        const picking = waiting.filter(({ kind, face }) => kind === "theme" && !face);
        const telling = game.story.onStage;
        const speaks = telling && (move.type === "spoken" || (move.type === "pick" && random.chance(0.3)));
        if (!speaks) {
          game.play(move.type === "pick" ? { ...move, seat: random.pick(picking).seat } : move);
          if (move.type === "deal") last = "";
          continue;
        }
        const question = words(telling);
        expect(question).toMatch(/[?.]$/);
        // A confession must go back to its own question (ruling 16).
        if (!telling.correction && telling.kind !== "epilogue") expect(question, telling.id).not.toBe(last);
        const pool = telling.face ? standard(telling.face, telling.tone === "bright" ? "Bright" : "Dark") : [];
        if (!telling.correction && pool.includes(question) && seen.has(question)) {
          expect(pool.filter((other) => !seen.has(other))).toEqual([]);
          counts.again++;
        }
        counts.tellings++;
        if (telling.to !== null) counts.turning++;
        seen.add(question);
        last = question;
        game.play({ type: "spoken", seat: telling.seat });
      }
      game.play({ type: "restart" });
    }
    expect(counts.tellings).toBeGreaterThan(400);
    expect(counts.turning).toBeGreaterThan(40);
    expect(counts.again).toBeGreaterThan(0);
  });
});

describe("a shared theme", () => {
  test("gives seven speakers seven questions, some of which name the speaker before", () => {
    const game = pick(dealt(betting(7), SEVEN_WIN), "QH QH QH QH QH QH QH");
    const questions = [0, 1, 2, 3, 4, 5, 6].map((seat) => asked(game, seat));
    expect(new Set(questions).size).toBe(7);
    expect(questions[0]).toBe(t("Theme.QH.Bright1"));
    expect(questions[1]).toContain("Colette");
  });

  test("leaves a question with whoever has it when someone ahead of them joins in", () => {
    const game = dealt(betting(), ALL_WIN).play({ type: "pick", seat: 2, face: "QH" });
    const first = asked(game, 2);
    expect(asked(pick(game, "QH"), 2)).toBe(first);
    expect(asked(game, 0)).not.toBe(first);
  });

  test("never turns to someone who has passed, or whose telling was struck", () => {
    const game = pick(dealt(betting(), ALL_WIN), "QH QH");
    expect(asked(game, 1)).toContain("Colette");
    expect(standard("QH", "Bright")).toContain(asked(game.play({ type: "pass", seat: 0 }), 1));
    game.play({ type: "undo" }).note(0, "Too much").play({ type: "spoken", seat: 0 });
    expect(asked(game, 1)).toContain("Colette");
    game.play({ type: "strike", gameId: game.save.head.gameId, telling: game.telling(0).id });
    expect([game.telling(1).key === "QH", asked(game, 1).includes("Colette")]).toEqual([false, false]);
  });
});

describe("a playset's own question", () => {
  test("goes to the first speaker, whoever picked first, and those who follow answer it", () => {
    const game = dealt(under(ownTheme({ bright: "Own?" })), ALL_WIN).play({ type: "pick", seat: 2, face: "QH" });
    expect(asked(game, 2)).toBe("Own?");
    pick(game, "QH QH");
    expect([0, 1, 2].map((seat) => asked(game, seat))).toEqual([
      "Own?",
      t("Follow.Own.Bright.echo1", { name: "Colette" }),
      expect.stringContaining("Marcel"),
    ]);
  });

  test("stays with someone who has written on it", () => {
    const game = dealt(under(ownTheme({ label: "Mirrors", bright: "Own?" })), ALL_WIN);
    game.play({ type: "pick", seat: 1, face: "QH" }).note(1, "Mine");
    expect(asked(pick(game, "QH"), 1)).toBe("Own?");
  });

  test("gives way to none of the standard questions when its theme has another name", () => {
    const game = pick(dealt(under(ownTheme({ label: "Mirrors" })), ALL_WIN), "QH");
    const offered = [0, 1, 2, 3].map(() => [asked(game, 0), game.play({ type: "reask", seat: 0 })][0]);
    const [idea, ...open] = [t("Talk.Idea.bright"), t("Open.H.Bright.open1"), t("Open.H.Bright.open2")];
    expect(offered).toEqual([idea, ...open, idea]);
  });
});

describe("another question", () => {
  test("keeps the theme, begins another telling, and goes round to the first with its note", () => {
    const game = pick(dealt(betting(), ALL_WIN), "QH").note(0, "On the first");
    const offered = [1, 2, 3].map(() => {
      const { face, note } = game.play({ type: "reask", seat: 0 }).story.onStage!;
      return [face, words(game.story.onStage!), note];
    });
    const [one, two, three] = standard("QH", "Bright");
    expect(offered).toEqual([
      ["QH", two, ""],
      ["QH", three, ""],
      ["QH", one, "On the first"],
    ]);
  });

  test("is taken back by an undo, and comes out the same again", () => {
    const game = pick(dealt(betting(), ALL_WIN), "QH");
    const [first, second] = [asked(game, 0), asked(game.play({ type: "reask", seat: 0 }), 0)];
    expect(asked(game.play({ type: "undo" }), 0)).toBe(first);
    expect(asked(game.play({ type: "reask", seat: 0 }), 0)).toBe(second);
  });

  test("leaves a note with the question that it answered", () => {
    const game = pick(dealt(betting(), ALL_WIN), "QH").note(0, "On the first").play({ type: "reask", seat: 0 });
    const noted = nextRound(game).story.chronicle.all.find(({ note }) => note)!;
    expect(words(noted)).toBe(t("Theme.QH.Bright1"));
  });

  test("is refused before a pick", () => {
    expect(refusalOf(dealt(betting(), ALL_WIN), { type: "reask", seat: 0 })).toBe("nothingToSwap");
  });
});

describe("the group's memory", () => {
  test("outlasts a game, is written only as one ends, and forgets a round that was undone", () => {
    const game = pick(dealt(betting(), ALL_WIN), "QH 8D 8D").until("betting");
    expect(game.entries).not.toHaveProperty("met");
    while (game.story.now.some(({ face }) => face) || game.game.round > 1) game.play({ type: "undo" });
    expect(asked(pick(game, "QH 8D 8D"), 0)).toBe(t("Theme.QH.Bright1"));
    game.until("betting").play({ type: "restart" }).until("betting");
    expect(asked(pick(dealt(game, ALL_WIN), "QH"), 0)).toBe(t("Theme.QH.Bright2"));
  });
});

describe("a confession", () => {
  test("is asked the question of the lie, in the tone of that time, and can have no other", () => {
    const game = pick(dealt(betting(), ALL_WIN), "QH 8D 8D").play({ type: "reask", seat: 0 });
    const then = asked(game, 0);
    // This time seat 0 loses.
    pick(dealt(nextRound(game), "2S 3S QS JS KC 10C QH 8D"), "QH");
    expect(game.telling(0)).toMatchObject({ correction: true, tone: "dark" });
    expect(asked(game, 0)).toBe(then);
    expect(refusalOf(game, { type: "reask", seat: 0 })).toBe("nothingToSwap");
    expect(standard("QH", "Dark")).toContain(asked(game.play({ type: "neverTold", seat: 0 }), 0));
  });
});

test("a game of format 2 keeps the questions that it was asked", () => {
  const games: Evening[] = [];
  JSON.parse(readFileSync("tests/fixtures/world-format-2.json", "utf8"), (key, value) => {
    const read = key === "archive" && readStored("archive", value, evening);
    if (read && read.kind === "read" && !read.value.playset) games.push(read.value);
    return value;
  });
  const told = games
    .flatMap((past) => new Story(past, { ruledOut: past.game.ruledOut, stopped: false }).all)
    .filter(({ face, correction, status }) => face && !correction && status !== "setAside");
  expect(told.length).toBeGreaterThan(0);
  for (const one of told)
    expect(words(one)).toBe(t(`Former.${one.face!}.${one.tone === "bright" ? "Bright" : "Dark"}`));
});
