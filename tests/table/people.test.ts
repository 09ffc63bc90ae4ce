import { describe, expect, test } from "vitest";
import { talkOf } from "../../src/engine/talk.ts";
import { sitDown } from "../../tools/chaos/player.ts";
import { groupAt } from "./support.ts";

const PHASES = ["lobby", "limits", "cast", "intro", "betting", "playing", "bank", "narration", "epilogue"];

describe("coming and going", () => {
  test("a latecomer makes a character during a hand, and enters at the next betting", async () => {
    const group = await groupAt("playing");
    const tab = await group.seat();
    await group.must(tab, { type: "draw", seat: 3 });
    await group.must(tab, { type: "ready", seat: 3 });
    await group.playUntil("narration");
    expect(group.game.seats[3]).toMatchObject({ stage: "ready", hand: [] });
    await group.playUntil((game) => game.round === 2 && game.phase.name === "playing");
    expect(group.game.seats[3].hand).toHaveLength(2);
  });

  test.each(["away", "left"] as const)("a player %s for a round returns with chips and story", async (presence) => {
    const group = await groupAt("betting");
    const tab = group.players[1];
    await group.must(tab, { type: "borrow", seat: 1 });
    await group.must(tab, { type: "note", ...group.about("0-1-intro-intro"), text: "A night nurse" });
    const { character } = group.game.seats[1];
    await group.must(tab, { type: "presence", seat: 1, presence });
    await group.playUntil((game) => game.round === 2);
    await group.must(tab, presence === "left" ? sitDown("Other") : { type: "presence", seat: 1, presence: "here" });
    expect(group.game.seats[1]).toMatchObject({ presence: "here", chips: 6, debts: 1, character });
    const { people, notes } = tab.session.save!.story;
    expect([people[1].name, notes]).toEqual(["Character 1", { "0-1-intro-intro": "A night nurse" }]);
  });

  test("a deleted user's seat is freed for another, in the middle of their turn", async () => {
    const group = await groupAt("playing", { seats: 7 });
    const { server } = group.world;
    const { turn } = group;
    const gone = group.players[turn];
    gone.page.close();
    server.accounts = server.accounts.filter(({ id }) => id !== gone.user);
    await group.wait(1000);
    expect(group.game.seats[turn].presence).toBe("left");
    await group.seat();
    await group.playUntil((game) => game.round === 2, group.croupier);
    expect(group.game.seats[7].stage).toBe("entering");
  });

  test("a newcomer can clear a full table whose players are all gone, but not one in use", async () => {
    const group = await groupAt("betting", { seats: 7 });
    const tab = await group.visitor();
    const free = { type: "presence", seat: 2, presence: "left" } as const;
    expect(await group.click(tab, free)).toBe("notSeated");
    for (const player of group.players) player.page.close();
    await group.wait();
    await group.must(tab, free);
    await group.must(tab, sitDown("New"));
    await group.must(tab, { type: "croupier" });
  });
});

describe("the Croupier", () => {
  test("acts for absent players through a whole game, with no GM", async () => {
    const group = await groupAt("lobby", { options: { slowBank: true } });
    for (const tab of [group.gm, ...group.players.slice(1)]) tab.page.close();
    await group.playUntil("betting", group.croupier);
    group.dice = [1];
    await group.must(group.croupier, { type: "borrow", seat: 2 });
    await group.must(group.croupier, { type: "scene", seat: 2 });
    await group.must(group.croupier, { type: "lastRound", on: true });
    await group.playUntil("closing", group.croupier);
    expect(group.croupier.session.save!.story.rounds[0].tellings).toHaveLength(3);
  });

  test.each(PHASES)("skips a player who vanishes in %s, and the game ends without them", async (phase) => {
    const group = await groupAt("lobby", { options: { slowBank: true } });
    const lastRound = async () => {
      await group.playUntil((game) => game.round > 0);
      await group.must(group.croupier, { type: "lastRound", on: true });
    };
    const early = PHASES.indexOf(phase) < PHASES.indexOf("betting");
    if (!early) await lastRound();
    await group.playUntil(phase);
    group.players[2].page.close();
    await group.must(group.croupier, { type: "presence", seat: 2, presence: "away" });
    // A hand that is already dealt is still played, by the Croupier.
    group.players[2] = group.croupier;
    if (early) await lastRound();
    await group.playUntil("closing");
    expect(group.game.phase).toMatchObject({ talk: { spoken: expect.not.arrayContaining([2]) } });
  });

  test("gives the floor to someone else, which a player cannot take from a speaker", async () => {
    const group = await groupAt("intro");
    expect(await group.click(group.players[2], { type: "floor", seat: 2 })).toBe("floorTaken");
    await group.must(group.croupier, { type: "floor", seat: 2 });
    expect(talkOf(group.game)?.floor).toBe(2);
  });

  test("is replaced by anyone seated, and never stays with someone who stepped away", async () => {
    const group = await groupAt("betting");
    group.players[0].page.close();
    await group.must(group.players[2], { type: "croupier" });
    expect(group.head.croupier).toBe(2);
    await group.must(group.players[2], { type: "presence", seat: 2, presence: "away" });
    expect(group.head.croupier).toBe(1);
  });

  test("rotates each round among the connected, and an undo hands the role back", async () => {
    const group = await groupAt("betting");
    await group.must(group.croupier, { type: "rotate", on: true });
    await group.playUntil((game) => game.round === 2);
    expect(group.head.croupier).toBe(1);
    await group.must(group.croupier, { type: "undo" });
    expect([group.head.croupier, group.game.round]).toEqual([0, 1]);
    group.players[1].page.close();
    await group.wait();
    await group.must(group.croupier, { type: "close" });
    expect(group.head.croupier).toBe(2);
  });

  test("corrects chips and debts, and the correction and its undo are announced", async () => {
    const group = await groupAt("betting");
    await group.must(group.croupier, { type: "correct", seat: 1, chips: 9, debts: 2 });
    expect(group.game.seats[1]).toMatchObject({ chips: 9, debts: 2 });
    await group.must(group.croupier, { type: "undo" });
    expect(group.players[2].session.save!.news.flatMap((slot) => slot.items)).toEqual([
      { kind: "correct", by: 0, seat: 1, chips: 9, debts: 2, withdrawn: false },
      { kind: "undo", by: 0, move: "correct", seat: 1 },
    ]);
  });
});
