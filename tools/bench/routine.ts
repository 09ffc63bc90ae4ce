import { awaitedBets } from "../../src/engine/blackjack.ts";
import { at } from "../../src/engine/cards.ts";
import { queuedScenes } from "../../src/engine/debt.ts";
import { BANK_STANDS, total } from "../../src/engine/hand.ts";
import { type Talk, seatAt } from "../../src/engine/state.ts";
import { awaitedPicks, offeredThemes, speakers } from "../../src/engine/talk.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import type { Save } from "../../src/table/save/save.ts";
import { speechId } from "../../src/table/speech.ts";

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

function betting(save: Save): Turn {
  const { game } = save.head;
  const late = note(save, game.round - 1, NOTED_LATE);
  if (late) return { ...late, kind: "late note" };
  const [scene] = queuedScenes(game);
  if (scene) return turn({ type: "scene", seat: scene.seat });
  const [seat] = awaitedBets(game);
  if (seat === undefined) return turn({ type: "deal" });
  const { chips, debts } = seatAt(game, seat);
  if (chips >= game.blind) return turn({ type: "bet", seat, amount: game.blind });
  if (debts < MOST_DEBTS) return turn({ type: "borrow", seat });
  return turn({ type: "correct", seat, chips: 4 * game.blind, debts: 1 }, CROUPIER);
}

function narration(save: Save, talk: Talk): Turn {
  const { game } = save.head;
  const [choosing] = awaitedPicks(talk);
  if (choosing) {
    const themes = offeredThemes(game, choosing.seat);
    return turn({ type: "pick", seat: choosing.seat, face: at(themes, choosing.seat % themes.length) });
  }
  if (talk.floor === null) return turn({ type: "close" });
  const [noting] = speakers(talk).flatMap(({ seat }) =>
    seat === NOTED_LATE ? [] : (note(save, game.round, seat) ?? []),
  );
  return noting ?? turn({ type: "spoken", seat: talk.floor });
}

/** The next move of a table that bets the blind, draws like the Bank, notes every telling and never stops. */
export function nextTurn(save: Save): Turn {
  const { game } = save.head;
  const { phase } = game;
  switch (phase.name) {
    case "betting":
      return betting(save);
    case "playing":
      return turn({ type: total(seatAt(game, phase.turn).hand) < BANK_STANDS ? "hit" : "stand", seat: phase.turn });
    case "narration":
      return narration(save, phase.talk);
    case "epilogue":
      return turn({ type: "playOn" });
    default:
      throw new Error(`The benchmark's table has no move in the ${phase.name} phase.`);
  }
}
