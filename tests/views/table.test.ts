import { describe, expect, it } from "vitest";
import * as v from "valibot";
import { type Phase, seatAt } from "../../src/engine/state.ts";
import { type Command, command } from "../../src/table/commands/commands.ts";
import { userOf } from "../../src/table/save/save.ts";
import type { Button } from "../../src/views/common/buttons.ts";
import { dockView } from "../../src/views/table/frame/dock.ts";
import { noteBarView } from "../../src/views/table/stage/note-bar.ts";
import type { Intent } from "../../src/views/common/intent.ts";
import { type Panel } from "../../src/views/common/local.ts";
import type { Screen } from "../../src/views/common/screen.ts";
import { announcements, statusOf } from "../../src/views/table/frame/status.ts";
import { onwardMove } from "../engine/walk.ts";
import { NOTE, RandomEvening } from "./evenings.ts";
import { draw, screenOf } from "./screens.ts";
import { sayIn, textNodes } from "./support.ts";
import { confirmation } from "../../src/views/common/confirmation.ts";

const EVENINGS = 6;
const STEPS = 150;

/** Both throw on a missing key or placeholder. */
const [en, fr] = [await sayIn("en"), await sayIn("fr")];

/** Anyone's screen, with anything open on it. */
function anyScreen(table: RandomEvening): Screen {
  const { oneOf, pick, users, save } = table;
  const croupier = users.find(({ id }) => id === userOf(save, save.head.croupier));
  const seat = pick(save.story.people.length + 1);
  const panel = oneOf<Panel>([
    { name: "menu" },
    { name: "limits" },
    { name: "croupier" },
    { name: "chronicle", gameId: oneOf([save.head, ...save.past.kept]).gameId },
    oneOf<Panel>([{ name: "previously", since: { round: 0, told: [] } }, { name: "games" }, { name: "seats" }]),
    { name: "seat", seat },
    { name: "seat", seat },
    oneOf([
      confirmation("few", { type: "advance" }),
      confirmation("end", { type: "end" }),
      confirmation("restart", { type: "restart" }),
    ]),
  ]);
  const local = {
    panel: oneOf([null, panel]),
    acting: oneOf([null, seat]),
    stake: oneOf([null, pick(9)]),
    changing: pick(2) === 0,
    noteFor: oneOf([
      null,
      ...Object.keys(save.story.notes)
        .slice(-1)
        .map((telling) => ({ gameId: save.head.gameId, telling })),
    ]),
  };
  return screenOf(table, oneOf([croupier ?? users[0], oneOf(users)]), oneOf([en, fr]), local, pick(3) === 0);
}

