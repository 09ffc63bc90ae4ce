import { FACES, RANKS } from "../../src/engine/cards.ts";
import type { Chance } from "../../src/engine/chance.ts";
import { FORTUNE } from "../../src/engine/state.ts";
import { type Command, carryOut, judge } from "../../src/table/commands/commands.ts";
import { diceNeeded } from "../../src/table/commands/play.ts";
import { SaveReader } from "../../src/table/save/read-save.ts";
import type { Save } from "../../src/table/save/save.ts";
import { firstEntries } from "../../src/table/sync/terms.ts";
import { type Viewer, storyOf } from "../../src/views/common/screen.ts";
import { onwardMove, someMoves } from "../engine/walk.ts";

export const NOTE = "Something confessed";

/** One evening of random legal commands, among more users than there are seats. */
export class RandomEvening {
  readonly users: Viewer[] = Array.from({ length: 9 }, (_, index) => ({
    id: `user${index}`,
    name: `User ${index}`,
    active: true,
    isGM: index === 0,
    canWrite: true,
    color: "#336699",
  }));
  readonly played = new Set<Command["type"]>();
  save: Save;
  before: Save;
  entries = firstEntries("first");
  readonly #reader = new SaveReader();

  /** Reads the save afresh, as a tab does that has just loaded. */
  reload(): void {
    this.save = new SaveReader().read(JSON.parse(JSON.stringify(this.entries)));
  }

  constructor(private seed: number) {
    this.before = this.save = this.#reader.read(this.entries);
  }

  random = () => (this.seed = (this.seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  pick = (count: number) => Math.floor(this.random() * count);
  oneOf = <const T>(items: readonly T[]) => items[this.pick(items.length)];

  /** Played by this user, or else by whoever may. Says whether anyone could. */
  play(command: Command, by?: Viewer): boolean {
    const { save, users } = this;
    const asker = (by ? [by] : users).map(({ id }) => ({ user: id, users })).find((one) => !judge(save, one, command));
    if (!asker) return false;
    const means = {
      random: this.random,
      randomId: () => `game${save.head.rev}`,
      now: () => Date.UTC(2026, 0, 1),
    };
    const dice = Array.from({ length: diceNeeded(save.head, command) }, () => 1 + this.pick(6));
    this.entries = { ...this.entries, ...carryOut(save, { id: null, command }, asker, means, dice) };
    this.before = save;
    this.save = this.#reader.read(this.entries);
    this.played.add(command.type);
    return true;
  }

  sit(user = this.oneOf(this.users)): boolean {
    return this.play({ type: "sit", actor: null, card: this.oneOf([null, this.oneOf(FACES)]), character: {} }, user);
  }

  ruleEverythingOut(): void {
    for (const face of FACES) this.play({ type: "ruleOutTheme", face, out: true });
    for (const rank of RANKS) this.play({ type: "ruleOutProblem", rank, out: true });
  }

  step(): void {
    while (!(this.pick(2) ? this.#getOn() : this.#meddle()));
  }

  /** Left to chance, an evening this short seldom sees a loan or a fortune. */
  #turnLuck(): boolean {
    const { game } = this.save.head;
    const seat = this.pick(game.seats.length);
    if (game.phase.name !== "betting") return false;
    if (this.pick(2)) return this.play({ type: "correct", seat, chips: 2 * FORTUNE, debts: 0 });
    return this.play({ type: "correct", seat, chips: 0, debts: this.pick(4) }) && this.play({ type: "borrow", seat });
  }

  #getOn(): boolean {
    const { stop, game } = this.save.head;
    if (this.pick(3) === 0 && (this.play({ type: "playOn" }) || this.#turnLuck())) return true;
    return this.play(stop ? { type: "resume" } : (onwardMove(game) ?? { type: "restart" })) || this.sit();
  }

  #meddle(): boolean {
    const { head, story } = this.save;
    const seat = this.pick(story.people.length);
    const { gameId } = head;
    const telling = this.oneOf([
      `0-${seat}-intro-intro`,
      ...storyOf(this.save, false)
        .all.slice(-4)
        .map(({ id }) => id),
    ]);
    const user = this.oneOf(this.users);
    if (this.pick(30) === 0) user.active = !user.active;
    if (this.pick(25) === 0) return this.sit(user);
    const command = this.oneOf<Command>([
      ...Object.values(someMoves(head.game, { pick: this.pick } as Chance)),
      ...(["croupier", "undo", "restart", "x-card", "break"] as const).map((type) => ({ type })),
      { type: "rotate", on: !head.rotate },
      { type: "describe", seat, character: { name: `<u>Camille</u> ${seat}`, age: 40 } },
      { type: "note", gameId, telling, text: NOTE },
      { type: "strike", gameId, telling: this.oneOf([telling, ...Object.keys(story.notes)]) },
      { type: this.oneOf(["addLine", "removeLine"]), kind: "veil", text: `Subject ${this.pick(3)}` },
    ]);
    // These are nearly always legal, and would leave no evening time to get anywhere.
    const rare = ["restart", "end", "lastRound", "x-card", "break"].includes(command.type);
    return (!rare || this.pick(command.type === "restart" ? 30 : 5) === 0) && this.play(command);
  }
}
