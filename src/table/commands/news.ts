import { fortunes } from "../../engine/epilogue.ts";
import type { Move } from "../../engine/moves.ts";
import { toneOf } from "../../engine/hand.ts";
import type { GameEvent } from "../../engine/record.ts";
import { type Game, seatAt } from "../../engine/state.ts";
import type { News } from "../save/save.ts";

/** What the chat says of a move. `before` is the game that it was played on. */
export function newsOf(
  move: Move,
  before: Game,
  after: { game: Game; events: GameEvent[] },
  croupier: number | null,
): News[] {
  // The bets were placed before any shuffle that their deal needed.
  const events = after.events.toSorted((a, b) => Number(b.type === "dealt") - Number(a.type === "dealt"));
  const news = events.flatMap((event) => newsOfEvent(event, before, after.game));
  if (move.type === "lastRound") return [{ kind: "lastRound", on: move.on }];
  if (move.type === "playOn") return [{ kind: "playOn" }];
  if (move.type !== "correct") return news;
  const { seat, chips, debts } = move;
  const withdrawn = seatAt(before, seat).bet > seatAt(after.game, seat).bet;
  return [{ kind: "correct", by: croupier ?? seat, seat, chips, debts, withdrawn }];
}

function newsOfEvent(event: GameEvent, before: Game, after: Game): News[] {
  switch (event.type) {
    case "shuffled":
      return [{ kind: "shuffled", blind: event.blind }];
    case "ended":
      return [{ kind: "ended", ending: event.ending, fortunes: fortunes(after) }];
    case "loan":
      return [{ kind: "loan", round: before.round, index: before.loans.length, loan: event.loan }];
    case "dealt": {
      const bets = event.record.seats.filter(({ bet }) => bet > 0).map(({ seat, bet }) => ({ seat, bet }));
      return [{ kind: "dealt", round: before.round, blind: before.blind, bets }];
    }
    case "settled": {
      const { round, bank, seats } = event.record;
      return bank.length > 0 ? [{ kind: "settled", round, bank, seats: seats.filter((seat) => seat.outcome) }] : [];
    }
    case "closed": {
      const { round, seats } = event.record;
      const tellings = event.record.tellings
        .filter((telling) => telling.status === "told")
        .map(({ seat, kind, face, correction }) => {
          const outcome = seats.find((other) => other.seat === seat)?.outcome;
          return { seat, kind, face, tone: outcome ? toneOf(outcome) : null, correction };
        });
      return tellings.length > 0 ? [{ kind: "told", round, tellings }] : [];
    }
  }
}
