import { describe, expect, it } from "vitest";
import { talkOf } from "../../src/engine/talk.ts";
import { reunited } from "../../src/table/save/game-file.ts";
import { eveningOf } from "../../src/table/save/save.ts";
import type { Rehearsal } from "../../tools/common/rehearsal.ts";
import { exported, newWorld, opened } from "./support.ts";

/** Everyone has a theme in round 2, and nobody has spoken. */
const midRound = () =>
  newWorld("home")
    .begin()
    .until(({ round }) => round === 2)
    .until((game) => talkOf(game)?.parts.every(({ face, question }) => face ?? question) === true);

const elsewhere = (text: string) => newWorld("away", 7).importGame(opened(text));

function importInto(world: Rehearsal, text: string) {
  const outcome = reunited(eveningOf(world.save), opened(text));
  if (typeof outcome === "string") return outcome;
  world.importGame(outcome);
  return "arrived";
}

const notesIn = (world: Rehearsal) => Object.values(world.save.story.notes).sort();
const about = (game: Rehearsal, seat: number) => ({ gameId: game.save.head.gameId, telling: game.telling(seat).id });
const floorOf = (game: Rehearsal) => talkOf(game.game)!.floor!;
const nextRound = (game: Rehearsal) => game.until(({ round }) => round === 3);

const CHANGES: [string, (game: Rehearsal) => unknown][] = [
  ["a note", (game) => game.note(1, "Noted on one side")],
  ["a reworded note", (game) => game.note(0, "A day nurse")],
  ["an answer", (game) => game.play({ type: "answer", ...about(game, floorOf(game)), seat: 0, text: "Why?" }, 0)],
  ["a new name", (game) => game.play({ type: "describe", seat: 1, character: { name: "Gaston" } }, 0)],
];

describe("two copies of a game", () => {
  it.each(CHANGES)("have gone different ways if one has %s and the other was played on", (_, change) => {
    const home = midRound().note(0, "A night nurse");
    const away = elsewhere(exported(home));
    change(away);
    expect(importInto(away, exported(nextRound(home)))).toBe("parted");
    expect(importInto(home, exported(away))).toBe("parted");
  });

  it("have gone different ways if each has its own note on one telling", () => {
    const home = midRound();
    const away = elsewhere(exported(home)).note(0, "Noted away");
    expect(importInto(away, exported(home.note(0, "Noted at home")))).toBe("parted");
    expect(importInto(away, exported(nextRound(home)))).toBe("parted");
  });

  it("have gone different ways if each dealt its own cards in the open round", () => {
    const home = newWorld("home").begin();
    const away = elsewhere(exported(home)).until("narration");
    expect(importInto(away, exported(home.until(({ round }) => round === 2)))).toBe("parted");
  });

  it.each<(typeof CHANGES)[number]>([
    ...CHANGES,
    ["two notes", (game) => game.note(1, "One").note(2, "Two")],
    ["a note less", (game) => game.note(0, "")],
    ["a strike", (game) => game.play({ type: "strike", ...about(game, 0) })],
    ["one more speaker", (game) => game.play({ type: "spoken", seat: floorOf(game) })],
    ["a move undone", (game) => game.play({ type: "undo" })],
  ])("take a later export of the same round, with %s, and never the earlier one again", (_, change) => {
    const home = midRound().note(0, "A night nurse");
    const first = exported(home);
    const away = elsewhere(first);
    change(home);
    expect(importInto(away, exported(home))).toBe("arrived");
    expect([importInto(away, exported(home)), importInto(away, first)]).toEqual(["known", "known"]);
    expect(JSON.parse(exported(away))).toMatchObject({ game: home.game, people: JSON.parse(exported(home)).people });
    expect([away.save.story.notes, away.save.story.writings]).toEqual([
      home.save.story.notes,
      home.save.story.writings,
    ]);
  });

  it("come home with what was reworded away, to their own players", () => {
    const home = midRound().note(0, "A night nurse");
    const away = nextRound(elsewhere(exported(home)).note(0, "A day nurse"));
    expect(importInto(home, exported(away))).toBe("arrived");
    expect([notesIn(home), home.game.round, home.save.story.people[1]?.userName]).toEqual([
      ["A day nurse"],
      3,
      "Player 2",
    ]);
  });

  it("know every earlier export of their own, characters with no name included", () => {
    const home = newWorld("home").sit(["", "", ""]);
    const files = [exported(home)];
    home.until((game) => (files.push(exported(home)), game.round === 3));
    expect(new Set(files.map((file) => importInto(home, file)))).toEqual(new Set(["known"]));
  });

  it("take each export of an evening in turn", () => {
    const home = newWorld("home").begin();
    const away = elsewhere(exported(home));
    const outcomes: string[] = [];
    home.until((game) => (outcomes.push(importInto(away, exported(home))), game.round === 3));
    expect(new Set(outcomes.slice(1))).toEqual(new Set(["arrived"]));
    expect(away.game).toEqual(home.game);
  });

  it("keep a text that waits for its turn, which no file holds", () => {
    const home = midRound();
    const later = (floorOf(home) + 1) % 3;
    home.play({ type: "write", ...about(home, later), text: "Kept for my turn" }, later);
    const away = elsewhere(exported(home)).note(0, "Noted away");
    expect(importInto(home, exported(away))).toBe("arrived");
    expect(JSON.stringify(home.entries)).toContain("Kept for my turn");
  });
});
