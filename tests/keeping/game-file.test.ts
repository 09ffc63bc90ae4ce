import { describe, expect, it } from "vitest";
import { hasFace } from "../../src/engine/cards.ts";
import type { Evening } from "../../src/story/evening.ts";
import { localPicture, readBrought, writeBrought } from "../../src/table/save/brought-file.ts";
import { type BroughtGame, arrived, broughtGame, gameFile, reunited } from "../../src/table/save/game-file.ts";
import { eveningOf } from "../../src/table/save/save.ts";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";

const NOTHING = { withLimits: false, withPlayers: false };

function halfPlayed(seed = 1) {
  const game = new Rehearsal(someUsers(3), seed).begin().until(({ round }) => round === 3);
  const about = (seat: number) => ({ gameId: game.save.head.gameId, telling: game.telling(seat).id });
  game.note(0, "A night nurse").note(1, "Too close to home");
  game.play({ type: "write", ...about(2), text: "I came by the last train." }, 2);
  game.play({ type: "strike", ...about(1) });
  game.play({ type: "addLine", kind: "line", text: "Spiders" });
  return game.play({ type: "ruleOutTheme", face: "QS", out: true });
}

const textOf = (game: Rehearsal, asked = NOTHING) =>
  writeBrought("game", gameFile(game.save, eveningOf(game.save), asked, String));

function read(text: string): BroughtGame {
  const file = readBrought("game", text, broughtGame);
  if ("fault" in file) throw new Error(`${file.fault} ${file.part}`);
  return arrived(file.value, localPicture);
}

/** Another world, whose first user is its GM. */
const otherWorld = () =>
  new Rehearsal(
    someUsers(4).map((user, index) => ({ ...user, id: `other${index}`, isGM: index === 0 })),
    7,
  );

const storyIn = ({ rounds, notes, writings, strikes, playset, title }: Evening) =>
  JSON.stringify({ rounds, notes, writings, strikes, playset, title });

describe("an exported game", () => {
  it("holds no struck text, and the limits and accounts' names only when asked", () => {
    const game = halfPlayed();
    expect(textOf(game)).not.toMatch(/Too close|Spiders|Player \d/);
    expect(textOf(game)).not.toContain(game.users[0]!.id);
    expect(textOf(game, { withLimits: true, withPlayers: true })).toMatch(/Player 2.*Spiders/);
  });

  it("arrives whole, and plays to its end once its seats are given", () => {
    const game = halfPlayed();
    game.play({ type: "renameGame", gameId: game.save.head.gameId, title: " The last train " });
    const world = otherWorld().play({ type: "ruleOutTheme", face: "2C", out: true });
    world.importGame(read(textOf(game)));
    expect(storyIn(eveningOf(world.save))).toBe(storyIn(eveningOf(game.save)));
    expect(world.story.title).toBe("The last train");
    expect(world.save.head.number).toBe(1);
    expect(world.story.people.map(({ owner }) => owner)).toEqual(Array(3).fill({ kind: "kept", user: "other0" }));
    expect((["QS", "2C"] as const).map((face) => hasFace(world.game.ruledOut.themes, face))).toEqual([true, true]);
    for (const seat of [0, 1, 2]) world.play({ type: "handOver", seat, user: `other${seat + 1}` }, 0);
    expect(world.until("closing").story.people.map(({ owner }) => owner.kind)).toEqual(Array(3).fill("account"));
  });

  it("makes a game in progress a past game, which can be taken up again by its own players", () => {
    const world = otherWorld().begin();
    world.until(({ round }) => round === 2).note(1, "Left in the middle");
    const before = eveningOf(world.save);
    const file = read(textOf(halfPlayed()));
    world.importGame(file).play({ type: "resumeGame", gameId: file.gameId }, 0);
    const aside = world.past[0]!;
    expect([storyIn(aside), aside.game, world.save.head.number]).toEqual([
      storyIn(before),
      { ...before.game, ruledOut: file.game.ruledOut },
      2,
    ]);
    world.play({ type: "resumeGame", gameId: aside.gameId }, 0);
    expect(world.save.head).toMatchObject({ gameId: before.gameId, number: 1 });
    expect(world.story.people.map(({ owner }) => owner.kind)).not.toContain("kept");
    expect(world.game).toEqual({ ...before.game, ruledOut: halfPlayed().game.ruledOut });
    expect(world.past.map(({ number }) => number)).toEqual([2]);
    expect(world.play({ type: "restart" }).save.head.number).toBe(3);
  });

  it("joins the past games without touching the table, but for what it ruled out", () => {
    const world = otherWorld().begin();
    const { gameId } = world.save.head;
    world.importGame(read(textOf(halfPlayed().until("closing"))));
    expect([world.save.head.gameId, world.past.length]).toEqual([gameId, 1]);
    expect(hasFace(world.game.ruledOut.themes, "QS")).toBe(true);
    expect(() => world.play({ type: "resumeGame", gameId }, 1)).toThrow("notGM");
  });

  it("makes no double, comes back further on, and never brings back what was struck meanwhile", () => {
    const game = halfPlayed();
    const world = otherWorld().importGame(read(textOf(game)));
    expect(reunited(eveningOf(world.save), read(textOf(game)))).toBe("known");
    world.play({ type: "strike", gameId: game.save.head.gameId, telling: game.telling(0).id });
    world.importGame(read(textOf(game.until(({ round }) => round === 5))));
    expect([world.game.round, world.past]).toEqual([5, []]);
    expect(JSON.stringify(world.entries)).not.toContain("nurse");
    for (const copy of [game, world]) copy.until(({ round, phase }) => round === 6 || phase.name === "closing");
    expect(reunited(eveningOf(world.save), read(textOf(game)))).toBe("parted");
  });

  it("stays struck in a game that was deleted and imported again", () => {
    const game = halfPlayed();
    const world = otherWorld()
      .begin()
      .importGame(read(textOf(game)));
    const { gameId } = game.save.head;
    world.play({ type: "strike", gameId, telling: game.telling(0).id });
    world.play({ type: "deleteGame", gameId }).importGame(read(textOf(game)));
    expect(world.past).toHaveLength(1);
    expect(JSON.stringify(world.entries)).not.toContain("nurse");
  });

  it.each<[string, (file: BroughtGame) => unknown]>([
    ["a round is missing", (file) => file.rounds.pop()],
    ["its id is a word that objects have", (file) => (file.gameId = "constructor")],
    ["its date cannot be written", (file) => (file.started = 9e15)],
    ["a name has no end", (file) => (file.people[0]!.name = "a".repeat(2000))],
    ["a card is in two places", (file) => file.game.bank.push(file.game.shoe[0]!)],
  ])("is damaged if %s", (_, spoil) => {
    const file = JSON.parse(textOf(halfPlayed()));
    spoil(file);
    expect(readBrought("game", JSON.stringify(file), broughtGame)).toMatchObject({ fault: "damaged" });
  });

  it("loses a picture that is on another server", () => {
    const game = halfPlayed().play({ type: "describe", seat: 0, character: { portrait: "https://example.org/a.png" } });
    expect(read(textOf(game)).people.map(({ portrait }) => portrait.split("/")[0])).toEqual(["", "systems", "systems"]);
  });
});
