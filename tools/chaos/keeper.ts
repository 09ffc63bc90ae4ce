// A GM who takes past games up again, deletes them, and imports them back from files that are out of date.
import type { Evening } from "../../src/story/evening.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import { type Save, pastEvening } from "../../src/table/save/save.ts";
import type { Random } from "../common/random.ts";
import type { Observer } from "./observer.ts";
import type { Tab } from "./tab.ts";
import type { World } from "./world.ts";

export const KEEPER_KINDS = ["bring", "letGo"] as const;
type Errand = Command<(typeof KEEPER_KINDS)[number]>;

/** Each one makes the evening longer. */
const MOST_TAKEN_UP = 2;

/** One errand at a time, since the world has one setting for a game to wait in. */
export class Keeper {
  /** By id: games that were deleted, as they were exported before anything more was noted or struck in them. */
  readonly #files = new Map<string, Evening>();
  #errand: { tab: Tab; told: number; command: Errand; game: Evening } | null = null;
  #takenUp = 0;

  constructor(
    private readonly world: World,
    private readonly observer: Observer,
    private readonly random: Random,
  ) {}

  act(tab: Tab, save: Save): void {
    if (!this.#isFree()) return;
    const { random } = this;
    const games = new Map([...this.observer.filed, ...save.finished].map((game) => [game.gameId, game]));
    games.delete(save.head.gameId);
    if (games.size === 0) return;
    const game = random.pick([...games.values()]);
    const { gameId } = game;
    const file = this.#files.get(gameId);
    const play = !file && this.#takenUp < MOST_TAKEN_UP && random.chance(0.3);
    const command: Errand = file || play ? { type: "bring", gameId, play } : { type: "letGo", gameId };
    if (tab.session.refusalOf(command)) return;
    this.world.brought = file ? { ...file, number: 0 } : pastEvening(save, game);
    this.#errand = { tab, told: tab.outcomes.length, command, game };
    this.observer.click(tab, command);
  }

  #isFree(): boolean {
    if (!this.#errand) return true;
    const { tab, told, command, game } = this.#errand;
    const outcome = tab.outcomes.slice(told).find((one) => one.command.type === command.type);
    if (!outcome) return false;
    this.#errand = null;
    if (outcome.refusal) return true;
    if (command.type === "letGo") this.#files.set(game.gameId, game);
    else if (command.play) this.#takenUp += 1;
    else this.#files.delete(game.gameId);
    // The other screens, and the journal, are given until the next errand to follow.
    return false;
  }
}
