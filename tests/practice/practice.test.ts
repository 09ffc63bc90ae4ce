import { describe, expect, it } from "vitest";
import { FACES, faceOf } from "../../src/engine/cards.ts";
import { allows } from "../../src/engine/prompts.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import type { Intent } from "../../src/views/common/intent.ts";
import { NOTHING_LOCAL } from "../../src/views/common/local.ts";
import { screenOf, storyOf } from "../../src/views/common/screen.ts";
import { isCalled } from "../../src/views/practice/guide.ts";
import { Practice } from "../../src/views/practice/practice.ts";
import { tableView } from "../../src/views/table/table.ts";
import { CAUTIOUS, type Habits, dueFrom } from "../../tools/common/player.ts";
import { Random } from "../../tools/common/random.ts";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";
import { sayIn } from "../views/support.ts";

const [english, french] = await Promise.all([sayIn("en"), sayIn("fr")]);
const GUIDED = ["bright", "dark", "broke", "scene", "lie", "tie", "xCard", "epilogue", "closing"] as const;

/** Someone at a practice game, beside a real one. */
class Learner {
  readonly real = new Rehearsal(someUsers(3));
  readonly random: Random;
  readonly lines: string[] = [];
  game: Practice;

  constructor(
    seed = 1,
    before: (real: Rehearsal) => void = () => {},
    readonly t = english,
  ) {
    this.random = new Random(seed);
    before(this.real);
    this.game = this.#open();
  }

  get table() {
    return this.game.save.head.game;
  }

  get story() {
    return storyOf(this.game.save, false);
  }

  get view() {
    const around = { ...this.game.surroundings(false), local: NOTHING_LOCAL, drafts: {} };
    return tableView(screenOf(this.game.save, around, { held: null, bankShown: null }));
  }

  get canGoOn() {
    return this.view.guide!.buttons.some(({ id }) => id === "rnvp-practice-next");
  }

  reload() {
    this.game = this.#open(JSON.parse(JSON.stringify(this.game.kept)));
  }

  do(...commands: Command[]) {
    for (const command of commands) expect(this.game.submit(command), JSON.stringify(command)).toBeNull();
  }

  /** Presses Next when it is there, and otherwise makes the move that is theirs. */
  step(habits: Habits = CAUTIOUS, instead = (move: Command) => move) {
    this.lines.push(this.view.guide!.text);
    const move = dueFrom(this.table, 0, habits);
    if (this.game.save.head.stop) this.do({ type: "resume" });
    else if (this.canGoOn) this.game.next();
    else if (move) this.do(instead(move));
    else throw new Error(`Stuck in ${this.table.phase.name}: ${this.lines.at(-1)}`);
  }

  until(reached: () => boolean, habits?: Habits, instead?: (move: Command) => Command) {
    for (let steps = 0; !reached(); steps++) {
      expect(steps).toBeLessThan(100);
      this.step(habits, instead);
    }
    this.lines.push(this.view.guide!.text);
    return this;
  }

  finish(habits?: Habits, instead?: (move: Command) => Command) {
    return this.until(() => this.table.phase.name === "closing", habits, instead);
  }

  /** The lessons that were on the screen at some time. */
  get seen() {
    const said = (key: (typeof GUIDED)[number], name: string) => this.t(`Practice.Line.${key}`, { name });
    return GUIDED.filter((key) => ["Colette", "Marcel"].some((name) => this.lines.includes(said(key, name))));
  }

  #open(kept?: unknown) {
    const { random } = this;
    const means = {
      random: random.next,
      roll: (dice: number) => random.dice(dice),
      randomId: () => random.id(),
      now: () => 0,
    };
    const me = { ...this.real.users[0]!, color: "#fff" };
    return new Practice({ t: this.t, me, means, real: () => this.real.save }, kept);
  }
}

const outcomes = ({ story }: Learner) => story.rounds.map(({ seats }) => seats.map(({ outcome }) => outcome));
const onStage = (learner: Learner, seat: number) => () => learner.story.onStage?.seat === seat;

describe("the learner's character", () => {
  it("has a name and a face of its own", () => {
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      const { story, view } = new Learner(seed);
      const { name, portrait } = view.seats!.taken[0];
      expect(name).not.toBe(story.people[0].userName);
      expect(portrait).toMatch(/portraits\/\d+\.svg$/);
    }
  });
});

