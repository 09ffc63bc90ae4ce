import type { RoundRecord } from "../engine/record.ts";
import { once } from "./once.ts";
import { Story } from "./gate.ts";
import { openRound } from "./tellings.ts";

// Who is offered a question to ask each speaker, except in a confession. It goes round the table, so it is never the same twice running.

interface Turn {
  seat: number;
  /** How many tellings came before. */
  count: number;
}

/** The next seat to the right of the last listener that is not the speaker's. Speaking goes the other way. */
function next(table: readonly number[], last: Turn, speaker: number): Turn {
  const others = table.filter((seat) => seat !== speaker);
  return { seat: others.findLast((seat) => seat < last.seat) ?? others.at(-1) ?? -1, count: last.count + 1 };
}

const after = (last: Turn, { tellings, seats }: RoundRecord): Turn =>
  tellings
    .filter(({ status, face, correction }) => status === "told" && face && !correction)
    .reduce(
      (turn, { seat }) =>
        next(
          seats.map((one) => one.seat),
          turn,
          seat,
        ),
      last,
    );

const afterRounds = once((rounds: readonly RoundRecord[]): Turn => rounds.reduce(after, { seat: 0, count: 0 }));

/** For the theme that this seat is telling now. Its seat is -1 if nobody else plays. */
export function listenerOf({ rounds, game }: Story, speaker: number): Turn {
  const open = openRound(game);
  const before = open ? after(afterRounds(rounds), open) : afterRounds(rounds);
  return next(open?.seats.map(({ seat }) => seat) ?? [], before, speaker);
}
