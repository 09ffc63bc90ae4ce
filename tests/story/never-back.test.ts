import fc from "fast-check";
import Handlebars from "handlebars";
import { expect, test } from "vitest";
import { FACES } from "../../src/engine/cards.ts";
import { allows, isTheme, promptOf } from "../../src/engine/prompts.ts";
import { type PromptKey, seated, seatsWhere } from "../../src/engine/state.ts";
import { talkOf } from "../../src/engine/talk.ts";
import { blankPlayset } from "../../src/story/playset.ts";
import { identityOf } from "../../src/story/telling-id.ts";
import { gameFile } from "../../src/table/save/game-file.ts";
import { eveningOf } from "../../src/table/save/save.ts";
import { snapshotOf } from "../../src/views/api/snapshot.ts";
import { characterStory } from "../../src/views/character/character.ts";
import { markdownOf } from "../../src/views/chronicle/markdown.ts";
import { publishedChronicle } from "../../src/views/chronicle/published.ts";
import type { Local } from "../../src/views/common/local.ts";
import { questionOf } from "../../src/views/common/prompts.ts";
import { storyOf } from "../../src/views/common/screen.ts";
import { stringsOf } from "../content/files.ts";
import { draw, screenOf } from "../views/screens.ts";
import { chat, controls, t } from "./support.ts";
import { TouchyEvening } from "./touchy-evening.ts";
import { pastGamesOf } from "../../tools/common/rehearsal.ts";
import { judge } from "../../src/table/commands/commands.ts";

const STEPS = 110;
const PLAYSET = {
  ...blankPlayset("night"),
  questions: ["Own question one?", "Own question two?", "Own question three?"],
  themes: Object.fromEntries(
    FACES.map((face) => [face, { label: `Own ${face}.`, bright: `Bright ${face}?`, dark: `Dark ${face}?` }]),
  ),
};
const EVERYTHING = { withLimits: true, withPlayers: true };
/** The chronicle keeps what was told on a subject before it was dropped, and the others are where it is chosen or worded. */
const MAY_NAME_SUBJECTS = ["chronicle", "limits", "confirm", "editor", "playsets"];
const STRINGS = [...stringsOf("en")];

/** Those of these texts that the page holds. */
const within = (page: string, texts: string[]) =>
  texts.filter((text) => page.includes(text) || page.includes(Handlebars.escapeExpression(text)));

/** What one person sees as they click on whatever opens something. It needs no list of views, so it finds new ones too. */
function browse(table: TouchyEvening, from: Partial<Local>): { panel: string; html: string }[] {
  const user = table.oneOf(table.users.slice(0, 3));
  let local = from;
  return Array.from({ length: 3 }, () => {
    const html = draw({ ...screenOf(table, user, t, local), drafts: table.drafts });
    const page = {
      panel: html.includes("rnvp-limits-step") ? "limits" : (/data-panel="(\w+)"/.exec(html)?.[1] ?? ""),
      html,
    };
    local = { ...local, ...table.oneOf(Object.values(controls(html)).filter(({ type }) => type === "local"))?.set };
    return page;
  });
}

/** Every wording of a subject: all that the language file holds for a theme, and what this game would ask. */
function wordingsOf(table: TouchyEvening, key: PromptKey): string[] {
  const story = storyOf(table.save, false);
  if (!isTheme(key)) return /^setting\w{8}/.test(key) && !story.playset ? [] : [questionOf(t, story.listed(key))];
  const standard = STRINGS.filter(([name]) => name.startsWith(`RNVP.Theme.${key}.`) && !name.endsWith("Label"));
  return [...standard.map(([, text]) => text), ...Object.values(PLAYSET.themes[key])];
}

