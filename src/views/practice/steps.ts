// What the house does next, and whether it waits for the reader first.
import { queuedScenes } from "../../engine/debt.ts";
import { dueFrom, dueFromCroupier } from "../../engine/habits.ts";
import { refusalOf } from "../../engine/legal.ts";
import type { Move } from "../../engine/moves.ts";
import { type Game, seatAt } from "../../engine/state.ts";
import { needsPick, partOf } from "../../engine/talk.ts";
import { awaited, holdsUp } from "../../engine/turns.ts";
import type { Command } from "../../table/commands/commands.ts";
import type { Save } from "../../table/save/save.ts";
import type { Say } from "../common/say.ts";
import { storyOf } from "../common/screen.ts";
import { PREPARED_ROUNDS } from "./cards.ts";
import { HOUSE, LEARNER, habitsOf, pieceFor } from "./house.ts";

export interface HouseMove {
  command: Command;
  /** The seat whose user sends it. */
  by: number;
  /** It would take something off the screen, so it is left to the Next button. */
  waits: boolean;
}

/** The results stay on the felt until the learner has done something about them. */
function hasSeenResults(game: Game): boolean {
  const part = partOf(game, LEARNER);
  return part !== undefined && (part.face !== null || part.status !== "waiting");
}

function croupierStep({ head: { game, croupier } }: Save): HouseMove | null {
  const move = dueFromCroupier(game);
  // The introductions and the epilogues end by themselves.
  if (croupier === null || !move || awaited(game).length > 0 || refusalOf(game, move)) return null;
  const last = game.round >= PREPARED_ROUNDS && !game.lastRound;
  if (last && move.type === "deal") return { command: { type: "lastRound", on: true }, by: croupier, waits: false };
  // A loan's die stays in view too.
  const unread = game.phase.name === "betting" && game.loans.at(-1)?.event === null;
  return { command: move, by: croupier, waits: move.type === "close" || croupier === LEARNER || unread };
}

/** Null while the game waits for the learner, or for nothing. */
export function nextStep(t: Say, save: Save): HouseMove | null {
  const { game, gameId, stop, croupier } = save.head;
  if (stop) return null;
  const story = storyOf(save, false);
  const { onStage } = story;
  const piece = onStage && !onStage.writing?.text ? pieceFor(t, save, story, onStage) : "";
  if (onStage && piece)
    return { command: { type: "write", gameId, telling: onStage.id, text: piece }, by: onStage.seat, waits: false };

  const habits = habitsOf(save, story);
  const due = HOUSE.flatMap(({ seat }) => dueFrom(game, seat, habits) ?? []);
  const step = (move: Move | undefined, waits: boolean): HouseMove | null =>
    move && "seat" in move ? { command: move, by: move.seat, waits } : null;
  const find = (...types: Move["type"][]): Move | undefined => due.find(({ type }) => types.includes(type));
  const quiet = step(
    find("draw", "ready", "hit", "stand", "double") ?? (onStage?.kind === "scene" ? undefined : find("bet")),
    false,
  );
  if (quiet) return quiet;
  const own = partOf(game, LEARNER);
  if (own?.status === "waiting" && (needsPick(own) || onStage?.seat === LEARNER)) return null;
  if (queuedScenes(game)[0]?.seat === LEARNER) return null;

  const spoken = find("spoken");
  // With nothing written, a card must not count as told.
  const silent = spoken && onStage && !onStage.writing?.text ? { type: "pass" as const, seat: onStage.seat } : spoken;
  const told = step(find("pick"), !hasSeenResults(game)) ?? step(find("scene") ?? find("borrow") ?? silent, true);
  if (told) return told;
  if (!holdsUp(game, LEARNER)) return croupierStep(save);
  const short = game.phase.name === "betting" && seatAt(game, LEARNER).chips < game.blind;
  return short && croupier !== null ? { command: { type: "skip", seat: LEARNER }, by: croupier, waits: true } : null;
}
