// A GM who resumes past games, deletes them, and imports them back from files that are out of date.
import type { Command } from "../../src/table/commands/commands.ts";
import type { BroughtGame } from "../../src/table/save/game-file.ts";
import { type Save, isUnderWay } from "../../src/table/save/save.ts";
import type { Random } from "../common/random.ts";
import type { Observer } from "./observer.ts";
import type { Tab } from "./tab.ts";

export const KEEPER_KINDS = ["importGame", "resumeGame", "deleteGame"] as const;
type Errand = Command<(typeof KEEPER_KINDS)[number]>;

/** Each one makes the evening longer. */
const MOST_RESUMED = 2;

/** One errand at a time. */
export class Keeper {
  /** By id: games that were deleted, as they were exported before anything more was noted or struck in them. */
  readonly #files = new Map<string, BroughtGame>();
  #errand: { tab: Tab; told: number; command: Errand } | null = null;
  #resumed = 0;

  constructor(
    private readonly observer: Observer,
    private readonly random: Random,
  ) {}

  act(tab: Tab, save: Save): void {
    if (!this.#isFree() || save.past.all.length === 0) return;
    const { session } = tab;
    const { gameId, game, header } = this.random.pick([...save.past.all]);
    const kept = game && { ...game, play: header.play };
    const file = this.#files.get(gameId);
    if (kept) {
      const resume = this.#resumed < MOST_RESUMED && this.random.chance(0.3);
      if (!resume) this.#files.set(gameId, { ...kept, number: 0 });
      this.#send(tab, { type: resume ? "resumeGame" : "deleteGame", gameId }, kept);
    } else if (file && isUnderWay(save.head)) {
      if (session.isAuthority) this.#send(tab, { type: "importGame", gameId, toTable: false }, file);
      else void session.lead();
    }
  }

  #send(tab: Tab, command: Errand, game: BroughtGame): void {
    if (tab.session.refusalOf(command, game)) return;
    this.#errand = { tab, told: tab.outcomes.length, command };
    this.observer.click(tab, command, game);
  }

  #isFree(): boolean {
    if (!this.#errand) return true;
    const { tab, told, command } = this.#errand;
    const outcome = tab.outcomes.slice(told).find((one) => one.command.type === command.type);
    if (!outcome) return false;
    this.#errand = null;
    if (!outcome.refusal && command.type === "resumeGame") this.#resumed += 1;
    // The other screens are given until the next errand to follow.
    return false;
  }
}
