import { toneOf } from "../../engine/hand.ts";
import type { GameEvent } from "../../engine/record.ts";
import type { Game } from "../../engine/state.ts";
import type { News } from "../save/save.ts";

/** What the chat says of an event. `before` is the game that the move was played on. */
export function newsOf(event: GameEvent, before: Game): News[] {
  switch (event.type) {
    case "shuffled":
      return [{ kind: "shuffled", blind: event.blind }];
    case "ended":
      return [{ kind: "ended", ending: event.ending }];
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
