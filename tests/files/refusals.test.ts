import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { playset } from "../../src/story/playset.ts";
import { type Brought, readBrought } from "../../src/table/save/brought-file.ts";
import { broughtGame } from "../../src/table/save/game-file.ts";
import { playsetFile } from "../../src/table/save/playset-file.ts";
import { fileFaultText } from "../../src/views/common/file-fault.ts";
import { sayIn } from "../views/support.ts";
import { deauville, exported, newWorld } from "./support.ts";

const [en, fr] = await Promise.all([sayIn("en"), sayIn("fr")]);

const game = newWorld("home")
  .play({ type: "playset", playset: deauville() })
  .begin()
  .until(({ round }) => round === 3)
  .note(0, "A night nurse");
const telling = game.telling(0).id;
const FILES = { game: exported(game), playset: playsetFile(deauville()) };

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a spoilt file has no type
type Spoil = (file: any) => unknown;

function spoilt(kind: keyof typeof FILES, spoil: Spoil) {
  const file = JSON.parse(FILES[kind]);
  spoil(file);
  return JSON.stringify(file);
}

function message(kind: keyof typeof FILES, spoil: Spoil, t = en) {
  const text = spoilt(kind, spoil);
  const read: Brought<unknown> =
    kind === "game" ? readBrought(kind, text, broughtGame) : readBrought(kind, text, playset);
  return "fault" in read ? fileFaultText(t, read) : "accepted";
}

const many = (length: number, one: unknown) => Array.from({ length }, () => one);
const long = (length: number) => "a".repeat(length);
const answers = (count: number, text = "Why?") => ({ text: "", answers: many(count, { seat: 0, text }) });

describe("a game file obeys the limits of typed text", () => {
  it.each<[string, Spoil, RegExp]>([
    ["answers", (file) => (file.writings[telling] = answers(21)), /more than 20 .*Answers/],
    ["an answer", (file) => (file.writings[telling] = answers(1, long(1001))), /1,000 characters.*Answers/],
    ["a text", (file) => (file.writings[telling] = { text: long(4001), answers: [] }), /4,000 characters.*Round 2/],
    ["a note", (file) => (file.notes[telling] = long(501)), /500 characters.*Round 2 › Notes/],
    ["limits", (file) => (file.limits = many(61, { kind: "line", text: "a" })), /more than 60 .*imits/],
    ["a limit", (file) => (file.limits = [{ kind: "line", text: long(301) }]), /300 characters.*imits/],
    ["a title", (file) => (file.title = long(151)), /150 characters.*Title/],
    ["a name", (file) => (file.people[1].name = long(81)), /80 characters.*Character 2 › First name/],
    ["a look", (file) => (file.people[1].look = long(601)), /600 characters.*Character 2/],
    ["an age", (file) => (file.people[1].age = 9), /Character 2 › Age/],
    ["a player", (file) => (file.people[1].userName = long(9000)), /characters.*Character 2/],
    ["a theme", (file) => (file.playset.themes.QS.label = long(151)), /150 characters.*Themes › Q♠/],
    [
      "a theme from a roll table",
      (file) => Object.assign(file, { format: 2, words: { themes: { QS: long(9000) }, problems: {}, debts: {} } }),
      /characters.*Themes › Q♠/,
    ],
    ["loans", (file) => (file.rounds[1].loans = many(5000, {})), /more than .*Round 2/],
    ["cards put back", (file) => (file.play.queued.cards = many(5000, 1)), /more than .*Cards and chips/],
    ["notes far ahead", (file) => (file.notes["9000-0-free-free"] = "a"), /Notes/],
  ])("in %s", (_, spoil, expected) => {
    expect(message("game", spoil)).toMatch(expected);
  });
});

describe("an oversized or malformed file costs little", () => {
  it("is refused for its 300,000 rounds before any is read", () => {
    const unread = v.custom(() => expect.unreachable());
    const text = spoilt("game", (file) => (file.rounds = many(300_000, {})));
    expect(readBrought("game", text, unread)).toMatchObject({ fault: "damaged" });
    expect(message("game", (file) => (file.rounds = many(300_000, {})))).toMatch(/more than 990 .*Rounds/);
  });

  it("is read no further than its first error", () => {
    let read = 0;
    const shape = v.object({ rounds: v.array(v.custom(() => ++read < 0)) });
    readBrought("game", FILES.game, shape);
    expect(read).toBe(1);
  });

  it("is refused if it nests without end", () => {
    const text = FILES.game.replace('"rounds":[', `"rounds":[${"[".repeat(100_000)}${"]".repeat(100_000)},`);
    expect(readBrought("game", text, broughtGame)).toMatchObject({ fault: "damaged" });
  });
});

describe("a damaged file's message", () => {
  it("names the place as the editor does", () => {
    const spoil: Spoil = (file) => (file.characters[0].card = "1Z");
    expect(message("playset", spoil)).toContain("Character 1 › Card");
    expect(message("playset", spoil, fr)).toContain("Personnage 1 › Carte");
    expect(message("game", (file) => spoil(file.playset))).toContain("Playset › Character 1 › Card");
    expect(message("playset", (file) => (file.debts[3].text = long(1001)))).toMatch(
      /1,000 characters.*Debt scenes › 3/,
    );
  });

  const pathsIn = (value: unknown): string[][] =>
    typeof value === "object" && value !== null
      ? Object.entries(value)
          .slice(0, Array.isArray(value) || "AS" in value ? 1 : undefined)
          .flatMap(([key, one]) => [[key], ...pathsIn(one).map((path) => [key, ...path])])
      : [];

  it.each(["game", "playset"] as const)("has none of a %s file's own keys, wherever it is damaged", (kind) => {
    for (const path of pathsIn(JSON.parse(FILES[kind]))) {
      const spoil: Spoil = (file) => (path.slice(0, -1).reduce((part, key) => part[key], file)[path.at(-1)!] = -0.5);
      expect(message(kind, spoil, fr), path.join(".")).not.toMatch(
        /\w\.\w|[a-z][A-Z]|[{}]|\((game|export|format)|\(\)/,
      );
    }
  });
});
