import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { replayLines, splitLines } from "../../tools/replay/lines.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const RULES = readFileSync(join(ROOT, "tests/fixtures/rules.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const SEAT = { chips: 4, debts: 0 };
const BET = ["bet", 0, 1];
const line = (fields = {}) => JSON.stringify({ seats: [SEAT], cards: [], dice: [], steps: [BET], ...fields });
const replay = (text: string) => [...replayLines([text])][0];

describe("the rules, a scenario each", () => {
  test.each(RULES.map((scenario) => [scenario.name, scenario]))("%s", (_, { expect: entries, ...scenario }) => {
    expect(replay(JSON.stringify(scenario))).toEqual({ line: 1, entries });
  });
});

describe("a line", () => {
  test("plays the same whatever it expects", () => {
    expect(replay(line({ expect: ["refused"] }))).toEqual(replay(line()));
  });

  test("may leave out its options, cards and dice, or give more than it uses", () => {
    const played = { entries: [{ phase: "betting", shoe: 52, seats: [{ bet: 1 }] }] };
    expect(replay(line({ cards: undefined, dice: undefined }))).toMatchObject(played);
    expect(replay(line({ cards: ["AS"], dice: [6] }))).toMatchObject(played);
  });

  test.each([
    [["bet", 0, "2"]],
    [["bet", 0, null]],
    [["bet", 0]],
    [["bet", "0", 1]],
    [["bet", -1, 1]],
    [["bet", 0.5, 1]],
    [["borrow", "length"]],
    [["borrow"]],
    [["borrow", 0, 2]],
  ])("refuses %j and plays on", (step) => {
    expect(replay(line({ steps: [step, BET] }))).toMatchObject({ entries: ["refused", { seats: [{ bet: 1 }] }] });
  });

  test.each([[null], ["ZZ"], [8]])("refuses the theme %j", (card) => {
    const steps = [BET, ["deal"], ["stand", 0], ["theme", 0, card]];
    expect(replay(line({ cards: ["KS", "QS", "10D", "8D"], steps }))).toMatchObject({
      entries: [{}, {}, { phase: "narration" }, "refused"],
    });
  });

  test.each([
    ["{", /not JSON/],
    ["null", /scenario/],
    [line({ steps: [["split", 0]] }), /unknown step "split"/],
    [line({ steps: ["deal"] }), /steps\.0/],
    [line({ steps: undefined }), /steps/],
    [line({ steps: [BET, ["deal"]], cards: ["AS", "2S"] }), /step 2.*too few cards/],
    [line({ steps: [BET, ["deal"]], cards: ["AS", "AS", "2S"] }), /card 2, AS, is not in the shoe/],
    [line({ steps: [["borrow", 0]], seats: [{ chips: 0, debts: 6 }], dice: [1] }), /too few dice/],
    [line({ cards: ["1S"] }), /"1S" is not in any shoe/],
    [line({ dice: [7] }), /dice\.0/],
    [line({ seats: [] }), /1 to 7 seats/],
    [line({ seats: Array(8).fill(SEAT) }), /1 to 7 seats/],
    [line({ seats: [{ chips: -1, debts: 0 }] }), /chips: cannot be negative/],
    [line({ options: { decks: 4 } }), /options\.decks/],
    [line({ options: { deck: 2 } }), /unknown option "deck"/],
  ])("is bad: %s", (text, problem) => {
    expect(replay(text)).toEqual({ line: 1, problem: expect.stringMatching(problem) });
  });
});

describe("a file", () => {
  const text = `\uFEFF${line()}\r\n\r\n \t\r\n${line()}`;
  test.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-16LE", Buffer.from(text, "utf16le")],
    ["UTF-16BE", Buffer.from(text, "utf16le").swap16()],
  ])("may be %s with a byte order mark, CRLF and blank lines", (_, bytes) => {
    expect([...replayLines(splitLines(bytes))]).toEqual([replay(line()), { ...replay(line()), line: 4 }]);
  });
});

describe("the command", () => {
  function run(content: string, file = "games.jsonl") {
    const folder = mkdtempSync(join(tmpdir(), "replay-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "games.jsonl"), content);
    const env = { ...process.env, INIT_CWD: folder };
    return spawnSync(process.execPath, ["--import", "tsx", "tools/replay.ts", file], {
      cwd: ROOT,
      env,
      encoding: "utf8",
    });
  }
  const printed = `${JSON.stringify(RULES[0].expect)}\n`;
  const game = JSON.stringify(RULES[0]);

  test("prints a line for each game of a file in the caller's folder", () => {
    expect(run(`${game}\n${game}\n`)).toMatchObject({ status: 0, stdout: printed + printed, stderr: "" });
  });

  test("names a bad line and fails, after playing the others", () => {
    const stderr = expect.stringMatching(/^games\.jsonl, line 2: not JSON.*\n$/);
    expect(run(`${game}\n{\n${game}\n`)).toMatchObject({ status: 1, stdout: printed + printed, stderr });
  });

  test("names a file that it cannot read", () => {
    expect(run("", "lost.jsonl")).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Cannot read lost/) });
  });
});
