import { awaitedBets } from "../../engine/blackjack.ts";
import { queuedScenes } from "../../engine/debt.ts";
import { gainOf } from "../../engine/hand.ts";
import { awaitedCharacters } from "../../engine/legal.ts";
import { outcomeAt } from "../../engine/record.ts";
import type { Game } from "../../engine/state.ts";
import { partOf, speakers, talkOf } from "../../engine/talk.ts";
import type { Command } from "../../table/commands/commands.ts";

/** The seats that play is waiting for. When there are none, it waits for the Croupier. */
export function awaited(game: Game): number[] {
  const { phase } = game;
  if (phase.name === "cast") return awaitedCharacters(game);
  if (phase.name === "playing") return [phase.turn];
  const scene = queuedScenes(game)[0];
  if (phase.name === "betting") return scene ? [scene.seat] : awaitedBets(game);
  const talk = talkOf(game);
  return talk ? speakers(talk).map((part) => part.seat) : [];
}

/** How the Croupier gets past a seat in this phase. */
export function skipCommand(game: Game, seat: number): Command {
  if (game.phase.name === "playing") return { type: "stand", seat };
  if (partOf(game, seat)) return { type: "pass", seat };
  return queuedScenes(game)[0]?.seat === seat ? { type: "scene", seat } : { type: "presence", seat, presence: "away" };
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
