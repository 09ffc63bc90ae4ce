import * as v from "valibot";
import { FACES, type Face, SUITS, at, hasFace, rankOf, suitOf } from "../../engine/cards.ts";
import { nextMove } from "../../engine/habits.ts";
import { NOTHING_RULED_OUT, type RuledOut, copy } from "../../engine/state.ts";
import { ruleOut } from "../../engine/prompts.ts";
import { type Limit, limitIn, sameLimit } from "../../story/limits.ts";
import { identityOf } from "../../story/telling-id.ts";
import { type Command, judge } from "../../table/commands/commands.ts";
import type { Verdict } from "../../table/commands/refusals.ts";
import { type LocalMeans, LocalTable } from "../../table/local-table.ts";
import type { Save } from "../../table/save/save.ts";
import { stoppedTellings } from "../../table/save/stop.ts";
import { firstEntries } from "../../table/sync/terms.ts";
import { portraitPath } from "../common/labels.ts";
import type { Say } from "../common/say.ts";
import { type PracticeState, type Surroundings, type Viewer, storyOf } from "../common/screen.ts";
import { preparedDraws } from "./cards.ts";
import {
  COLETTE,
  HOUSE,
  LEARNER,
  LEARNER_PORTRAITS,
  SETTING_ANSWERED,
  askedOtherwise,
  struckPrompts,
} from "./house.ts";
import { type HouseMove, nextStep } from "./steps.ts";

/** What a tab keeps of its practice game across a reload. */
const kept = v.object({ entries: v.record(v.string(), v.nullable(v.string())), triedXCard: v.boolean() });
type Kept = v.InferOutput<typeof kept>;

export interface Learner {
  t: Say;
  me: Viewer;
  means: LocalMeans;
  /** The world's own table, which is only ever read. */
  real(): Save | null;
}

/** A practice game has one player, and is not kept. */
const NOT_HERE: Command["type"][] = ["seatGuest", "handOver", "renameGame"];

/** Far more than the house ever plays between two looks at the screen. */
const MOST_STEPS = 100;

/** The commands that bring the real group's limits to this table. */
function limitsOf(lang: string, ruledOut: RuledOut, limits: Limit[]): Command[] {
  return [
    ...FACES.filter((face) => hasFace(ruledOut.themes, face)).map((face): Command => ({
      type: "ruleOutTheme",
      face,
      out: true,
    })),
    ...ruledOut.problems.map((rank): Command => ({ type: "ruleOutProblem", rank, out: true })),
    ...ruledOut.questions.map((question): Command => ({ type: "ruleOutQuestion", question, out: true })),
    ...limits.map((limit): Command => ({ type: "addLine", kind: limit.kind, text: limitIn(lang, limit) })),
  ];
}

function lifts(command: Command, limit: Command): boolean {
  if (command.type === "removeLine") return limit.type === "addLine" && sameLimit(command, limit);
  return (
    "out" in command &&
    !command.out &&
    Object.entries(limit).every(([key, value]) => key === "out" || Reflect.get(command, key) === value)
  );
}

/** A guided evening with two house characters, on a save of its own. */
export class Practice {
  #table: LocalTable;
  #triedXCard: boolean;

  /** Goes on from what was kept, or else begins under these limits. Throws if what was kept cannot be read. */
  constructor(
    private readonly learner: Learner,
    from?: unknown,
    limits: Command[] = [],
  ) {
    const before = from === undefined ? null : v.parse(kept, from);
    this.#table = new LocalTable(before?.entries ?? firstEntries(learner.means.randomId()), learner.means);
    this.#triedXCard = before?.triedXCard ?? false;
    if (before) this.keepLimits();
    else this.#open(limits);
  }

  get save(): Save {
    return this.#table.save;
  }