describe("the guided evening", () => {
  it.each([english, french])("shows every lesson, and a written piece for each of the house's turns", (t) => {
    const learner = new Learner(1, undefined, t).finish();
    expect(learner.seen).toEqual(GUIDED);
    expect(outcomes(learner)).toEqual([
      ["win", "win", "loss"],
      ["loss", "loss", "tie"],
    ]);
    const house = learner.story.all.filter(({ seat, kind }) => seat > 0 && kind !== "loan");
    expect(house.filter(({ writing }) => !writing?.text)).toEqual([]);
    expect(house.find(({ correction }) => correction)?.writing?.text).toContain(t("House.Theme.7C.Dark"));
    expect(learner.table.seats.map(({ debts }) => debts)).toEqual([0, 0, 1]);
  });

  it("deals as soon as the learner has bet, and leaves a piece up until they ask for the next", () => {
    const learner = new Learner();
    learner.do({ type: "bet", seat: 0, amount: 1 });
    expect(learner.table.seats.map(({ hand }) => hand.length)).toEqual([2, 2, 2]);
    learner.until(onStage(learner, 1));
    const { id } = learner.story.onStage!;
    learner.do({ type: "note", gameId: learner.story.gameId, telling: id, text: "Tomatoes" });
    learner.reload();
    expect(learner.story.onStage).toMatchObject({ id, note: "Tomatoes" });
  });

  const passing = (move: Command): Command =>
    move.type === "pick" || move.type === "spoken" ? { type: "pass", seat: 0 } : move;
  it.each<[string, Partial<Habits>, typeof passing?]>([
    ["hits to the end", { play: () => "hit" }],
    ["doubles", { play: () => "double" }],
    ["stakes everything", { stake: (game) => game.seats[0]!.chips }],
    ["takes Colette's card", { theme: () => "7C" }],
    ["always passes", {}, passing],
  ])("shows every lesson to a learner who %s", (_, habits, instead) => {
    expect(new Learner().finish({ ...CAUTIOUS, ...habits }, instead).seen).toEqual(GUIDED);
  });

  it("lets a learner with no chips sit out rather than borrow", () => {
    const learner = new Learner();
    learner.do({ type: "croupier" }, { type: "correct", seat: 0, chips: 0, debts: 0 });
    learner.finish();
    expect(learner.lines).toContain(english("Practice.Line.short"));
    expect(learner.table.seats[0]!.debts).toBe(0);
    expect(learner.seen).toEqual(GUIDED);
  });

  it("stays where an undo leaves it, and then deals the same cards", () => {
    const learner = new Learner();
    learner.do({ type: "bet", seat: 0, amount: 1 }, { type: "stand", seat: 0 }, { type: "croupier" });
    const settled = learner.table;
    learner.do({ type: "undo" }, { type: "undo" });
    expect(learner.table.phase).toEqual({ name: "playing", turn: 1 });
    learner.game.next();
    expect(learner.table).toEqual(settled);
    expect(learner.finish().seen).toEqual(GUIDED);
  });

  it.each(["drop", "strike"] as const)("never tells again what the learner chose to %s", (type) => {
    const learner = new Learner();
    learner.until(onStage(learner, 1));
    const { id, key, writing } = learner.story.onStage!;
    const remedy: Command =
      type === "drop" ? { type, prompt: key } : { type, gameId: learner.story.gameId, telling: id };
    learner.do({ type: "x-card" }, remedy);
    while (learner.table.phase.name !== "closing") {
      learner.step();
      expect(JSON.stringify(learner.view)).not.toContain(writing!.text);
      if (learner.table.round === 2 && learner.story.onStage?.seat) expect(learner.story.onStage.key).not.toBe(key);
    }
    expect(learner.seen).toContain("lie");
    expect(learner.seen).not.toContain("xCard");
    learner.game.again();
    expect(JSON.stringify(learner.finish().game.kept)).not.toContain(writing!.text);
  });

  it("survives learners who press whatever the screen offers, and reload", () => {
    const intentsIn = (view: unknown): Intent[] =>
      typeof view !== "object" || !view
        ? []
        : "intent" in view && "id" in view
          ? "why" in view && view.why
            ? []
            : [JSON.parse(String(view.intent))]
          : Object.values(view).flatMap(intentsIn);
    const elsewhere: Command[] = [{ type: "croupier" }, { type: "undo" }, { type: "break" }];
    for (let seed = 1; seed <= 8; seed++) {
      const learner = new Learner(seed);
      for (let turn = 0; turn < 30 && learner.table.phase.name !== "closing"; turn++) {
        const offered = [...intentsIn(learner.view), ...elsewhere];
        const intent = offered[learner.random.between(0, offered.length - 1)]!;
        if (intent.type === "practice") learner.reload();
        else if (/^[a-z-]+$/.test(intent.type) && intent.type !== "local") learner.game.submit(intent as Command);
        if (turn % 2 && learner.table.phase.name !== "closing") learner.step();
      }
      learner.finish();
    }
  });
});

