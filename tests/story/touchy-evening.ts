import { promptsInPlay } from "../../src/engine/legal.ts";
import { awaited, skipMove } from "../../src/engine/turns.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import { strikesOf } from "../../src/table/save/save.ts";
import { EventWatch } from "../../src/views/api/events.ts";
import { DRAFTS, type Drafts, deadDrafts } from "../../src/views/common/drafts.ts";
import { NOTHING_LOCAL } from "../../src/views/common/local.ts";
import { type Viewer, storyOf } from "../../src/views/common/screen.ts";
import { RandomEvening } from "../views/evenings.ts";
import { draw, screenOf } from "../views/screens.ts";
import { controls, t } from "./support.ts";

export interface Typed {
  type: "note" | "write" | "answer";
  gameId: string;
  telling: string;
  /** No two are alike. */
  text: string;
  /** How often its telling had been struck when it was typed. */
  strikes: number;
  /** Its author has since typed over it. */
  replaced?: boolean;
  /** It has been on the display view, which knows nothing that is one player's alone. */
  shown?: boolean;
}

/** An evening that types, stops, skips, undoes and strikes far more than any group would. */
export class TouchyEvening extends RandomEvening {
  readonly typed: Typed[] = [];
  readonly watch = new EventWatch();
  drafts: Drafts = {};

  isStruck = ({ gameId, telling, strikes }: Typed) => strikesOf(this.save, gameId, telling) > strikes;

  override play(command: Command, by?: Viewer): boolean {
    if (!super.play(command, by)) return false;
    if (command.type === "note" || command.type === "write")
      for (const one of this.typed)
        one.replaced ||= one.type === command.type && one.gameId === command.gameId && one.telling === command.telling;
    return true;
  }

  /** One thing that people do between the moves. */
  touch(): void {
    this.oneOf(this.#touches)();
    for (const key of deadDrafts(this.drafts, this.save, NOTHING_LOCAL)) delete this.drafts[key];
  }

  readonly #touches: (() => unknown)[] = [
    ...Array(5).fill(() => this.#type()),
    ...Array(2).fill(() => this.#stop()),
    () => this.#strike(),
    () => this.#skip(),
    () => this.play({ type: "undo" }),
    () =>
      this.play({ type: "handOver", seat: this.pick(4), user: this.users[this.pick(4)].id, guest: this.pick(3) === 0 }),
    () => this.reload(),
    () => this.pick(6) === 0 && this.play({ type: this.oneOf(["end", "restart"]) }),
  ];

  /** On a telling of the moment, whether or not its turn has come, or late on one of the round before. */
  #type(): void {
    const story = storyOf(this.save, false);
    const telling = this.oneOf(this.pick(4) > 0 ? story.now : story.inRound(Math.max(0, story.game.round - 1)));
    if (!telling) return;
    const type = this.oneOf(["note", "write", "write", "write", "answer"] as const);
    const one = { gameId: story.gameId, telling: telling.id, text: `Secret${this.save.head.rev}x` };
    if (this.play(type === "answer" ? { type, ...one, seat: this.pick(3) } : { type, ...one }))
      this.typed.push({ ...one, type, strikes: telling.strikes });
    this.drafts[DRAFTS.text(type, one, telling.strikes)] = one.text;
  }

  /** The X-card, and mostly the main button of its screen. */
  #stop(): void {
    this.play({ type: "x-card" });
    const local = { keepWords: this.pick(3) === 0, dropsOther: this.pick(4) === 0 };
    const { replace } = controls(draw(screenOf(this, this.users[0], t, local)));
    const prompt = this.oneOf(promptsInPlay(this.save.head.game));
    const choice = this.pick(5);
    if (choice < 3 && replace) this.play(replace);
    else if (choice === 3 && prompt) this.play({ type: "drop", prompt });
  }

  #strike(): void {
    const target = this.oneOf(this.typed.slice(-6));
    if (target) this.play({ type: "strike", gameId: target.gameId, telling: target.telling });
  }

  #skip(): void {
    const { game } = this.save.head;
    const [seat] = awaited(game);
    if (seat !== undefined) this.play(skipMove(game, seat));
  }
}
