import type { Evening } from "../../../src/story/evening.ts";
import type { Command } from "../../../src/table/commands/commands.ts";
import type { News } from "../../../src/table/save/save.ts";
import type { Stored } from "./content.ts";

/** What only chance or the server knows of an accepted command. */
export interface Facts {
  user: string;
  /** The chat's news of it, from which the model takes the cards and the dice. */
  news: News[];
  /** The save that holds it. */
  stored: Stored;
  /** The commands that came after it in the same write, whose effects that save holds too. */
  later: Command[];
  /** The game that its sender had left for the authority. */
  brought: Evening | undefined;
}
