import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { rankOf } from "../../src/engine/cards.ts";
import { Prompts } from "../../src/story/prompts.ts";
import { blankPlayset, playset, textIn } from "../../src/story/playset.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import { EDITOR_PAGES, type Panel } from "../../src/views/common/local.ts";
import { themeOf } from "../../src/views/common/prompts.ts";
import { castingPanel } from "../../src/views/playset/casting.ts";
import { withDrafts } from "../../src/views/playset/fields.ts";
import { lookOf } from "../../src/views/playset/look.ts";
import { previewOf, suggestedLimits } from "../../src/views/playset/preview.ts";
import { nextMove } from "../../tools/common/player.ts";
import { read } from "../content/files.ts";
import { RandomEvening } from "./evenings.ts";
import { draw, screenOf } from "./screens.ts";
import { sayIn } from "./support.ts";
import { DRAFTS } from "../../src/views/common/drafts.ts";
import { limitsView } from "../../src/views/table/safety/limits.ts";

const [en, fr] = await Promise.all([sayIn("en"), sayIn("fr")]);
const shipped = (name: string) => v.parse(playset, JSON.parse(read(`assets/playsets/${name}.json`)));
const VEGAS = shipped("vegas");
const PAGE = "https://table.invalid/prefix/game";

function evening(phase: string, table = new RandomEvening(1)) {
  for (const user of table.users.slice(0, 2)) table.play({ type: "sit", actor: null, card: null, character: {} }, user);
  table.play({ type: "playset", playset: VEGAS });
  while (table.save.head.game.phase.name !== phase) expect(table.play(nextMove(table.save.head.game)!)).toBe(true);
  return table;
}

const offersTo = (table: RandomEvening, user: number) =>
  castingPanel(screenOf(table, table.users[user], en))!.body.groups.flatMap(({ offers }) => offers);
const intentOf = ({ intent }: { intent: string }) => JSON.parse(intent) as Command;

describe("a playset on screen", () => {
  it("never shows a character whose problem is ruled out", () => {
    const table = evening("cast");
    const [{ card, name }] = VEGAS.characters;
    const shown = () => {
      const screen = screenOf(table, table.users[1], en, { panel: { name: "casting" } });
      return draw(screen) + JSON.stringify(previewOf(screen));
    };
    for (const text of [textIn("en", name), `choose-${card}`]) expect(shown()).toContain(text);
    table.play({ type: "ruleOutProblem", rank: rankOf(card), out: true });
    for (const text of [textIn("en", name), `choose-${card}`]) expect(shown()).not.toContain(text);
  });

  it("falls back on the standard game", () => {
    const theme = { label: "Ours", bright: "", dark: "" };
    const own = { ...blankPlayset("x"), themes: { "2S": theme, "3S": { ...theme, label: "" } } };
    const { hidden } = screenOf(evening("lobby"), new RandomEvening(1).users[0], en).story;
    const gate = new Prompts({ playset: own }, hidden);
    const labels = (["AS", "2S", "3S"] as const).map((face) => themeOf(en, gate, face));
    expect(labels).toEqual([en("Theme.AS.Label"), "Ours", en("Theme.3S.Label")]);
  });

  it("is still there in the next game's lobby", () => {
    const table = evening("betting");
    table.play({ type: "restart" });
    expect(previewOf(screenOf(table, table.users[1], fr))?.title).toBe(textIn("fr", VEGAS.title));
  });

  it("imposes no limit, and stops offering one that was taken up in another language", () => {
    const table = evening("limits");
    expect(table.save.limits).toEqual([]);
    table.play(intentOf(suggestedLimits(screenOf(table, table.users[0], fr))[1]));
    const [all, ...left] = suggestedLimits(screenOf(table, table.users[1], en));
    expect(left).toHaveLength(VEGAS.limits.length - 1);
    table.play(intentOf(all));
    expect([table.save.limits.length, suggestedLimits(screenOf(table, table.users[1], en))]).toEqual([
      VEGAS.limits.length,
      [],
    ]);
  });

  it("shows an accepted limit in each reader's language, and stores nothing of who accepted it", () => {
    const [byFrench, byEnglish] = [fr, en].map((t) => {
      const table = evening("limits");
      table.play(intentOf(suggestedLimits(screenOf(table, table.users[0], t))[1]));
      return table;
    });
    expect(byFrench.save.limits).toEqual(byEnglish.save.limits);
    for (const t of [en, fr])
      expect(limitsView(screenOf(byFrench, byFrench.users[1], t)).limits[0].text).toBe(
        textIn(t.lang, VEGAS.limits[0].text),
      );
  });

  it("shows every theme that the playset renames before anything is unfolded", () => {
    const table = evening("limits");
    const shown = limitsView(screenOf(table, table.users[0], en)).first.flatMap(({ buttons }) =>
      buttons.map(({ label }) => label),
    );
    const labels = Object.values(VEGAS.themes)
      .map(({ label }) => textIn("en", label))
      .filter(Boolean);
    expect([labels.length > 5, labels.filter((label) => !shown.includes(label))]).toEqual([true, []]);
  });

  it("shows a private detail to its player alone, and asks before replacing what was written", () => {
    const table = evening("cast");
    table.play(intentOf(offersTo(table, 0)[0].take));
    const detail = textIn("en", VEGAS.characters[0].details).slice(0, 20);
    const pages = [0, 1].map((user) => draw(screenOf(table, table.users[user], en)));
    expect(pages.map((page) => page.includes(detail))).toEqual([true, false]);
    expect(offersTo(table, 1)[0].take.why).toBe(en("Refusal.characterTaken"));
    expect(intentOf(offersTo(table, 0)[1].take).type).toBe("takeCharacter");
    table.play({ type: "describe", seat: 0, character: { look: "My own words" } });
    expect(intentOf(offersTo(table, 0)[1].take)).toMatchObject({ set: { panel: { what: "replaceCharacter" } } });
  });

  it("offers each player their own earlier character, with how it ended", () => {
    const table = evening("betting");
    table.play({ type: "describe", seat: 1, character: { name: "Marcel" } });
    table.play({ type: "correct", seat: 1, chips: 0, debts: 5 });
    table.play({ type: "end" });
    table.play({ type: "restart" });
    table.play({ type: "playset", playset: null });
    for (const step of [1, 2]) expect(table.play({ type: "advance" }), `step ${step}`).toBe(true);
    const [offer, ...others] = offersTo(table, 1);
    expect([offer.name, others]).toEqual(["Marcel", []]);
    expect(offer.ending?.[0]).toContain(en("Band.Debts.shady"));
    table.play(intentOf(offer.take));
    expect(table.save.head.game.seats[1].character).toBe(table.save.past.kept[0].game!.game.seats[1].character);
    expect(draw(screenOf(table, table.users[1], en))).toContain(en("Band.Debts.shady"));
  });

  it("stays text in the lobby, the list and the editor", () => {
    const text = '"><img src=x></textarea>';
    const theme = { label: text, bright: text, dark: text };
    const characters = [{ name: text, card: "AS" as const, age: null, look: text, details: text, portrait: text }];
    const hostile = {
      ...blankPlayset("x"),
      title: text,
      pitch: text,
      facts: [text],
      themes: { AS: theme },
      characters,
    };
    const table = evening("lobby");
    table.play({ type: "playset", playset: hostile });
    const editors = EDITOR_PAGES.map((page): Panel => ({ name: "editor", key: "k", page }));
    for (const panel of [null, { name: "playsets" } as const, ...editors]) {
      const playsets = () => [{ key: "k", playset: hostile, source: text, editable: true }];
      const page = draw({ ...screenOf(table, table.users[0], fr, { panel }), playsets });
      expect(page).toContain("&lt;img src");
      expect(page).not.toContain("<img src=x");
    }
  });
});

