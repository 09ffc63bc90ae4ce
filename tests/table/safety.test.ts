import { expect, test } from "vitest";
import { promptsInPlay } from "../../src/engine/legal.ts";
import { needsPick, speaker, talkOf } from "../../src/engine/talk.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import { type Group, SILENT, groupAt } from "./support.ts";

const SECRET = "What should not have been written";
const stops = (group: Group) => group.players.map((tab) => tab.session.stop);
const stored = (group: Group) => JSON.stringify(group.world.server.document);

test("the X-card stops every screen at once with the authority gone, and outlives whoever pressed it", async () => {
  const group = await groupAt("playing");
  group.gm.page.cut(SILENT);
  group.players[1].session.submit({ type: "x-card" });
  expect(group.players[1].session.stop).toBe("x-card");
  await group.wait(100);
  expect(stops(group)).toEqual(Array(3).fill("x-card"));
  group.players[1].page.close();
  await group.wait(10_000);
  expect(group.head).toMatchObject({ stop: "x-card", stops: 1 });
});

test("an X-card that nobody can save survives a reload, and is saved when a GM comes", async () => {
  const group = await groupAt("playing");
  group.world.server.playersWrite = false;
  group.gm.page.close();
  await group.wait();
  expect(group.players[1].session.submit({ type: "x-card" })).toBeNull();
  await group.wait();
  for (const tab of group.players) tab.reload();
  await group.wait(5000);
  expect([...stops(group), group.head.stop]).toEqual(["x-card", "x-card", "x-card", null]);
  group.gm.restore();
  await group.wait(3000);
  expect(group.head).toMatchObject({ stop: "x-card", stops: 1 });
  await group.must(group.players[2], { type: "resume" });
  expect(stops(group)).toEqual([null, null, null]);
});

test("a saved X-card stops a tab that loads later, and a late resume cannot lift a second one", async () => {
  const group = await groupAt("playing");
  await group.must(group.players[1], { type: "x-card" });
  expect((await group.visitor()).session.stop).toBe("x-card");
  const late = group.envelope({ type: "resume" });
  await group.must(group.players[2], { type: "x-card" });
  expect(await group.raw(group.players[0], late)).toBe("movedOn");
  expect(group.head.stop).toBe("x-card");
});

test("a tab holds one X-card of other people's, however many it hears", async () => {
  const group = await groupAt("playing");
  group.gm.page.cut(SILENT);
  for (let n = 0; n < 50; n++) group.players[1].page.emit(group.envelope({ type: "x-card" }));
  await group.wait();
  expect(group.players[2].session.pending).toHaveLength(1);
});

test("a struck note leaves every entry and every tab's storage, and no undo brings it back", async () => {
  const group = await groupAt("narration");
  await group.must(group.players[1], { type: "note", ...group.about("1-0-free-free"), text: SECRET });
  await group.playUntil((game) => game.round === 2);
  expect(stored(group)).toContain(SECRET);
  expect(await group.click(await group.visitor(), { type: "strike", ...group.about("1-0-free-free") })).toBe(
    "notSeated",
  );
  await group.must(group.players[2], { type: "x-card" });
  await group.must(group.players[2], { type: "strike", ...group.about("1-0-free-free") });
  expect(stored(group) + group.world.tabs.map((tab) => tab.storage).join()).not.toContain(SECRET);
  await group.must(group.players[2], { type: "resume" });
  for (let n = 0; n < 10; n++) await group.must(group.croupier, { type: "undo" });
  expect(stored(group)).not.toContain(SECRET);
  expect(group.gm.session.save!.story.notes).toEqual({});
});

test("a struck note also leaves what an earlier authority wrote late", async () => {
  const group = await groupAt("narration");
  group.world.beforeWrite = () =>
    group.gm.loads === 1 && group.gm.page.cut({ ...SILENT, pageKnows: 500, back: 20_000 });
  await group.must(group.players[1], { type: "note", ...group.about("1-0-free-free"), text: SECRET });
  await group.wait(30_000);
  expect(stored(group).split(SECRET)).toHaveLength(3);
  await group.must(group.players[2], { type: "x-card" });
  await group.must(group.players[2], { type: "strike", ...group.about("1-0-free-free") });
  expect(stored(group)).not.toContain(SECRET);
});

test.each<[string, (group: Group) => Command[]]>([
  ["to resume", () => [{ type: "resume" }]],
  ["another prompt", ({ game }) => [{ type: "drop", prompt: promptsInPlay(game)[0] }]],
  ["to strike", (group) => [{ type: "strike", ...group.about("1-0-free-free") }, { type: "resume" }]],
  ["a veil", () => [{ type: "addLine", kind: "veil", text: "Hospitals" }]],
  ["to rule out a theme", () => [{ type: "ruleOutTheme", face: "AH", out: true }]],
])("the stored world is the same whoever pressed the X-card and then chose %s", async (_, choose) => {
  const worlds = new Set<string>();
  for (const [presser, chooser] of [
    [0, 0],
    [1, 2],
    [2, 4],
    [3, 1],
    [4, 3],
  ]) {
    const group = await groupAt("narration");
    await group.visitor();
    await group.playUntil((game) => !needsPick(speaker(talkOf(game)!)!));
    await group.must(group.players[1], { type: "note", ...group.about("1-0-free-free"), text: SECRET });
    const after = choose(group);
    const { tabs, server, random } = group.world;
    const authors: string[] = [];
    server.watchers.push((_, from) => authors.push(from.user));
    // Each tab would draw on chance of its own; here they share a stream, which who waits on a timer would shift.
    let ids = 0;
    random.id = () => `id${++ids}`;
    random.next = () => 0.5;
    await group.must(tabs[presser], { type: "x-card" });
    for (const command of after) await group.must(tabs[chooser], command);
    expect(authors).toHaveLength(after.length + 1);
    worlds.add(JSON.stringify([stored(group), group.writes, authors]));
  }
  expect(worlds.size).toBe(1);
});

test("pressing the X-card gives no priority to become the authority", async () => {
  const heirs = new Set<string | undefined>();
  for (const presser of [0, 1, 2]) {
    const group = await groupAt("playing");
    group.gm.page.freeze(60_000);
    await group.must(group.players[presser], { type: "x-card" });
    heirs.add(group.world.server.document!.claimant!);
  }
  expect(heirs.size).toBe(1);
});
