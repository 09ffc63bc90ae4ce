// Whom play is waiting for.
import { awaitedBets } from "./blackjack.ts";
import { queuedScenes } from "./debt.ts";
import { gainOf } from "./hand.ts";
import { awaitedCharacters } from "./legal.ts";
import type { Move } from "./moves.ts";
import { outcomeAt } from "./record.ts";
import type { Game } from "./state.ts";
import { needsPick, partOf, talkOf } from "./talk.ts";

/** The seats that play is waiting for. When there are none, it waits for the Croupier. */
export function awaited(game: Game): number[] {
  const { phase } = game;
  if (phase.name === "cast") return awaitedCharacters(game);
  if (phase.name === "playing") return [phase.turn];
  const scene = queuedScenes(game)[0];
  if (phase.name === "betting") return scene ? [scene.seat] : awaitedBets(game);
  const floor = talkOf(game)?.floor ?? null;
  return floor === null ? [] : [floor];
}

/** The same, or the round cannot close until this seat has picked a theme. */
export function holdsUp(game: Game, seat: number): boolean {
  const part = partOf(game, seat);
  return awaited(game).includes(seat) || (part?.status === "waiting" && needsPick(part));
}

/** How the Croupier gets past a seat in this phase. */
export function skipMove(game: Game, seat: number): Move {
  if (game.phase.name === "playing") return { type: "stand", seat };
  if (partOf(game, seat)) return { type: "pass", seat };
  if (game.phase.name !== "betting") return { type: "presence", seat, presence: "away" };
  return { type: queuedScenes(game)[0]?.seat === seat ? "scene" : "skip", seat };
}

/** Names this seat's turn to play or speak, for as long as that turn lasts. */
export function turnOf(game: Game, seat: number | null): string | null {
  const scene = queuedScenes(game)[0];
  const personal = scene !== undefined || game.phase.name === "playing" || talkOf(game) !== null;
  if (seat === null || !personal || !awaited(game).includes(seat)) return null;
  return [game.round, game.phase.name, scene && game.loans.indexOf(scene)].join();
}

/** A settled round as it stood when the Bank had only its first cards. */
export function beforeResults(game: Game, shown: number): Game {
  const seats = game.seats.map((seat, index) => {
    const outcome = outcomeAt(game, index);
    return outcome ? { ...seat, chips: Math.max(0, seat.chips - gainOf(outcome, seat.bet)) } : seat;
  });
  return { ...game, seats, bank: game.bank.slice(0, shown), phase: { name: "bank" } };
}
