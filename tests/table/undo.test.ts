import { expect, test } from "vitest";
import type { Game } from "../../src/engine/state.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import { type Group, groupAt } from "./support.ts";

/** Plays from the Croupier's tab, and gives each move with the game before it. */
async function record(group: Group, done: (moves: number) => boolean) {
  const moves: { before: Game; command: Command }[] = [];
  while (!done(moves.length)) {
    const before = group.game;
    await group.step(group.croupier);
    moves.push({ before, command: group.croupier.outcomes.at(-1)!.command });
  }
  return moves;
}

async function undoAndRedo(group: Group, moves: Awaited<ReturnType<typeof record>>) {
  const after = group.game;
  const { rounds } = group.croupier.session.save!.story;
  for (const { before } of moves.toReversed()) {
    await group.must(group.croupier, { type: "undo" });
    expect(group.game).toEqual(before);
  }
  // What an undo took back must outlive the authority.
  group.world.authority!.reload();
  await group.wait(3000);
  for (const { command } of moves) await group.must(group.croupier, command);
  expect(group.game).toEqual(after);
  expect(group.croupier.session.save!.story.rounds).toEqual(rounds);
}

test("any ten moves of two rounds can be undone, and replay with the same cards and themes", async () => {
  const group = await groupAt("betting");
  while (group.game.round < 3) await undoAndRedo(group, await record(group, (moves) => moves === 10));
});

test("the eleventh undo is refused", async () => {
  const group = await groupAt("betting");
  await record(group, (moves) => moves === 12);
  for (let n = 0; n < 10; n++) await group.must(group.croupier, { type: "undo" });
  expect(await group.click(group.croupier, { type: "undo" })).toBe("nothingToUndo");
});

test.each([1, 2, 3])("an undo across a shuffle brings the same cards and one rise of the blind (%i)", async (seed) => {
  const group = await groupAt("betting", { seats: 7, seed });
  const moves = await record(group, () => group.game.blind === 2);
  moves.push(...(await record(group, (count) => count === 3)));
  expect(moves.at(-10)!.before.blind).toBe(1);
  await undoAndRedo(group, moves.slice(-10));
  expect(group.game.blind).toBe(2);
});

test("the card that one player's undo took back goes to whoever draws next", async () => {
  const group = await groupAt("playing");
  const first = group.turn;
  await group.must(group.croupier, { type: "hit", seat: first });
  const card = group.game.seats[first].hand[2];
  await group.must(group.croupier, { type: "undo" });
  await group.must(group.croupier, { type: "stand", seat: first });
  const next = group.turn;
  await group.must(group.croupier, { type: "hit", seat: next });
  expect(group.game.seats[next].hand[2]).toBe(card);
});

test("undone dice come again before any new one is rolled, even after a Game over", async () => {
  const group = await groupAt("betting");
  await group.must(group.croupier, { type: "correct", seat: 1, chips: 0, debts: 6 });
  group.dice = [2, 6, 1, 1];
  for (let n = 0; n < 2; n++) {
    await group.must(group.players[1], { type: "borrow", seat: 1 });
    expect(group.game.phase).toMatchObject({ name: "epilogue", ending: { kind: "game-over", seat: 1 } });
    expect(group.gm.session.save!.story.rounds[0].loans[0].dice).toEqual([2, 6]);
    await group.must(group.croupier, { type: "undo" });
    expect(group.gm.session.save!.story.rounds).toEqual([]);
  }
  expect(group.dice).toEqual([1, 1]);
});

test("an undo keeps notes, lines, what was ruled out and who sat down", async () => {
  const group = await groupAt("playing");
  await group.seat();
  await group.must(group.croupier, { type: "note", ...group.about("0-1-intro-intro"), text: "Kept" });
  await group.must(group.gm, { type: "addLine", kind: "line", text: "Kept" });
  await group.must(group.gm, { type: "ruleOutProblem", rank: "K", out: true });
  await group.must(group.croupier, { type: "undo" });
  const { story, limits, head } = group.gm.session.save!;
  expect(head.game).toMatchObject({ phase: { name: "betting" }, ruledOut: { problems: ["K"] } });
  expect([story.notes, limits.length, story.people.length]).toEqual([{ "0-1-intro-intro": "Kept" }, 1, 4]);
});

test("a click meant for the table before an undo is refused after it", async () => {
  const group = await groupAt("playing");
  const seat = group.turn;
  const late = group.envelope({ type: "hit", seat });
  await group.must(group.croupier, { type: "stand", seat });
  await group.must(group.croupier, { type: "undo" });
  expect(await group.raw(group.players[seat], late)).toBe("movedOn");
});
