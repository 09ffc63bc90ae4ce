import { seatAt } from "../../src/engine/state.ts";
import { speakers, talkOf } from "../../src/engine/talk.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import type { Save } from "../../src/table/save/save.ts";
import { speechId } from "../../src/table/speech.ts";
import { STEADY, nextMove } from "../common/player.ts";

/** A command, and the seat whose player gives it. */
export interface Turn {
  by: number;
  command: Command;
  /** What it is reported under. */
  kind: string;
}

export const CROUPIER = 0;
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

function note({ head, story }: Save, round: number, seat: number): Turn | undefined {
  const speech = speechId({ round, seat, what: "part" });
  if (round < 1 || speech in story.notes) return undefined;
  return turn({ type: "note", speech, text: `${NOTE} (${speech})` }, (seat + 1) % head.users.length);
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
  const talk = move.type === "spoken" ? talkOf(game) : null;
  const [noting] = (talk ? speakers(talk) : []).flatMap(({ seat }) =>
    seat === NOTED_LATE ? [] : (note(save, game.round, seat) ?? []),
  );
  return noting ?? turn(move);
}