  get kept(): Kept {
    return { entries: this.#table.entries, triedXCard: this.#triedXCard };
  }

  /** A screen's surroundings, but for what the window itself knows. Nothing in them leads to the world. */
  surroundings(called: boolean): Omit<Surroundings, "local" | "drafts" | "now" | "rules"> {
    const users = this.#users;
    const practice: PracticeState = { next: this.#step?.command ?? null, triedXCard: this.#triedXCard, called };
    return {
      t: this.learner.t,
      stop: this.save.head.stop,
      link: "ready",
      me: at(users, LEARNER),
      users,
      hints: false,
      canBrowse: false,
      hasAccounts: false,
      hasMusic: false,
      pending: [],
      refusalOf: (command) => this.refusalOf(command),
      hasSheet: () => false,
      detailsOf: () => "",
      playsets: () => [],
      practice,
    };
  }

  refusalOf(command: Command): Verdict {
    const foreign = NOT_HERE.includes(command.type) || this.#realLimits.some((limit) => lifts(command, limit));
    return foreign ? "practice" : judge(this.save, { user: this.learner.me.id, users: this.#users }, command);
  }

  /** The learner's own command. A new game is this same evening again. */
  submit(command: Command): Verdict {
    const refusal = this.refusalOf(command);
    if (refusal) return refusal;
    if (command.type === "restart") {
      this.again();
      return null;
    }
    this.#run(command, LEARNER);
    if (command.type === "x-card") this.#triedXCard = true;
    // The house would at once play again what was just taken back.
    if (command.type !== "undo") this.#playOn();
    return null;
  }

  /** The reader is ready for what the house does next. */
  next(): void {
    const step = this.#step;
    if (step) this.#run(step.command, step.by);
    this.#playOn();
  }

  /** What the next practice game is to keep off: all that was ruled out, struck or left under the X-card in this one. */
  get limits(): Command[] {
    const { save } = this;
    const game = copy(save.head.game);
    const [id] = save.head.stop === "x-card" ? stoppedTellings(save) : [];
    const stopped = id === undefined ? undefined : identityOf(id)?.key;
    for (const key of struckPrompts(save).concat(stopped ?? [])) ruleOut(game, key, true);
    return limitsOf(this.learner.t.lang, game.ruledOut, save.limits);
  }

  again(): void {
    const { limits } = this;
    const { means } = this.learner;
    this.#table = new LocalTable(firstEntries(means.randomId()), means);
    this.#triedXCard = false;
    this.#open(limits);
  }

  /** Takes in whatever the real group has ruled out since. */
  keepLimits(): void {
    const { rev } = this.save.head;
    for (const limit of this.#realLimits) this.#run(limit, LEARNER);
    if (this.save.head.rev !== rev) this.#playOn();
  }

  get #realLimits(): Command[] {
    const real = this.learner.real();
    return limitsOf(this.learner.t.lang, real?.head.game.ruledOut ?? NOTHING_RULED_OUT, real?.limits ?? []);
  }

  /** In the order of their seats. */
  get #users(): Viewer[] {
    const { t, me } = this.learner;
    const plain = { ...me, active: true, isGM: false };
    return [plain, ...HOUSE.map(({ id }) => ({ ...plain, id, name: t(`House.${id}.Name`) }))];
  }

  get #step(): HouseMove | null {
    return nextStep(this.learner.t, this.save);
  }

  #run(command: Command, seat: number): Verdict {
    const users = this.#users;
    const draws = preparedDraws(this.save.head.game, storyOf(this.save, false), command);
    if (draws) this.#table.edit((head) => (head.queued = draws));
    const refusal = this.#table.run(command, { user: at(users, seat).id, users });
    if (askedOtherwise(this.save.head.game).length > 0)
      this.#table.edit(({ game }) => askedOtherwise(game).forEach((part) => (part.angle = "former")));
    return refusal;
  }

  #playOn(): void {
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const step = this.#step;
      if (!step || step.waits || this.#run(step.command, step.by)) return;
    }
  }

  /** Up to the first bets, so that the cards are a click away. The introductions are left in the chronicle. */
  #open(limits: Command[]): void {
    const { t } = this.learner;
    for (const limit of [...this.#realLimits, ...limits]) this.#run(limit, LEARNER);
    const { problems } = this.save.head.game.ruledOut;
    const allowed = (card: Face): Face | null =>
      [card, ...FACES].find((face) => suitOf(face) === suitOf(card) && !problems.includes(rankOf(face))) ?? null;
    // The learner has set no limits here, and so is given the mildest problem.
    const suit = at(SUITS, Math.floor(SUITS.length * this.learner.means.random()));
    const own = { name: t(`House.Learner.${suit}`), portrait: portraitPath(LEARNER_PORTRAITS[suit]) };
    this.#run({ type: "sit", actor: null, card: allowed(`3${suit}`), character: own }, LEARNER);
    for (const { id, seat, card, age, portrait } of HOUSE) {
      const look = t(`House.${id}.Look`);
      const character = {
        name: t(`House.${id}.Name`),
        age,
        look,
        portrait: portraitPath(portrait),
      };
      this.#run({ type: "sit", actor: null, card: allowed(card), character }, seat);
    }
    this.#run({ type: "croupier" }, COLETTE);
    // A card can only come back in the second round from a second deck.
    this.#run({ type: "options", options: { decks: 2 } }, COLETTE);
    while (this.save.head.game.round === 0) {
      const written = this.#step;
      if (written?.command.type === "write") this.#run(written.command, written.by);
      const move = nextMove(this.save.head.game);
      if (!move || this.#run(move, COLETTE)) throw new Error("The practice game could not begin.");
    }
    this.#table.edit((head) => {
      head.game.asked = SETTING_ANSWERED;
      head.undoable = 0;
    });
    this.#playOn();
  }
}
