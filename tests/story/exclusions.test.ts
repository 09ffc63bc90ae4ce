import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { evening } from "../../src/story/evening.ts";
import { blankPlayset, playset } from "../../src/story/playset.ts";
import { readBrought } from "../../src/table/save/brought-file.ts";
import { readStored } from "../../src/table/save/format.ts";
import { exclusionsToLines } from "../../src/table/save/migrations/format-3/exclusions.ts";
import { eveningOf } from "../../src/table/save/save.ts";
import { betting } from "./support.ts";

const line = (text: string) => ({ kind: "line", text });
const veil = { kind: "veil", text: "Dogs" };
const OLD = [line("Fire"), veil, { kind: "exclusion", text: "Fire" }, { kind: "exclusion", text: "Dogs" }];
const NEW = [line("Fire"), veil, line("Dogs")];
const oldPlayset = { ...blankPlayset("old"), limits: OLD };

describe("an exclusion becomes a line, once", () => {
  test("in a save, its finished games and their playsets", () => {
    const entries = (limits: object[]) => ({
      lines: JSON.stringify(limits),
      "g1-end": JSON.stringify({ limits }),
      "g1-playset": JSON.stringify({ id: "old", limits }),
      "g2-playset": "",
      "g3-playset": "{ cut off",
      "g1-n1": JSON.stringify({ "1-0-theme-QH-dark": '"kind":"exclusion"' }),
    });
    expect(exclusionsToLines.save?.(entries(OLD))).toEqual(entries(NEW));
  });

  test.each(["archive", "export"] as const)("in a game and its playset, as an %s", (kind) => {
    const old = { ...eveningOf(betting().save), limits: OLD, playset: oldPlayset };
    expect(exclusionsToLines[kind]?.(old)).toMatchObject({ limits: NEW, playset: { limits: NEW } });
  });

  test("in a playset's file", () => {
    const file = JSON.stringify({ kind: "rien-ne-va-plus/playset", format: 2, ...oldPlayset });
    expect(readBrought("playset", file, playset)).toMatchObject({ value: { limits: NEW } });
  });

  test("in the games of a world saved in format 1", () => {
    const limits: unknown[] = [];
    JSON.parse(readFileSync("tests/fixtures/world-format-1.json", "utf8"), (key, value) => {
      const read = key === "archive" && value && readStored("archive", value, evening);
      if (read?.kind === "read") limits.push(...read.value.limits);
      return value;
    });
    expect(limits).toContainEqual(line("Les araignées"));
  });
});
