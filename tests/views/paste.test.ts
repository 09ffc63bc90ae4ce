import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FACES } from "../../src/engine/cards.ts";
import { cardView, shortCard } from "../../src/views/common/labels.ts";
import { type Corrections, readPaste } from "../../src/views/playset/paste/paste.ts";
import { sayIn } from "./support.ts";

const ROWS = [
  ["7♠", "Le bal", "Qui, ce soir-là, vous a souri\u00a0?", 'Qui a dit "non" ; pourquoi ?'],
  ["Q♥", "<b>Dawn</b>", "", "Who left?"],
];
const THEMES = {
  "7S": { label: "Le bal", bright: ROWS[0][2], dark: ROWS[0][3] },
  QH: { label: "<b>Dawn</b>", dark: "Who left?" },
};
const FERRY = { label: "A ferry", bright: "Who waited?", dark: "Who stayed?" };
const TEXTS = Object.values(FERRY).join("\t");
const quoted = (cell: string) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
const sheet = (rows: string[][], delimiter = "\t", end = "\n") =>
  rows.map((row) => row.map(quoted).join(delimiter)).join(end);

/** The themes, or the first fault. */
function read(text: string, lang = "en", corrections?: Corrections) {
  const { faults, themes } = readPaste(text, lang, corrections);
  if (faults.length > 0) expect(themes.size).toBe(0);
  return faults[0] ?? Object.fromEntries(themes);
}
const facesIn = (cards: string[], lang?: string) =>
  Object.keys(read(cards.map((card) => `${card}\tLe bal`).join("\n"), lang));

const BROUGHT = readFileSync("tests/fixtures/pastes.jsonl", "utf8").trim().split("\n");

