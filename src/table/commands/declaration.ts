import type * as v from "valibot";
import type { Fields } from "../../engine/moves.ts";
import type { Save } from "../save/save.ts";
import type { Change, Means } from "./change.ts";
import type { Verdict } from "./refusals.ts";
import type { Asker } from "./who.ts";

/** What a command is carried out with. */
export interface Context {
  asker: Asker;
  means: Means;
  /** Those rolled for it beforehand. */
  dice: number[];
}

/** What the table must know of every command, a move of the game or not. */
export interface Terms<Command> {
  /** Who may send it. */
  who: (save: Save, asker: Asker, command: Command) => Verdict;
  /**
   * What must still be true for it to mean what its sender meant. It is narrower than the revision, so that seven bets
   * at once all land, and changes with the command's own effect, so that a second click does not.
   */
  moment: (save: Save, command: Command) => string;
  /** Whether undo takes it back. */
  undo: boolean;
  /** When it may be sent: the X-card and a break hold up play, but not the group's care for itself. */
  when: "playing" | "x-card" | "always";
}

export interface Declaration<Shape extends v.ObjectEntries> extends Terms<Fields<Shape>> {
  /** What it carries. Lengths are for `check`, which can say what is wrong with them. */
  shape: Shape;
  /** Only the engine's moves can be undone. */
  undo: false;
  check?: (save: Save, command: Fields<Shape>, asker: Asker) => Verdict;
  /** Nothing that it writes may name who asked, unless they take a seat or speak from one. */
  run: (change: Change, command: Fields<Shape>, context: Context) => void;
}

/** Gives the functions of a declaration the type of its shape. */
export const declare = <Shape extends v.ObjectEntries>(declaration: Declaration<Shape>): Declaration<Shape> =>
  declaration;

export const anyTime = (): string => "";

export const inGame = ({ head }: Save, ...details: unknown[]): string => [head.gameId, ...details].join("/");

export const inPhase = (save: Save, ...details: unknown[]): string =>
  inGame(save, save.head.game.round, save.head.game.phase.name, save.head.undos, ...details);

export const thisGame = (save: Save): string => inGame(save);
export const thisPhase = (save: Save): string => inPhase(save);
