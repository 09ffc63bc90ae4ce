import { describe, expect, it } from "vitest";
import { BOUNDS } from "../../src/story/bounds.ts";
import { cardOf } from "../../src/story/game-card.ts";
import { playsetFile } from "../../src/table/save/playset-file.ts";
import { eveningOf } from "../../src/table/save/save.ts";
import { chronicleOf } from "../../src/views/chronicle/chronicle.ts";
import { publishedChronicle } from "../../src/views/chronicle/published.ts";
import { sayIn } from "../views/support.ts";
import { EVERYTHING, deauville, exported, newWorld, opened } from "./support.ts";

const t = await sayIn("en");

function atDeauville() {
  const playset = deauville();
  const game = newWorld("home").play({ type: "playset", playset }).sit().until("cast");
  const character = { name: "Irène", age: 40, look: "", portrait: "" };
  const origin = { kind: "readyMade", from: playset.id, place: 0 } as const;
  game.play({ type: "takeCharacter", seat: 0, face: playset.characters[0]!.card, character, origin }, 0);
  return game.until(({ round }) => round === 2);
}

describe("a ready-made character's secret", () => {
  const secrets = deauville().characters.flatMap(({ details }) => Object.values(details));
  const secretsIn = (text: string) => secrets.filter((secret) => text.includes(JSON.stringify(secret).slice(1, -1)));

  it("is in its playset's own file", () => {
    expect(secretsIn(playsetFile(deauville())).length).toBeGreaterThan(10);
  });

  it("is in no exported game, chronicle or chat message", () => {
    const game = atDeauville();
    expect(secretsIn(exported(game, EVERYTHING))).toEqual([]);
    expect(
      secretsIn(JSON.stringify([publishedChronicle(t, game.story, EVERYTHING), game.snapshot().messages])),
    ).toEqual([]);
  });

  it("is not needed to play on after an import", () => {
    const away = newWorld("away", 7).importGame(opened(exported(atDeauville())));
    expect(away.until("closing").story.playset?.title).toEqual(deauville().title);
  });
});

describe("an exported game", () => {
  it("can be imported when every text is as long as it may be", () => {
    const game = newWorld("home", 3, 7).begin({ decks: 3 });
    const file = JSON.parse(exported(game.until(({ round }) => round === 9)));
    const answers = Array.from({ length: BOUNDS.answers }, () => ({ seat: 0, text: "語".repeat(BOUNDS.answer) }));
    for (const { id } of game.story.all) {
      file.notes[id] = "🎲".repeat(BOUNDS.note);
      file.writings[id] = { text: "語".repeat(BOUNDS.writing), answers };
      file.writings[id.replace(/^\d+/, (round) => String(Number(round) + 1))] = file.writings[id];
      file.writings[id.replace(/^\d+/, (round) => String(Number(round) + 2))] = file.writings[id];
    }
    const text = JSON.stringify(file);
    expect(new Blob([text]).size).toBeGreaterThan(11_000_000);
    expect(Object.keys(opened(text).writings)).toEqual(Object.keys(file.writings));
  });

  it("can be imported whatever its accounts are called", () => {
    const game = newWorld("home");
    game.users[1]!.name = "n".repeat(5000);
    expect(opened(exported(game.begin(), EVERYTHING)).people[1]?.userName).toMatch(/^n+$/);
  });
});

describe("the rounds of a game", () => {
  const second = () =>
    newWorld("home")
      .begin()
      .until(({ round }) => round === 2);
  const gameOver = () =>
    second().play({ type: "correct", seat: 0, chips: 0, debts: 6 }).rig([], [3, 6]).play({ type: "borrow", seat: 0 });

  it.each([
    [0, "was called off before any deal", () => newWorld("home").begin().play({ type: "end" })],
    [1, "was called off in the second betting", () => second().play({ type: "end" })],
    [1, "ended on a loan in the second betting", gameOver],
    [1, "waits for its second deal", second],
    [2, "is in its second narration", () => second().until("narration")],
  ])("are %i if it %s", (rounds, _, play) => {
    expect(cardOf(eveningOf(play().save)).rounds).toBe(rounds);
  });

  it("do not include the betting that it ended in, whose scene stays in the chronicle", () => {
    const { rounds } = chronicleOf({ t, story: gameOver().story.chronicle });
    expect(rounds.map(({ title }) => title)).toEqual(["Round 1", "The last bets"]);
    const { chart } = chronicleOf({ t, story: second().play({ type: "end" }).story.chronicle });
    expect(chart.map(({ chipBars }) => chipBars.length)).toEqual([2, 2, 2]);
  });
});
