import { describe, expect, it } from "vitest";
import { FACES } from "../../src/engine/cards.ts";
import { cardView, shortCard } from "../../src/views/common/labels.ts";
import { readPaste } from "../../src/views/playset/paste.ts";
import { sayIn } from "./support.ts";

const ROWS = [
  ["7♠", "Le bal", "Qui, ce soir-là, vous a souri ?", 'Qui a dit "non" ; pourquoi ?'],
  ["Q♥", "<b>Dawn</b>", "", "Who left?"],
];
const THEMES = {
  "7S": { label: "Le bal", bright: ROWS[0][2], dark: ROWS[0][3] },
  QH: { label: "<b>Dawn</b>", bright: "", dark: "Who left?" },
};
const quoted = (cell: string) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
const sheet = (rows: string[][], delimiter = "\t", end = "\n") =>
  rows.map((row) => row.map(quoted).join(delimiter)).join(end);

function read(text: string, lang = "en") {
  const pasted = readPaste(text, lang);
  return "fault" in pasted ? pasted : Object.fromEntries(pasted.themes);
}
const facesIn = (cards: string[], lang?: string) =>
  Object.keys(read(cards.map((card) => `${card}\tx`).join("\n"), lang));

describe("themes pasted from a spreadsheet", () => {
  it("read the same whatever the delimiter, line ending, byte-order mark, blank rows and heading", () => {
    for (const delimiter of ["\t", ",", ";"])
      for (const end of ["\n", "\r\n", "\r"])
        for (const above of [
          [],
          [["Carte", "Thème", "Sur une victoire", "Sur une défaite"]],
          [["Macao"], [""], ["a", "b", "c", "d"]],
        ]) {
          const text = sheet([...above, ROWS[0], ["", "", "", ""], [""], ROWS[1], [""]], delimiter, end);
          expect([read(text), read(`\uFEFF${text}`)]).toEqual([THEMES, THEMES]);
        }
  });

  it("follow named columns in any order", () => {
    const rows = [["Card", "Theme", "On a win", "On a loss"], ...ROWS];
    expect(read(sheet(rows.map(([card, theme, win, loss]) => [loss, theme, card, win])))).toEqual(THEMES);
  });

  it("keep a cell that only begins with a quote", () => {
    expect(read('2S\t"Lucky" Jim\t"Why?\tHow?\n3S\tNext')).toEqual({
      "2S": { label: '"Lucky" Jim', bright: '"Why?', dark: "How?" },
      "3S": { label: "Next", bright: "", dark: "" },
    });
  });

  it.each(["en", "fr"])("know every card as the table writes it in %s", async (lang) => {
    const t = await sayIn(lang);
    expect(facesIn(FACES.map((face) => shortCard(t, face)))).toEqual(FACES);
    expect(facesIn(FACES.map((face) => cardView(t, face).name))).toEqual(FACES);
    expect(facesIn([...FACES], lang)).toEqual(FACES);
  });

  it("know cards in letters, words and signs", () => {
    expect(facesIn(["as", "DAME DE COEUR", "♦️ 10", "Vt", "R ca"])).toEqual(["AS", "QH", "10D", "JC", "KD"]);
    expect(facesIn(["DC", "DK"], "fr")).toEqual(["QH", "QD"]);
  });

  it.each([
    ["noCards", 1, "Le bal\nL’aube"],
    ["notACard", 3, "7S\ta\n\n14S\tb"],
    ["unclear", 2, "7P\ta\n7C\tb"],
    ["twice", 2, "7S\ta\n7♠\tb"],
    ["tooLong", 1, `7S\t${"a".repeat(151)}`],
    ["tooWide", 1, "7S,Ball,Who, that night, smiled?,Who left?"],
  ])("are refused as %s, with the row", (fault, row, text) => {
    expect(read(text)).toMatchObject({ fault, row });
  });
});
