// Playing with nobody at the seat, for the house characters and the tools: what each seat does when the game waits for it.
import { type Face, at } from "./cards.ts";
import { queuedScenes } from "./debt.ts";
import { BANK_STANDS, total } from "./hand.ts";
import type { Move } from "./moves.ts";
import { type Game, hasEntered, seatAt } from "./state.ts";
import { isAllowed } from "./prompts.ts";
import { needsPick, offeredThemes, partOf, talkOf } from "./talk.ts";

/** The choices that the rules leave to a seat. */
export interface Habits {
  stake(game: Game, seat: number): number;
  play(game: Game, seat: number): "hit" | "stand" | "double";
  /** Null lets chance pick. */
  theme(game: Game, seat: number): Face | null;
}

/** Bets the blind, never takes a card, and lets chance pick. */
export const CAUTIOUS: Habits = { stake: ({ blind }) => blind, play: () => "stand", theme: () => null };

/** Bets the blind, draws like the Bank, and picks by its place at the table. */
export const STEADY: Habits = {
  ...CAUTIOUS,
  play: (game, seat) => (total(seatAt(game, seat).hand) < BANK_STANDS ? "hit" : "stand"),
  theme(game, seat) {
    const themes = offeredThemes(game, seat).filter((face) => isAllowed(game, face));
    return themes.length > 0 ? at(themes, seat % themes.length) : null;
  },
};

/** What the game waits for from this seat, if anything. */
export function dueFrom(game: Game, index: number, habits: Habits): Move | null {
  const seat = seatAt(game, index);
  const { phase } = game;
  const own = { seat: index };
  if (phase.name === "playing" && phase.turn === index) return { type: habits.play(game, index), ...own };
  if (seat.presence !== "here") return null;
  if (seat.stage === "making") return { type: seat.character === null ? "draw" : "ready", ...own };
  if (phase.name === "betting" && hasEntered(seat)) {
    if (queuedScenes(game)[0]?.seat === index) return { type: "scene", ...own };
    if (seat.bet > 0 || seat.wandering) return null;
    if (seat.chips < game.blind) return { type: "borrow", ...own };
    return { type: "bet", ...own, amount: habits.stake(game, index) };
  }
  const part = partOf(game, index);
  if (part?.status !== "waiting") return null;
  if (needsPick(part)) return { type: "pick", ...own, face: habits.theme(game, index) };
  return talkOf(game)?.floor === index ? { type: "spoken", ...own } : null;
}

/** What the game waits for from the Croupier. The rules may still refuse it. */
export function dueFromCroupier(game: Game): Move | null {
  const { name } = game.phase;
  if (name === "lobby" || name === "limits" || name === "cast") return { type: "advance" };
  if (name === "betting") return { type: "deal" };
  if (name === "bank") return { type: "reveal" };
  return name === "narration" && talkOf(game)?.floor === null ? { type: "close" } : null;
}

/** The next move of the whole table: debt scenes and picks come first, and the Croupier last. Null once it is over. */
export function nextMove(game: Game, habits: Habits = CAUTIOUS): Move | null {
  if (game.phase.name === "lobby" || game.phase.name === "limits") return dueFromCroupier(game);
  const due = game.seats.flatMap((_, seat) => dueFrom(game, seat, habits) ?? []);
  return due.find(({ type }) => type === "scene" || type === "pick") ?? due[0] ?? dueFromCroupier(game);
}
