import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DEFAULT_OPTIONS } from "../../src/engine/state.ts";
import { SYSTEM_ID } from "../../src/foundry/ids.ts";
import { evening } from "../../src/story/evening.ts";
import { Story } from "../../src/story/gate.ts";
import { FORMAT, readStored, writeStored } from "../../src/table/save/format.ts";
import { SaveReader } from "../../src/table/save/read-save.ts";
import { bulletin } from "../../src/table/save/save-schema.ts";
import { eveningOf } from "../../src/table/save/save.ts";
import { type Table, readTable } from "../../src/table/sync/terms.ts";
import { betting, dealt, nextRound, pick } from "./support.ts";
import { pastGamesOf } from "../../tools/common/rehearsal.ts";

/** Our flags on every document of the world that format 1 saved. */
const flags: Record<string, string>[] = [];
JSON.parse(readFileSync("tests/fixtures/world-format-1.json", "utf8"), (key, value) => {
  if (key === SYSTEM_ID) flags.push(value);
  return value;
});
const stored = (name: string) => flags.flatMap((one) => one[name] || []);
const valueOf = <T>(read: { kind: string; value?: T }) => {
  expect(read.kind).toBe("read");
  return read.value!;
};

describe("format 1", () => {
  test("each note of each archive is on a telling that was made, and none is lost", () => {
    expect(stored("archive")).toHaveLength(2);
    for (const text of stored("archive")) {
      const past = valueOf(readStored("archive", text, evening));
      const noted = new Story(past, { ruledOut: past.game.ruledOut, stopped: false }).chronicle.all.filter(
        ({ note }) => note,
      );
      expect(noted.map(({ note }) => note).sort()).toEqual(Object.values(JSON.parse(text).evening.notes).sort());
      expect(noted.filter(({ status }) => status === "setAside")).toEqual([]);
    }
  });

  test("every chat payload is read", () => {
    expect(
      new Set(stored("bulletin").map((text) => valueOf(readStored("bulletin", text, bulletin)).news.kind)),
    ).toContain("loan");
  });

  test.each([
    ["the world's", flags.find((one) => one.terms)],
    ["a lone", JSON.parse(readFileSync("tests/fixtures/save-format-1.json", "utf8"))],
  ])("%s save keeps its notes", (_, document) => {
    const entries = Object.entries<string>(document.terms[document.claim].entries);
    const notes = entries.flatMap(([key, text]) => (/-n\d+$/.test(key) && text ? Object.values(JSON.parse(text)) : []));
    const { save } = readTable(document, new SaveReader()) as Table;
    const now = [eveningOf(save), ...pastGamesOf(save)].flatMap(
      (one) => new Story(one, { ruledOut: one.game.ruledOut, stopped: false }).chronicle.all,
    );
    expect(now.flatMap(({ note }) => note || []).sort()).toEqual(notes.sort());
  });
});

describe("stored data", () => {
  const game = nextRound(pick(dealt(betting()), "QH").note(0, "The mirror"));
  const archive = eveningOf(game.save);

  test("that lacks an option is given its default", () => {
    const older = writeStored({ ...archive, game: { ...archive.game, options: { decks: 3 } } });
    expect(valueOf(readStored("archive", older, evening)).game.options).toEqual({ ...DEFAULT_OPTIONS, decks: 3 });
  });

  test("says whether it is newer, cut off or damaged", () => {
    expect(readStored("archive", { ...archive, format: FORMAT + 1 }, evening)).toEqual({
      kind: "newer",
      format: FORMAT + 1,
    });
    expect(readStored("archive", writeStored(archive).slice(0, -9), evening)).toEqual({
      kind: "damaged",
      part: "archive",
    });
    expect(readStored("archive", writeStored({ ...archive, people: 3 }), evening)).toEqual({
      kind: "damaged",
      part: "archive.people",
    });
  });

  test.each([
    ["g1-n1", '{"nonsense":"a"}'],
    ["g1-n1", '{"1-9-theme-QH-bright":"a"}'],
    ["g1-r1", game.entries["g1-r1"]!.replace('"seat":2', '"seat":9')],
    ["g1-r1", game.entries["g1-r1"]!.replace('"round":1', '"round":2')],
  ])("is checked in every entry of the save: %s %#", (key, text) => {
    expect(() => new SaveReader().read({ ...game.entries, [key]: text })).toThrow(key);
  });
});