describe("themes pasted from a spreadsheet", () => {
  it.each(BROUGHT.map((line) => JSON.parse(line)))("are understood: $name", ({ text, lang, themes }) => {
    expect(read(text, lang)).toEqual(themes ?? expect.objectContaining({ fault: "notACard", row: 1 }));
  });

  it("read the same whatever the separator, line ending, byte-order mark, blank rows and heading", () => {
    const heading = ["Carte", "Thème", "Sur une victoire", "Sur une défaite"];
    for (const delimiter of ["\t", ",", ";"])
      for (const end of ["\n", "\r\n", "\r"])
        for (const above of [[], [heading], [["Macao"]], [["Macao", "1962"], [""], heading]]) {
          const text = sheet([...above, ROWS[0], ["", "", "", ""], [""], ROWS[1], [""]], delimiter, end);
          expect([read(text), read(`\uFEFF${text}`)]).toEqual([THEMES, THEMES]);
        }
  });

  it.each([
    "Card, Theme, Win, Lose",
    "Card, Theme, Win, Loss",
    "Card, Subject, Won, Lost",
    "Card, Topic, Victory, Defeat",
    "Card, Title, Light, Dark",
    "Card, Label, Bright, Dark",
    "Playing card, Theme, If you win, If you lose",
    "the card, its theme, the question on a win, the question on a loss",
    "CARD, THEME, WINNING QUESTION, LOSING QUESTION",
    "Card name, Card theme, Success, Failure",
    "Card, Prompt, Positive, Negative",
    "Card, Name, Good, Bad",
    "#, Theme, On a win, On a loss",
    "Carte, Thème, Victoire, Défaite",
    "Carte, Thème, Gagné, Perdu",
    "Carte, Sujet, Gain, Perte",
    "Carte, Titre, Lumière, Ombre",
    "Carte, Intitulé, Question lumineuse, Question sombre",
    "Carte, Thème, Si vous gagnez, Si vous perdez",
    "Carte, Thème, Réussite, Échec",
    "Cartes, Thèmes, Question positive, Question négative",
    "la carte, son thème, la question en cas de victoire, la question en cas de défaite",
    "Carte, Thème, Si je gagne ?, Si je perds ?",
  ])("follow the headings %s, in any order", (line) => {
    const rows = [line.split(", "), ...ROWS];
    const orders = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
    for (const order of [[0, 1, 2, 3], [0, 1, 3, 2], ...fc.sample(orders, { seed: 21, numRuns: 6 })])
      for (const lang of ["en", "fr"])
        expect(read(sheet(rows.map((row) => order.map((column) => row[column]))), lang)).toEqual(THEMES);
  });

  it.each([
    ["headings that say nothing", `Card\tText\tQuestion 1\tQuestion 2\nQH\t${TEXTS}`],
    ["a heading with no name for the cards", `\tTheme\tWin\tLoss\nQH\t${TEXTS}`],
    ["a blank first column", `\tQH\t${TEXTS}`],
    ["numbered rows", `25\tQH\t${TEXTS}`],
    ["the card last", `${TEXTS}\tQH`],
    ["the suit before the rank", `Couleur\tValeur\tThème\tVictoire\tDéfaite\n♥ Cœur\tDame\t${TEXTS}`],
    ["rank and suit apart, with no heading", `Q\t♥\t${TEXTS}`],
    ["the headings twice", `Card\tTheme\tWin\tLoss\nQH\t${TEXTS}\nCard\tTheme\tWin\tLoss`],
    ["spaces after the commas", 'QH, "A ferry", Who waited?, "Who stayed?"'],
    ["a line break in a cell", 'QH\t"A\nferry"\tWho waited?\tWho stayed?'],
    [
      "a fenced Markdown table",
      "```md\nCard | Theme | Win | Loss\n:-- | --- | --- | --:\n**Q♥** | A ferry | Who waited? | Who stayed?\n```",
    ],
  ])("are understood with %s", (_, text) => {
    expect(read(text)).toEqual({ QH: FERRY });
  });

  it.each([
    "Carte\t♠\t♥\t♣\t♦\n\tVotre passé\tVotre point de vue\tVotre présent\tVos espoirs\nAs\tLe port\tLa mer\t\tQui a payé ?",
    "Thèmes\n\tPique (passé)\tCœur (avis)\tTrèfle (présent)\tCarreau (espoirs)\nAs\tLe port\tLa mer\t\tQui a payé ?",
    "| | Diamonds | Hearts | Spades |\n|-|-|-|-|\n| Ace | Qui a payé ? | La mer | Le port |",
  ])("are understood as a grid %#", (text) => {
    expect(read(text, "fr")).toEqual({
      AS: { label: "Le port" },
      AH: { label: "La mer" },
      AD: { label: "Qui a payé ?" },
    });
  });

  it("keep a cell that only begins with a quote", () => {
    expect(read('2S\t"Lucky" Jim\t"Why?\tHow?\n3S\tNext')).toEqual({
      "2S": { label: '"Lucky" Jim', bright: '"Why?', dark: "How?" },
      "3S": { label: "Next" },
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
    expect(facesIn(["Pique as", "Hearts - Queen", "D10", "Le valet de trèfle"])).toEqual(["AS", "QH", "10D", "JC"]);
    expect(facesIn(["DC", "DK"], "fr")).toEqual(["QH", "QD"]);
  });

  it.each([
    ["noCards", 0, "Le bal\nL’aube"],
    ["noThemes", 0, "Card\tTheme\n7S\t"],
    ["notACard", 3, "7S\tLe bal\n\n14S\tL’aube"],
    ["notACard", 1, "Qeen of hearts\tA dark night\tWhat did you win?\tWhat did you lose?\nKS\tThe fog\t\t"],
    ["notACard", 1, "Qeen of hearts\tA good loss\tA win\tA defeat\nKS\tThe fog\t\t"],
    ["notACard", 2, `Card\tTheme\tWin\tLoss\n11S\t${TEXTS}\nKS\t${TEXTS}`],
    ["notACard", 2, `KS\t${TEXTS}\n\t${TEXTS}`],
    ["notACard", 2, "\t♠\t♥\nValey\tLe port\tLa mer\n2\tLe bal\tL’aube"],
    ["unclear", 2, "7P\tLe bal\n7C\tL’aube"],
    ["twice", 2, "7S\tLe bal\n7♠\tL’aube"],
    ["tooLong", 1, `7S\t${"a".repeat(151)}`],
    ["tooWide", 1, "7S,Ball,Who, that night, smiled?,Who left?"],
    ["tooWide", 2, "Card,Theme,Win\n7S,Ball,Who, that night?"],
    ["quote", 2, '7S,Ball,Who?,Why?\n8S,Dawn,Who?,"Why, that ni'],
    ["quote", 1, '7S, "A ball, at last"'],
    ["notText", 0, "7S;Un d\uFFFDpart"],
    ["tooBig", 0, "7S\tLe bal\n".repeat(501)],
  ])("are refused as %s, with the row: %#", (fault, row, text) => {
    expect(read(text)).toMatchObject({ fault, row });
  });

  it("follow the host's corrections", () => {
    expect(read(`QH\t${TEXTS}`, "en", { meanings: { 2: "dark" } })).toEqual({
      QH: { label: "A ferry", bright: "Who stayed?", dark: "Who waited?" },
    });
    expect(read(`QH\t${TEXTS}`, "en", { meanings: { 2: "dark", 3: "dark" } })).toMatchObject({ fault: "sameMeaning" });
    expect(read(`QH\t${TEXTS}\tTo reread`, "en", { meanings: { 4: "none" } })).toEqual({ QH: FERRY });
    expect(read("QH\tA ferry\nKS\nAS", "en", { separator: "tab" })).toEqual({ QH: { label: "A ferry" } });
  });
});