it("never tells again the piece that a learner stopped, and then walked away from", () => {
  const learner = new Learner();
  learner.until(() => learner.story.onStage?.kind === "scene");
  const { text } = learner.story.onStage!.writing!;
  learner.do({ type: "x-card" });
  learner.game.again();
  expect(JSON.stringify(learner.finish().game.kept)).not.toContain(text);
});

it.each([
  ["Colette", 1],
  ["Marcel", 2],
] as const)("never tells again, on another card, a confession of %s that was struck", (name, seat) => {
  const learner = new Learner();
  const strike = ({ id } = learner.story.onStage!) =>
    learner.do({ type: "x-card" }, { type: "strike", gameId: learner.story.gameId, telling: id });
  const opening = english(`House.${name}.Confession`);
  // Marcel confesses only when Colette has nothing to take back.
  const reachConfession = () => {
    if (seat === 2) {
      learner.until(onStage(learner, 1));
      const told = learner.story.onStage!;
      learner.until(() => learner.story.onStage?.id !== told.id);
      strike(told);
    }
    learner.until(() => onStage(learner, seat)() && Boolean(learner.story.onStage!.correction));
  };
  reachConfession();
  expect(learner.story.onStage!.writing!.text).toContain(opening);
  strike();
  learner.game.again();
  reachConfession();
  expect(JSON.stringify(learner.finish().game.kept)).not.toContain(opening);
});

describe("beside the real table", () => {
  it("keeps off what the group has ruled out, and lets nobody lift it here", () => {
    const learner = new Learner(1, (real) => {
      for (const face of ["7C", "9C", "KC"] as const) real.play({ type: "ruleOutTheme", face, out: true });
      real.play({ type: "ruleOutProblem", rank: "K", out: true });
      real.play({ type: "ruleOutQuestion", question: "scene1", out: true });
      real.play({ type: "addLine", kind: "line", text: "Spiders" });
    });
    expect(learner.game.submit({ type: "ruleOutTheme", face: "7C", out: false })).toBe("practice");
    expect(learner.game.submit({ type: "removeLine", kind: "line", text: "Spiders" })).toBe("practice");
    expect(learner.finish().seen).toEqual(GUIDED);
    const { ruledOut } = learner.real.game;
    const shown = [
      ...learner.story.chronicle.all.map(({ key }) => key),
      ...learner.story.rounds.flatMap(({ bank }) => bank.map(faceOf)),
    ];
    expect(shown.filter((key) => !allows(ruledOut, key))).toEqual([]);
    expect(learner.table.seats[1]!.character).not.toBe("KD");
    expect(JSON.stringify(learner.game.kept)).not.toContain(english("House.Colette.intro"));
  });

  it("drops a piece as soon as the group rules its theme out, and ends even with no theme left", () => {
    const learner = new Learner();
    learner.until(onStage(learner, 1));
    const { text } = learner.story.onStage!.writing!;
    for (const face of FACES) learner.real.play({ type: "ruleOutTheme", face, out: true });
    learner.game.keepLimits();
    expect(JSON.stringify(learner.view)).not.toContain(text);
    expect(learner.finish().story.all.filter(({ face }) => face)).toEqual([]);
  });

  it("says when the real table waits for this user, and only then", () => {
    const real = new Rehearsal(someUsers(4).slice(0, 3)).sit();
    const called = () => someUsers(4).map(({ id }) => isCalled(real.save, id));
    expect(called()).toEqual([false, false, false, false]);
    real.until("betting").play({ type: "bet", seat: 1, amount: 1 });
    expect(called()).toEqual([true, false, true, false]);
    real.until((game) => game.seats.every(({ bet }) => bet > 0));
    expect(called()).toEqual([true, false, false, false]);
  });
});