describe("a playset's look", () => {
  it.each(["vegas", "deauville", "chinatown"])("is whole for %s", (name) => {
    const { accent, felt, backdrop } = shipped(name);
    expect(lookOf(shipped(name), PAGE)).toBe(
      `--rnvp-accent: ${accent}; --rnvp-felt: ${felt}; --rnvp-backdrop: url("https://table.invalid/prefix/${backdrop}")`,
    );
  });

  it("cannot leave its url(), or make the table unreadable", () => {
    const backdrop = 'a.png?\\"), url("//b.invalid/c.png';
    expect(lookOf({ accent: "#000000", felt: "#ffffff", backdrop }, PAGE)).toMatch(
      /^--rnvp-backdrop: url\("https:\/\/table\.invalid\/[^"\\]*"\)$/,
    );
  });
});

describe("the editor", () => {
  const typed = (fields: Record<string, string>) =>
    withDrafts(
      en,
      "k",
      VEGAS,
      Object.fromEntries(Object.entries(fields).map(([path, text]) => [DRAFTS.playset("k", path), text])),
    );

  it("keeps both languages of whatever was not changed", () => {
    const facts = `${textIn("en", VEGAS.facts[1])}\n\n New `;
    expect(typed({ title: "Reno", pitch: textIn("en", VEGAS.pitch), facts }).playset).toEqual({
      ...VEGAS,
      title: { en: "Reno", fr: textIn("fr", VEGAS.title) },
      facts: [VEGAS.facts[1], "New"],
    });
  });

  it("rewords only the editor's language, and empties every language", () => {
    const facts = VEGAS.facts.map((fact, place) => (place ? textIn("en", fact) : "It rains.")).join("\n");
    const { playset: edited } = typed({ facts, pitch: "", "debts.1.title": "The bill" });
    expect(edited.facts).toEqual([{ en: "It rains.", fr: textIn("fr", VEGAS.facts[0]) }, ...VEGAS.facts.slice(1)]);
    expect(edited.debts[1]?.title).toEqual({ en: "The bill", fr: textIn("fr", VEGAS.debts[1]?.title) });
    expect(edited.pitch).toBe("");
  });

  it("saves nothing that could not be read back, and leaves it in its field", () => {
    const bad = {
      title: "a".repeat(151),
      "characters.0.age": "old",
      facts: "a\n".repeat(31),
      "limits.line": "a\n".repeat(31),
    };
    expect(typed(bad)).toEqual({ playset: VEGAS, taken: {} });
  });
});
