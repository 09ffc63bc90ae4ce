import { describe, expect, it } from "vitest";
import { BOUNDS } from "../../src/story/bounds.ts";
import { NO_WORDS } from "../../src/story/evening.ts";
import { problemOf, questionOf, themeOf, titleOf } from "../../src/views/common/prompts.ts";
import { NOTHING_RULED_OUT } from "../../src/engine/state.ts";
import { Prompts } from "../../src/story/gate.ts";
import { type Row, entryName, ownWords } from "../../src/views/common/own-words.ts";
import { sayIn } from "./support.ts";

const t = await sayIn("fr");

/** A table as imported, with some entries changed, or deleted by `null`. */
const table = (size: number, edits: Record<number, Partial<Row> | null> = {}): Row[] =>
  Array.from({ length: size }, (_, index) => index + 1).flatMap((n) =>
    edits[n] === null ? [] : { from: n, to: n, name: "Name", text: "Text", standard: !edits[n], ...edits[n] },
  );

describe("a group's own tables", () => {
  it("change nothing when none is chosen, or none is edited", () => {
    for (const rows of [{}, { themes: table(52), problems: table(13), debts: table(6) }])
      expect(ownWords(rows)).toEqual({ words: NO_WORDS, missing: [] });
  });

  it("are read by their numbers, in any order, and leave the rest in the reader's language", () => {
    const { words, missing } = ownWords({
      themes: table(52, { 14: { name: "On the sea" }, 52: { name: "Last" } }).reverse(),
      problems: table(13, { 11: { name: "Exile" } }),
      debts: table(6, { 4: { name: "The ring", text: "Whose was it?" } }),
    });
    expect(missing).toEqual([]);
    expect(words.themes).toEqual({ AH: "On the sea", KD: "Last" });
    const gate = new Prompts({ words, playset: null }, { ruledOut: NOTHING_RULED_OUT, stopped: false });
    expect([themeOf(t, gate, "AH"), themeOf(t, gate, "2H")]).toEqual(["On the sea", t("Theme.2H.Label")]);
    expect([problemOf(t, gate.problem("JC")), problemOf(t, gate.problem("QC"))]).toEqual(["Exile", t("Problem.Q")]);
    const scene = gate.prompt("scene4")!;
    expect([titleOf(t, scene), questionOf(t, scene)]).toEqual(["The ring", "Whose was it?"]);
  });

  it("let one result cover several numbers", () => {
    const problems = table(13, { 2: { to: 3, name: "Grief" }, 3: null });
    expect(ownWords({ problems })).toEqual({
      words: { ...NO_WORDS, problems: { 2: "Grief", 3: "Grief" } },
      missing: [],
    });
  });

  it("report an entry that is absent, blank or too long, and use the standard one", () => {
    const longest = "x".repeat(BOUNDS.label);
    const { words, missing } = ownWords({
      themes: table(52, { 1: null, 2: { name: "" }, 3: { name: `${longest}x` }, 4: { name: longest, text: "" } }),
      problems: null,
      debts: table(6, { 5: { text: "" }, 6: { text: "x".repeat(BOUNDS.scene + 1) } }),
    });
    expect(words).toEqual({ ...NO_WORDS, themes: { "4S": longest } });
    expect(missing.map(({ table, entry }) => `${table} ${entry}`)).toEqual([
      ...["themes 1", "themes 2", "themes 3"],
      ...["problems null", "debts 5", "debts 6"],
    ]);
  });

  it("name an entry by its standard words", () => {
    expect(entryName(t, "themes", 25)).toBe(`D♥ · ${t("Theme.QH.Label")}`);
    expect(entryName(t, "problems", 1)).toBe(t("Problem.A"));
    expect(entryName(t, "debts", 6)).toBe(t("Debt.6.Title"));
  });
});