function check(table: TouchyEvening): number {
  const { save, users, oneOf, typed } = table;
  const { game, stop } = save.head;
  const screen = screenOf(table, oneOf(users.slice(0, 3)), t);
  const last = typed.at(-1);
  const pen = last && { gameId: last.gameId, telling: last.telling, seat: identityOf(last.telling)!.seat };
  const pages = browse(
    table,
    oneOf<Partial<Local>>([
      {},
      { pen: pen ? { ...pen, kind: oneOf(["write", "answer"]) } : null },
      { panel: { name: "menu" } },
      { panel: { name: "previously", since: { round: 0, told: [] } } },
    ]),
  );
  const display = draw(screenOf(table, users[0], t, { display: "room" }));
  const stories = [
    storyOf(save, false),
    ...screen.pastGames().flatMap(({ gameId }) => screenOf(table, users[0], t).pastStory(gameId) ?? []),
  ];
  const sheets = stories.map((story) => story.people.map((_, seat) => characterStory({ t, story }, seat)));
  const outside = JSON.stringify([chat(save), snapshotOf(screen), table.watch.news(screen)]);
  const inPlay = pages.filter(({ panel }) => !MAY_NAME_SUBJECTS.includes(panel)).map(({ html }) => html);
  const recalled = [...inPlay, display, outside, JSON.stringify(sheets)].join();
  const games = [eveningOf(save), ...pastGamesOf(save)];
  const chronicles = games
    .map((one) => markdownOf(t, publishedChronicle(t, storyOf(save, false, one), EVERYTHING)))
    .join();
  const files = JSON.stringify(games.map((one) => gameFile(save, one, EVERYTHING, String)));

  // What was struck is nowhere.
  const everywhere = [recalled, chronicles, files, JSON.stringify([pages, table.entries, table.drafts, games])].join();
  expect(
    within(
      everywhere,
      typed.filter(table.isStruck).map(({ text }) => text),
    ),
  ).toEqual([]);

  // What was dropped is neither asked nor recalled.
  const isOut = (key: PromptKey) => !allows(game.ruledOut, key);
  const out = [...FACES, "wander" as const, "scene2" as const, ...game.ruledOut.questions].filter(isOut);
  const waiting = talkOf(game)?.parts.filter(({ status }) => status === "waiting") ?? [];
  expect(waiting.flatMap((part) => promptOf(part) ?? []).filter(isOut)).toEqual([]);
  const toldOnThem = typed.filter(({ telling }) => isOut(identityOf(telling)!.key)).map(({ text }) => text);
  expect(within(recalled, [...out.flatMap((key) => wordingsOf(table, key)), ...toldOnThem])).toEqual([]);

  // What was shown and not struck is in the record.
  for (const one of typed) one.shown ||= display.includes(one.text);
  const standing = typed.filter((one) => one.shown && !one.replaced && !table.isStruck(one));
  const isLost = ({ type, text }: (typeof typed)[number]) =>
    // A note waits out of the chronicle while its turn to speak is undone.
    !files.includes(text) || (type !== "note" && !chronicles.includes(text));
  expect(standing.filter(isLost)).toEqual([]);

  // Every character has a way back to a player: a GM can give it to anyone, once a full table has a free seat.
  for (const seat of seatsWhere(game, ({ character }) => character !== null)) {
    const refusals = users.map(({ id }) =>
      judge(save, { user: users[0].id, users }, { type: "handOver", seat, user: id }),
    );
    expect(
      refusals.filter((one) => one && one !== "noChange" && (one !== "tableFull" || seated(game).length < 7)),
    ).toEqual([]);
  }

  // Under the X-card, nothing of the story shows.
  if (stop === "x-card") {
    const asked = stories[0].now.map(({ prompt, tone }) => questionOf(t, prompt, tone));
    expect(within([...inPlay, display, outside].join(), ["Secret", ...asked.filter(Boolean)])).toEqual([]);
  }
  return out.length;
}

test("what was dropped or struck is in no view or export, and what was shown and not struck is in the record", () => {
  const met = { struck: 0, shown: 0, ruledOut: 0, games: 0 };
  let evenings = 0;
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2 ** 30 }), (seed) => {
      const table = new TouchyEvening(seed);
      for (const user of table.users.slice(0, 3)) table.sit(user);
      expect(table.play({ type: "seatGuest", name: "Guest" }, table.users[1])).toBe(true);
      if (evenings++ % 2 === 0) expect(table.play({ type: "playset", playset: PLAYSET })).toBe(true);
      for (let step = 0; step < STEPS; step++) {
        for (let moves = table.pick(5); moves > 0; moves--) table.step();
        table.touch();
        // Most drafts go once they are saved.
        if (table.pick(3) === 0) table.drafts = {};
        met.ruledOut += check(table);
      }
      met.struck += table.typed.filter(table.isStruck).length;
      met.shown += table.typed.filter(({ shown }) => shown).length;
      met.games += screenOf(table, table.users[0], t).pastGames().length;
    }),
    { seed: 12, numRuns: Number(process.env.RNVP_RUNS ?? 3), endOnFailure: true },
  );
  expect(Math.min(...Object.values(met)), JSON.stringify(met)).toBeGreaterThan(2);
});
