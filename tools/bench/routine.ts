import { seatAt } from "../../src/engine/state.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import type { Save } from "../../src/table/save/save.ts";
import { storyOf } from "../../src/views/common/screen.ts";
import { STEADY, nextMove } from "../common/player.ts";

/** A command, and the seat whose player gives it. */
export interface Turn {
  by: number;
  command: Command;
  /** What it is reported under. */
  kind: string;
}

const CROUPIER = 0;
/** This seat's telling is noted only once the next betting has opened, when its journal page is already written. */
const NOTED_LATE = 2;
/** One more loan could be Game over. */
const MOST_DEBTS = 5;
const NOTE = "A winter in Deauville, a ring left at the cloakroom, and a sister who still believes that it was stolen.";

const turn = (command: Command, by = "seat" in command ? command.seat : CROUPIER): Turn => ({
  by,
  command,
  kind: command.type,
});

function note(save: Save, round: number, seat: number): Turn | undefined {
  const { gameId, game } = save.head;
  const told = round > 0 ? storyOf(save, false).inRound(round) : [];
  const telling = told.find((one) => one.seat === seat && ["theme", "setting", "wander"].includes(one.kind));
  if (!telling || telling.note) return undefined;
  return turn(
    { type: "note", gameId, telling: telling.id, text: `${NOTE} (${round}-${seat})` },
    (seat + 1) % game.seats.length,
  );
}

/** The next move of a table that bets the blind, draws like the Bank, notes every telling and never stops. */
export function nextTurn(save: Save): Turn {
  const { game } = save.head;
  if (game.phase.name === "epilogue") return turn({ type: "playOn" });
  const late = game.phase.name === "betting" && note(save, game.round - 1, NOTED_LATE);
  if (late) return { ...late, kind: "late note" };
  const move = nextMove(game, STEADY);
  if (!move) throw new Error(`The benchmark's table has no move in the ${game.phase.name} phase.`);
  if (move.type === "borrow" && seatAt(game, move.seat).debts >= MOST_DEBTS)
    return turn({ type: "correct", seat: move.seat, chips: 4 * game.blind, debts: 1 }, CROUPIER);
  const noting = move.type === "spoken" && move.seat !== NOTED_LATE ? note(save, game.round, move.seat) : undefined;
  return noting ?? turn(move);
}
