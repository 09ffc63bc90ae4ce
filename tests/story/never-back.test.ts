import fc from "fast-check";
import Handlebars from "handlebars";
import { expect, test } from "vitest";
import { FACES } from "../../src/engine/cards.ts";
import { promptsInPlay } from "../../src/engine/legal.ts";
import { allows, isTheme, promptOf } from "../../src/engine/prompts.ts";
import type { PromptKey } from "../../src/engine/state.ts";
import { talkOf } from "../../src/engine/talk.ts";
import { blankPlayset } from "../../src/story/playset.ts";
import { identityOf } from "../../src/story/telling-id.ts";
import { gameFile } from "../../src/table/save/game-file.ts";
import { eveningOf } from "../../src/table/save/save.ts";
import { EventWatch } from "../../src/views/api/events.ts";
import { snapshotOf } from "../../src/views/api/snapshot.ts";
import { characterStory } from "../../src/views/character/character.ts";
import { publishedChronicle } from "../../src/views/chronicle/published.ts";
import { markdownOf } from "../../src/views/chronicle/markdown.ts";
import { DRAFTS, type Drafts, deadDrafts } from "../../src/views/common/drafts.ts";
import { type Local, NOTHING_LOCAL, type Panel } from "../../src/views/common/local.ts";
import { questionOf } from "../../src/views/common/prompts.ts";
import { storyOf } from "../../src/views/common/screen.ts";
import { RandomEvening } from "../views/evenings.ts";
import { draw, screenOf } from "../views/screens.ts";
import { chat, t } from "./support.ts";
import { pastGamesOf } from "../../tools/common/rehearsal.ts";

const STEPS = 90;
const PLAYSET = {
  ...blankPlayset("night"),
  questions: ["Own question one?", "Own question two?", "Own question three?"],
  themes: Object.fromEntries(
    FACES.map((face) => [face, { label: `Own ${face}.`, bright: `Bright ${face}?`, dark: `Dark ${face}?` }]),
  ),
};
const EVERYTHING = { withLimits: true, withPlayers: true };

/** An evening that types, X-cards, swaps and strikes far more than any group would. Every text is different. */
class TouchyEvening extends RandomEvening {
  readonly typed: { gameId: string; telling: string; text: string }[] = [];
  readonly struck: string[] = [];
  drafts: Drafts = {};
  readonly watch = new EventWatch();

  touch(): void {
    const { gameId, game } = this.save.head;
    const telling = this.oneOf(storyOf(this.save, false).now);
    const target = this.oneOf(this.typed.slice(-6));
    const prompt = this.oneOf(promptsInPlay(game));
    const choice = this.pick(12);
    if (choice < 4 && telling) {
      const one = { gameId, telling: telling.id, text: `Secret${this.save.head.rev}x` };
      const type = this.oneOf(["note", "note", "write", "write", "answer"] as const);
      if (this.play(type === "answer" ? { type, ...one, seat: this.pick(3) } : { type, ...one })) this.typed.push(one);
      this.drafts[DRAFTS.text(type, one, telling.strikes)] = one.text;
    } else if (choice < 6 && target) {
      const about = { gameId: target.gameId, telling: target.telling };
      if (this.play({ type: "strike", ...about }))
        this.struck.push(
          ...this.typed
            .filter((one) => one.gameId === about.gameId && one.telling === about.telling)
            .map(({ text }) => text),
        );
    } else if (choice < 8 && prompt) {
      this.play({ type: "x-card" });
      if (this.pick(3) > 0) this.play({ type: "replace", prompt });
    } else if (choice === 8) this.play({ type: "undo" });
    else if (choice === 9) this.reload();
    else if (choice === 10 && this.pick(5) === 0) this.play({ type: this.oneOf(["end", "restart"]) });
    for (const key of deadDrafts(this.drafts, this.save, NOTHING_LOCAL)) delete this.drafts[key];
  }
}

