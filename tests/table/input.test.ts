import { describe, expect, test } from "vitest";
import type { Command } from "../../src/table/commands/commands.ts";
import { BOUNDS } from "../../src/story/bounds.ts";
import { sitDown } from "../../tools/chaos/player.ts";
import { UNDO_SLOTS } from "../../src/table/save/keys.ts";
import { type Group, groupAt } from "./support.ts";

const bet = { type: "bet", seat: 1, amount: 2 } as const;

describe("bad messages", () => {
  test("malformed and oversized ones change nothing and stall nothing", async () => {
    const group = await groupAt("betting");
    const tab = group.players[1];
    group.writes.length = 0;
    for (const message of [null, 3, "bet", [], {}, { ask: 1 }, { ...group.envelope(bet), id: "a.b" }]) {
      expect(await group.raw(tab, message)).toBe("ignored");
    }
    for (const change of [
      { command: null },
      { command: { type: "win" } },
      { command: { ...bet, seat: -1 } },
      { command: { ...bet, amount: "2" } },
      { command: { ...bet, free: true } },
      { command: { type: "note", ...group.about("__proto__"), text: "x" } },
      { command: { type: "note", ...group.about("0-0-intro-intro"), text: "x".repeat(BOUNDS.message) } },
      { since: 1.5 },
      { user: group.croupier.user },
    ]) {
      expect(await group.raw(tab, { ...group.envelope(bet), ...change }), JSON.stringify(change)).toBe("malformed");
    }
    expect(group.writes).toEqual([]);
    await group.must(tab, bet);
    group.expectAgreement();
  });

  test("the authority's own commands are read as strictly", async () => {
    const group = await groupAt("betting");
    const command = { type: "describe", seat: 0, character: { portrait: null } } as unknown as Command;
    expect(group.gm.session.submit(command)).toBe("malformed");
    expect(group.players[0].session.submit({ type: "note", ...group.about("0-0-a.b"), text: "x" })).toBe("malformed");
    expect(group.players[1].session.submit({ ...bet, amount: NaN })).toBe("malformed");
    expect(group.gm.session.submit({ type: "describe", seat: 0, character: { age: 17 } })).toBe("badAge");
  });

  test("a replay is not applied again, soon or late, and a refusal is final", async () => {
    const group = await groupAt("betting");
    const tab = group.players[1];
    const first = group.envelope(bet);
    const tooMuch = group.envelope({ ...bet, amount: 6 });
    expect(await group.raw(tab, first)).toBeNull();
    expect(await group.raw(tab, tooMuch)).toBe("tooFewChips");
    await group.must(group.croupier, { type: "correct", seat: 1, chips: 9, debts: 0 });
    await group.must(tab, { ...bet, amount: 3 });
    expect(await group.raw(tab, tooMuch)).toBe("tooFewChips");
    expect(await group.raw(tab, { ...first, command: null })).toBe("ignored");
    await group.raw(tab, first);
    for (let n = 0; n < 40; n++) await group.must(group.croupier, { type: "rotate", on: n % 2 === 0 });
    await group.raw(tab, first);
    expect(await group.raw(tab, { ...first, id: "old" })).toBe("tooLate");
    expect(group.game.seats[1].bet).toBe(3);
  });

  test("the sender is whoever the server names, and nobody if it names none", async () => {
    const group = await groupAt("betting");
    expect(await group.raw(group.players[2], group.envelope(bet))).toBe("notYourSeat");
    expect(await group.raw(await group.visitor(), group.envelope(bet))).toBe("notSeated");
    for (const sender of [undefined, "nobody"]) group.gm.session.onMessage(group.envelope(bet), sender);
    await group.wait();
    expect(group.game.seats[1].bet).toBe(0);
  });

  test("only the claimant's answers count", async () => {
    const group = await groupAt("betting");
    const [, tab, other] = group.players;
    group.gm.latency = 400;
    tab.session.submit(bet);
    other.page.emit({ answer: group.world.server.document!.claim, rev: 999, id: tab.waiting[0], refusal: "busy" });
    await group.wait(5000);
    expect([tab.outcomes.at(-1)?.refusal, tab.loads]).toEqual([null, 1]);
  });

  test("a flood from one user does not keep another waiting", async () => {
    const group = await groupAt("betting");
    const { rev } = group.head;
    for (let n = 0; n < 500; n++) group.players[2].page.emit(group.envelope({ type: "bet", seat: 2, amount: 1 }));
    await group.must(group.players[1], bet);
    expect(group.head.rev).toBe(rev + 17);
    group.expectAgreement();
  });
});