const enabledIntents = (html: string): Intent[] =>
  [...html.matchAll(/<button[^>]*? data-intent=(["'])(.*?)\1[^>]*>/g)]
    .filter(([tag]) => !tag.includes("aria-disabled"))
    .map(([, , json]) => JSON.parse(textNodes(json)[0]));

function faultsIn(screen: Screen): string[] {
  const html = draw(screen);
  const said = announcements(screen).map(({ text }) => text);
  const ids = html.match(/(?<= id=")[^"]*/g) ?? [];
  const intents = enabledIntents(html);
  const refused = intents.filter((intent) => v.is(command, intent) && screen.refusalOf(intent as Command));
  return [
    ...([html, ...said].join().match(/\b(undefined|NaN)\b|\[object|>\s*(false|null)\s*</g) ?? []),
    ...(html.includes("<u>") ? ["a name taken for markup"] : []),
    ...ids.filter((id, index) => !id || ids.indexOf(id) !== index).map((id) => `the id "${id}" twice, or empty`),
    ...(html.match(/<button(?! type="button")[^>]*/g) ?? []),
    ...refused.map((intent) => `an enabled button for ${JSON.stringify(intent)}`),
    ...(intents.some(({ type }) => type === "x-card") ? [] : ["no X-card"]),
    ...(screen.stop === "x-card" && html.includes(NOTE) ? ["a note under the X-card"] : []),
  ];
}

/** The next step of a table that wants to get on is a button on the screen of whoever should take it. */
function offersWayOn(table: RandomEvening): boolean {
  const { stop, game, croupier } = table.save.head;
  const move: Command = stop ? { type: "resume" } : (onwardMove(game) ?? { type: "restart" });
  const own = "seat" in move && game.seats[move.seat] && seatAt(game, move.seat).presence !== "left";
  const me = table.users.find(({ id }) => id === userOf(table.save, own ? move.seat : croupier));
  // With nobody here to be the Croupier, someone must first sit down or come back.
  if (!me || (croupier === null && !stop && move.type !== "presence")) return true;
  const screen = screenOf(table, me, en, { acting: "seat" in move && !own ? move.seat : null });
  const confirms = (intent: Intent) => intent.type === "local" && intent.set.panel?.name === "confirm";
  return enabledIntents(draw(screen)).some((intent) => intent.type === move.type || confirms(intent));
}

/** Three players who have just come to this phase. */
function reaching(phase: Phase["name"]): RandomEvening {
  const table = new RandomEvening(18);
  for (const user of table.users.slice(0, 3)) table.sit(user);
  while (table.save.head.game.phase.name !== phase) expect(table.play(onwardMove(table.save.head.game)!)).toBe(true);
  return table;
}

describe("the table's window", () => {
  it("is whole, honest and never a dead end, whoever looks and whatever has happened", () => {
    const seen = new Set<string>();
    for (let seed = 1; seed <= EVENINGS; seed++) {
      const table = new RandomEvening(seed * 7919);
      for (const user of table.users.slice(0, seed)) table.sit(user);
      if (seed === 3) table.ruleEverythingOut();
      for (let step = 0; step < STEPS; step++) {
        const screen = anyScreen(table);
        const where = `evening ${seed}, step ${step}, ${screen.game.phase.name}`;
        expect(faultsIn(screen), where).toEqual([]);
        expect(offersWayOn(table), where).toBe(true);
        seen.add(screen.game.phase.name).add(`waiting for ${screen.waiting}`);
        table.step();
      }
      for (const type of table.played) seen.add(type);
    }
    const phases = "lobby limits cast intro betting playing bank narration epilogue closing".split(" ");
    const events = ["undo", "restart", "playOn", "x-card", "presence", "waiting for dice", "waiting for bank"];
    expect([...phases, ...events].filter((one) => !seen.has(one))).toEqual([]);
  });

  it("speaks of drawing another problem only once one can be drawn", () => {
    const table = reaching("limits");
    table.play({ type: "presence", seat: 1, presence: "left" });
    table.play({ type: "sit", actor: null, card: "5S", character: {} }, table.users[1]);
    table.play({ type: "ruleOutProblem", rank: "5", out: true });
    expect(statusOf(screenOf(table, table.users[1], en)).detail).toBe(en("Status.Limits"));
  });

  it("promises a latecomer no betting once the game is over", () => {
    const table = reaching("narration");
    table.sit(table.users[3]);
    for (const type of ["draw", "ready"] as const) table.play({ type, seat: 3 });
    const detail = () => statusOf(screenOf(table, table.users[3], en)).detail;
    expect(detail()).toBe(en("Status.Joining"));
    table.play({ type: "end" });
    expect(detail()).not.toBe(en("Status.Joining"));
  });

  it("asks for no note on a newcomer who left before being introduced", () => {
    const table = reaching("betting");
    table.sit(table.users[3]);
    for (const type of ["draw", "ready"] as const) table.play({ type, seat: 3 });
    const speeches = () => noteBarView(screenOf(table, table.users[0], en), false)?.speech;
    expect(speeches()).toBe("0-3-intro-intro");
    table.play({ type: "presence", seat: 3, presence: "left" });
    expect(speeches()).not.toBe("0-3-intro-intro");
  });

  it("puts New game, which nothing undoes, where the last epilogue had no button", () => {
    const table = reaching("betting");
    const places = () =>
      Object.entries(dockView(screenOf(table, table.users[0], en), "page")).flatMap(([place, one]) =>
        (one as Button | undefined)?.intent ? [place] : [],
      );
    table.play({ type: "end" });
    const before = places();
    table.play({ type: "advance" });
    expect(dockView(screenOf(table, table.users[0], en), "page").first?.id).toBe("rnvp-new-game");
    expect(before).not.toContain("first");
  });

  it("never hands the focus from one limit's Remove button to another's", () => {
    const table = reaching("limits");
    const ids = () => draw(screenOf(table, table.users[0], en)).match(/rnvp-remove-line-\w+/g);
    for (const text of ["Dogs", "Spiders"]) table.play({ type: "addLine", kind: "line", text });
    const [, spiders] = ids() ?? [];
    table.play({ type: "removeLine", kind: "line", text: "Dogs" });
    expect(ids()).toEqual([spiders]);
  });

  it("offers to edit no note during a break", () => {
    const table = reaching("betting");
    const seatPanel = () => draw(screenOf(table, table.users[0], en, { panel: { name: "seat", seat: 1 } }));
    expect(seatPanel()).toContain("rnvp-edit");
    table.play({ type: "break" });
    expect(seatPanel()).not.toContain("rnvp-edit");
  });
});