function check(table: TouchyEvening): number {
  const { save, users, oneOf, pick } = table;
  const { game, gameId } = save.head;
  const screen = (panel: Panel | null, more: Partial<Local> = {}) => ({
    ...screenOf(table, oneOf(users.slice(0, 3)), t, { panel, ...more }),
    drafts: table.drafts,
  });
  const last = table.typed.at(-1);
  const seat = last ? identityOf(last.telling)!.seat : 0;
  const pen = last && { gameId: last.gameId, telling: last.telling, seat, kind: oneOf(["write", "answer"]) };
  const stories = [storyOf(save, false), ...pastGamesOf(save).map((past) => storyOf(save, false, past))];
  const sheets = stories.map((story) => story.people.map((_, seat) => characterStory({ t, story }, seat)));
  const recalled = [
    draw(screen(null, { pen: oneOf([null, pen ?? null]) })),
    draw(screen(null, { display: "room" })),
    draw(
      screen(
        oneOf<Panel>([{ name: "previously", since: { round: 0, told: [] } }, { name: "casting" }, { name: "games" }]),
      ),
    ),
    draw(screen({ name: "seat", seat: pick(3) })),
    JSON.stringify([sheets, chat(save), snapshotOf(screen(null)), table.watch.news(screen(null))]),
  ].join();
  const exported = stories.map((story) => markdownOf(t, publishedChronicle(t, story, EVERYTHING)));
  const games = [eveningOf(save), ...pastGamesOf(save)];
  const files = JSON.stringify(games.map((one) => gameFile(save, one, EVERYTHING, String)));
  const stores = JSON.stringify([table.entries, table.drafts, games]);
  const everywhere = [recalled, stores, exported, files, draw(screen({ name: "chronicle", gameId }))].join();
  expect(table.struck.filter((text) => everywhere.includes(text))).toEqual([]);

  const isOut = (key: PromptKey) => !allows(game.ruledOut, key);
  // A playset's own question has no words in a game without it.
  const hasWords = (key: PromptKey) => !/^setting\w{8}/.test(key) || stories[0].playset !== null;
  const out = [...FACES, ...game.ruledOut.questions].filter(isOut).filter(hasWords);
  const waiting = talkOf(game)?.parts.filter(({ status }) => status === "waiting") ?? [];
  expect(waiting.flatMap((part) => promptOf(part) ?? []).filter(isOut)).toEqual([]);
  const questions = out.flatMap((key) =>
    (isTheme(key) ? (["bright", "dark"] as const) : [null]).map((tone) => questionOf(t, stories[0].listed(key), tone)),
  );
  const notes = stories.flatMap((story) =>
    story.strikable
      .filter(({ key }) => isOut(key))
      .flatMap(({ note, writing }) => [note, writing?.text ?? "", ...(writing?.answers.map(({ text }) => text) ?? [])]),
  );
  // A note that is being typed stays in its own field.
  const typing = Object.values(table.drafts);
  const banned = [...questions, ...notes.filter((text) => text.startsWith("Secret") && !typing.includes(text))];
  expect(
    banned.filter((text) => recalled.includes(text) || recalled.includes(Handlebars.escapeExpression(text))),
  ).toEqual([]);
  if (save.head.stop === "x-card") {
    const asked = stories[0].now.map(({ prompt, tone }) => Handlebars.escapeExpression(questionOf(t, prompt, tone)));
    const shown = [screen(null, { pen }), screen(null, { display: "room" }), screen({ name: "previously" })].map(draw);
    const covered = [...shown, JSON.stringify([chat(save), snapshotOf(screen(null))])].join();
    expect(["Secret", ...asked].filter((text) => covered.includes(text))).toEqual([]);
  }
  return out.length;
}

test("nothing struck is in any store, draft, view, message or export, and nothing ruled out is asked or recalled", () => {
  const met = { struck: 0, ruledOut: 0, games: 0 };
  let evenings = 0;
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2 ** 30 }), (seed) => {
      const table = new TouchyEvening(seed);
      for (const user of table.users.slice(0, 3)) table.sit(user);
      expect(table.play({ type: "seatGuest", name: "Guest" }, table.users[1])).toBe(true);
      if (evenings++ % 2 === 0) expect(table.play({ type: "playset", playset: PLAYSET })).toBe(true);
      for (let step = 0; step < STEPS; step++) {
        for (let move = 0; move < 3; move++) table.step();
        table.touch();
        // Most drafts go once they are saved.
        if (table.pick(3) === 0) table.drafts = {};
        met.ruledOut += check(table);
      }
      met.struck += table.struck.length;
      met.games += table.save.past.kept.length;
    }),
    { seed: 12, numRuns: Number(process.env.RNVP_RUNS ?? 3), endOnFailure: true },
  );
  expect(Math.min(...Object.values(met)), JSON.stringify(met)).toBeGreaterThan(2);
});