describe("who may do what", () => {
  test("the button and the authority give the same refusal", async () => {
    const group = await groupAt("betting");
    const spectator = await group.visitor();
    const player = group.players[1];
    const croupiers: Command[] = [
      { type: "deal" },
      { type: "advance" },
      { type: "reveal" },
      { type: "close" },
      { type: "end" },
      { type: "playOn" },
      { type: "undo" },
      { type: "restart" },
      { type: "rotate", on: true },
      { type: "lastRound", on: true },
      { type: "options", options: { decks: 2 } },
      { type: "correct", seat: 1, chips: 17, debts: 0 },
    ];
    const owners: Command[] = [
      ...(["draw", "ready", "borrow", "scene", "hit", "stand", "double", "pass", "spoken", "floor"] as const).map(
        (type) => ({ type, seat: 2 }),
      ),
      { type: "bet", seat: 2, amount: 1 },
      { type: "pick", seat: 2, face: null },
      { type: "swap", seat: 2, prompt: "part" },
      { type: "presence", seat: 2, presence: "away" },
    ];
    const describeOther: Command = { type: "describe", seat: 2, character: { name: "X" } };
    const sitters: Command[] = [{ type: "croupier" }, { type: "note", ...group.about("0-0-intro-intro"), text: "x" }];
    group.writes.length = 0;
    for (const [tabs, commands, refusal] of [
      [[player], croupiers, "notCroupier"],
      [[player], owners, "notYourSeat"],
      [[player, spectator], [describeOther], "notYourSeat"],
      [[spectator], [...croupiers, ...owners, ...sitters], "notSeated"],
    ] as const) {
      for (const tab of tabs) {
        for (const command of commands) {
          expect(tab.session.refusalOf(command), command.type).toBe(refusal);
          expect(await group.raw(tab, group.envelope(command)), command.type).toBe(refusal);
        }
      }
    }
    for (const command of [...croupiers, ...owners]) expect(group.gm.session.submit(command)).toBe("notSeated");
    expect(group.writes).toEqual([]);
  });

  test("anyone may use the safety tools, seated or not", async () => {
    const group = await groupAt("betting");
    const spectator = await group.visitor();
    await group.must(spectator, { type: "addLine", kind: "veil", text: "Hospitals" });
    await group.must(spectator, { type: "ruleOutTheme", face: "AH", out: true });
    await group.must(spectator, { type: "x-card" });
    expect(await group.click(group.players[1], bet)).toBe("stopped");
    await group.must(spectator, { type: "resume" });
    await group.must(group.players[1], bet);
  });
});

describe("limits", () => {
  const text = (length: number) => "é".repeat(length);
  const edit = (character: object): Command => ({ type: "describe", seat: 1, character });
  test.each<[string, (extra: number, group: Group) => Command]>([
    ["nameTooLong", (extra) => edit({ name: text(BOUNDS.name + extra) })],
    ["lookTooLong", (extra) => edit({ look: text(BOUNDS.look + extra) })],
    ["badAge", (extra) => edit({ age: BOUNDS.oldest + extra })],
    ["badAge", (extra) => edit({ age: BOUNDS.youngest - extra })],
    ["badAge", (extra) => edit({ age: 30 + extra / 2 })],
    ["badPortrait", (extra) => edit({ portrait: `${text(BOUNDS.portrait - 4 + extra)}.png` })],
    ["badPortrait", (extra) => edit({ portrait: extra ? "a.txt" : "a.webp" })],
    [
      "noteTooLong",
      (extra, group) => ({ type: "note", ...group.about("0-0-intro-intro"), text: text(BOUNDS.note + extra) }),
    ],
    [
      "noSuchSpeech",
      (extra, group) => ({ type: "note", ...group.about(`${1 + UNDO_SLOTS + extra}-0-free-free`), text: "x" }),
    ],
    ["noSuchSpeech", (extra, group) => ({ type: "note", ...group.about(`0-${2 + extra}-intro-intro`), text: "x" })],
    ["lineTooLong", (extra) => ({ type: "addLine", kind: "line", text: text(BOUNDS.line + extra) })],
    ["emptyLine", (extra) => ({ type: "addLine", kind: "line", text: extra ? "  " : "x" })],
  ])("%s, one past the limit and not at it (%#)", async (refusal, command) => {
    const group = await groupAt("betting");
    const tab = group.players[1];
    expect(tab.session.submit(command(1, group))).toBe(refusal);
    expect(await group.raw(tab, group.envelope(command(1, group)))).toBe(refusal);
    await group.must(tab, command(0, group));
  });

  test("the longest character fits in a message, even if every letter needs escaping", async () => {
    const group = await groupAt("lobby");
    const fill = (length: number) => "\u0001".repeat(length);
    const character = {
      name: fill(BOUNDS.name),
      look: fill(BOUNDS.look),
      portrait: `${fill(BOUNDS.portrait - 4)}.png`,
    };
    await group.must(await group.visitor(), { type: "sit", actor: "a".repeat(16), card: "10D", character });
  });

  test("lines and seats run out", async () => {
    const group = await groupAt("lobby", { seats: 7 });
    const line = (n: number): Command => ({ type: "addLine", kind: "line", text: `${n}` });
    for (let n = 0; n < BOUNDS.limits; n++) await group.must(group.gm, line(n));
    expect(await group.click(group.gm, line(-1))).toBe("tooManyLines");
    expect(await group.click(group.gm, sitDown("Eighth"))).toBe("tableFull");
  });

  test("typed text stays as typed", async () => {
    const group = await groupAt("betting");
    const typed = '<b>[[1d6]]</b> @UUID[Actor.a]{x} {name} "é" \\ 🎲 -=a.b';
    const tab = group.players[1];
    await group.must(tab, edit({ name: typed, look: typed }));
    await group.must(tab, { type: "note", ...group.about("0-0-intro-intro"), text: typed });
    await group.must(tab, { type: "addLine", kind: "veil", text: typed });
    const { story, limits } = (await group.visitor()).session.save!;
    const { name, look } = story.people[1];
    expect([name, look, story.notes["0-0-intro-intro"], limits[0].text]).toEqual(Array(4).fill(typed));
  });
});
