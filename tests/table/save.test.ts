import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FORMAT } from "../../src/table/save/format.ts";
import { eveningOf } from "../../src/table/save/save.ts";
import { type TableUpdate, freshTable } from "../../src/table/sync/terms.ts";
import { World } from "../../tools/chaos/world.ts";
import { Group, groupAt } from "./support.ts";

const fixture = (format = 1): TableUpdate =>
  JSON.parse(readFileSync(new URL(`../fixtures/save-format-${format}.json`, import.meta.url), "utf8"));
const termOf = (document: TableUpdate) => document.terms[document.claim!]!;

/** An entry of format 1, less the fields that format 2 replaced. */
const unchanged = (text: string) =>
  JSON.parse(text, (key, value) => (["swaps", "swapped", "lastNote"].includes(key) ? undefined : value));

function load(document: TableUpdate) {
  const world = new World(1);
  world.server.replace(document);
  return { world, tab: world.open(world.addUser("GM", true)) };
}

describe("a saved game", () => {
  test.each(Array.from({ length: FORMAT }, (_, n) => n + 1))("format %i has a fixture that opens", (format) => {
    expect(termOf(fixture(format)).format).toBe(format);
    expect(load(fixture(format)).tab.session.link).toBe("ready");
  });

  test("format 1 opens whole", () => {
    const { entries } = termOf(fixture());
    const { head, story, limits, undo, news, past } = load(fixture()).tab.session.save!;
    const finished = past.kept.map(({ game }) => game!);
    const { users, ...rest } = unchanged(entries.head!);
    expect(head).toMatchObject(rest);
    expect(story.people.map(({ owner }) => owner)).toEqual(users.map((user: string) => ({ kind: "account", user })));
    expect(head).toMatchObject({ number: 2, game: { round: 3, phase: { name: "playing" }, options: { decks: 2 } } });
    expect(head.queued.cards).toHaveLength(1);
    expect(head.game.loans).toMatchObject([{ seat: 2, dice: [1], event: 1, told: true }]);
    expect(story.people.map(({ name }) => name)).toEqual(["Léonie", "Sacha", "Malik", "Inès"]);
    expect(story.rounds).toMatchObject([unchanged(entries["g2-r1"]!), unchanged(entries["g2-r2"]!)]);
    expect(Object.entries(story.notes)).toEqual([
      ["0-0-intro-intro", "Infirmière de nuit"],
      [expect.stringMatching(/^1-1-/), "<b>[[1d6]]</b> « à moi » 🎲"],
    ]);
    expect(limits).toEqual([{ kind: "veil", text: "Les hôpitaux" }]);
    expect([Object.keys(undo).length, news.length]).toEqual([9, 8]);
    expect(finished).toMatchObject([
      { number: 1, game: { phase: { name: "closing" } }, notes: { "1-2-loan-source": "La montre de son père" } },
    ]);
    expect(finished[0].rounds[0].loans).toHaveLength(1);
  });

  test("format 1 plays on to the end, starting with the card that its last undo took back", async () => {
    const group = new Group();
    const { server } = group.world;
    const { users, queued } = JSON.parse(termOf(fixture()).entries.head!);
    server.accounts.push(...users.map((id: string) => ({ id, name: id, isGM: false })));
    group.gm.page.close();
    server.replace(fixture());
    group.players.push(...users.map((id: string) => group.world.open(id)));
    await group.wait(3000);
    const seat = group.turn;
    await group.must(group.players[seat], { type: "hit", seat });
    expect(group.game.seats[seat].hand.at(-1)).toBe(queued.cards[0]);
    await group.must(group.croupier, { type: "lastRound", on: true });
    await group.playUntil("closing");
    group.expectAgreement();
  });

  const entry = (key: string, change: (text: string) => unknown) => (document: TableUpdate) => {
    const { entries } = termOf(document);
    Object.assign(entries, { [key]: change(entries[key]!) });
  };
  const damaged = (part: string) => ({ kind: "damaged", part });
  const newer = { kind: "newer", format: FORMAT + 1 };

  test.each<[string, (document: TableUpdate) => unknown, object]>([
    ["a head cut short", entry("head", (text) => text.slice(0, 99)), damaged("head")],
    [
      "a card in two places",
      entry("head", (text) => text.replace(/"shoe":\[(\d+),\d+/, '"shoe":[$1,$1')),
      damaged("head"),
    ],
    ["a missing round", entry("g2-r1", () => null), damaged("g2-r1")],
    ["a missing person of a finished game", entry("g1-p0", () => null), damaged("g1-p0")],
    ["a note that is no text", entry("g2-n0", () => '{"0-0-intro":7}'), damaged("g2-n0")],
    ["a claim with no term", (document) => (document.claim = "other"), damaged("claim")],
    ["no terms", (document) => Object.assign(document, { terms: "none" }), damaged("terms")],
    ["a newer format", (document) => (termOf(document).format = FORMAT + 1), newer],
    ["a newer layout", (document) => Object.assign(termOf(document), { format: FORMAT + 1, entries: 1 }), newer],
    ["a newer term beside it", (document) => (document.terms.late = { n: 1, format: FORMAT + 1, entries: {} }), newer],
  ])("with %s is named and never overwritten", async (_, spoil, fault) => {
    const document = fixture();
    spoil(document);
    const { world, tab } = load(document);
    for (const type of ["restart", "x-card"] as const) expect(tab.session.submit({ type })).toBe("noTable");
    await world.clock.run(60_000);
    expect([tab.session.link, tab.session.fault, tab.loads]).toEqual(["fault", fault, 1]);
    expect(world.server.document).toEqual(document);
  });

  test("damage done during play is reported after one reload, and not written over", async () => {
    const group = await groupAt("betting");
    const { server } = group.world;
    entry("g1-p1", () => "{")(server.document!);
    server.replace(server.document);
    group.players[0].session.submit({ type: "bet", seat: 0, amount: 1 });
    group.writes.length = 0;
    await group.wait(60_000);
    for (const { session, loads } of group.world.tabs) expect([session.fault, loads]).toEqual([damaged("g1-p1"), 2]);
    expect(group.writes).toEqual([]);
  });

  test("a deleted table stays on screen, and can be rebuilt from any tab's entries", async () => {
    const group = await groupAt("playing");
    const { head } = group;
    group.world.server.replace(undefined);
    await group.wait();
    expect([group.gm.session.link, group.gm.session.save?.head]).toEqual(["missing", head]);
    group.world.server.replace(freshTable("rebuilt", group.gm.session.entries!));
    await group.wait(3000);
    expect(group.head).toEqual(head);
    await group.playUntil("narration");
    group.expectAgreement();
  });
});

test("a restart moves the old game to its record, across a handover", async () => {
  const group = await groupAt("narration");
  await group.must(group.players[1], { type: "note", ...group.about("1-0-free-free"), text: "Kept" });
  await group.must(group.gm, { type: "addLine", kind: "line", text: "Still a line" });
  await group.playUntil((game) => game.round === 2);
  await group.must(group.players[1], { type: "presence", seat: 1, presence: "left" });
  const evening = eveningOf(group.gm.session.save!);
  await group.must(group.croupier, { type: "restart" });
  group.gm.reload();
  await group.wait(3000);
  const { head, story, past, limits } = group.gm.session.save!;
  expect(past.game(evening.gameId)).toEqual(evening);
  expect(head).toMatchObject({ number: 2, undoable: 0 });
  expect(story.people.map(({ owner }) => owner.user)).toEqual([group.players[0].user, group.players[2].user]);
  expect([head.game.phase.name, story.rounds, story.notes, limits.length]).toEqual(["lobby", [], {}, 1]);
  expect([past.waiting, Object.keys(group.world.server.records)]).toEqual([[], [`past-${evening.gameId}-1`]]);
  expect(Object.entries(group.world.stored!).filter(([key, text]) => key.startsWith("g1-") && text)).toEqual([]);
});
