import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { NOTHING_RULED_OUT } from "../../src/engine/state.ts";
import { evening } from "../../src/story/evening.ts";
import { Prompts } from "../../src/story/prompts.ts";
import { blankPlayset } from "../../src/story/playset.ts";
import { migrate, readStored } from "../../src/table/save/format.ts";
import { SaveReader } from "../../src/table/save/read-save.ts";
import { bulletin } from "../../src/table/save/save-schema.ts";
import { problemOf, questionOf, themeOf, titleOf } from "../../src/views/common/prompts.ts";
import { sayIn } from "../views/support.ts";

const t = await sayIn("fr");
const stored = JSON.parse(readFileSync("tests/fixtures/save-format-2.json", "utf8"));
const { entries } = stored.terms[stored.claim];
const head = JSON.parse(entries.head);
const ofGame = (pattern) =>
  Object.keys(entries).flatMap((key) =>
    new RegExp(`^g${head.number}-${pattern}\\d+$`).test(key) && entries[key] ? JSON.parse(entries[key]) : [],
  );

const WORDS = {
  themes: { AH: "On the sea" },
  problems: { J: "Exile" },
  debts: { 4: { title: "The ring", text: "Whose was it?" } },
};
const NO_WORDS = { themes: {}, problems: {}, debts: {} };
const theme = (label) => ({ label, bright: `${label}, bright?`, dark: `${label}, dark?` });
const FERRY = {
  ...blankPlayset("ferry"),
  themes: { AH: theme("The quay"), "2H": theme("The fog") },
  problems: { J: "Seasick", Q: "Stowaway" },
};

const read = (kind, data, shape) => readStored(kind, { format: 2, ...data }, shape).value;
const game = (words, playset) => ({
  ...head,
  people: ofGame("p"),
  rounds: ofGame("r"),
  notes: {},
  limits: [],
  words,
  playset,
});

describe.each([
  [
    "a running game",
    (words, playset) => {
      const own = {
        [`g${head.number}-words`]: JSON.stringify(words),
        [`g${head.number}-playset`]: playset && JSON.stringify(playset),
      };
      return new SaveReader().read(migrate({ ...entries, ...own }, 2)).story;
    },
  ],
  ["a past game", (words, playset) => read("archive", game(words, playset), evening)],
  ["a file", (words, playset) => read("export", game(words, playset), evening)],
  [
    "a chat message",
    (words, playset) =>
      read(
        "bulletin",
        { gameId: "g", news: { kind: "missing", entries: [] }, names: [], themesFrom: "bank", words, playset },
        bulletin,
      ),
  ],
])("%s of format 2", (_, open) => {
  const gate = (words, playset) => new Prompts(open(words, playset), { ruledOut: NOTHING_RULED_OUT, stopped: false });

  it("keeps the words of its own tables, and leaves the rest in the reader's language", () => {
    const own = gate(WORDS, null);
    expect([themeOf(t, own, "AH"), themeOf(t, own, "2H")]).toEqual(["On the sea", t("Theme.2H.Label")]);
    expect([problemOf(t, own.problem("JC")), problemOf(t, own.problem("QC"))]).toEqual(["Exile", t("Problem.Q")]);
    const scene = own.prompt("scene4")!;
    expect([titleOf(t, scene), questionOf(t, scene)]).toEqual(["The ring", "Whose was it?"]);
  });

  it("keeps them over its playset's", () => {
    const own = gate(WORDS, FERRY);
    expect([themeOf(t, own, "AH"), themeOf(t, own, "2H")]).toEqual(["On the sea", "The fog"]);
    expect(questionOf(t, own.prompt("AH")!, "dark")).toBe(t("Talk.Idea.dark"));
    expect([problemOf(t, own.problem("JC")), problemOf(t, own.problem("QC"))]).toEqual(["Exile", "Stowaway"]);
  });

  it("gains no playset, and loses none, if it had no words of its own", () => {
    expect([open(NO_WORDS, null).playset, open(NO_WORDS, FERRY).playset]).toEqual([null, FERRY]);
  });
});
