import { apply } from "../../engine/apply.ts";
import { diceFor } from "../../engine/debt.ts";
import type { Move } from "../../engine/moves.ts";
import { restore } from "../../engine/restore.ts";
import { hasEntered, seatAt, seatsWhere } from "../../engine/state.ts";
import type { Change, Means } from "./change.ts";
import type { Command } from "./commands.ts";
import { KEYS } from "../save/format.ts";
import { isUndoable } from "./judge.ts";
import { queuedChance } from "./queued-chance.ts";
import { newsOf } from "./news.ts";
import { type Head, UNDO_SLOTS, type UndoSlot, noDraws } from "../save/save.ts";

/** How many new dice must be rolled before this legal command is played. */
export function diceNeeded(head: Head, command: Command): number {
  if (command.type !== "borrow") return 0;
  return Math.max(0, diceFor(seatAt(head.game, command.seat).debts + 1) - head.queued.dice.length);
}

/** The next seat round the table that can be the Croupier, among those that pass `test`. */
export function nextCroupier(head: Head, test: (seat: number) => boolean = () => true): number | null {
  const able = seatsWhere(head.game, (seat) => seat.presence === "here").filter(test);
  return able.find((seat) => seat > (head.croupier ?? -1)) ?? able[0] ?? null;
}

export interface Play {
  means: Means;
  dice: number[];
  isConnected: (user: string) => boolean;
}

/** Plays a move that `judge` has allowed. */
export function play(change: Change, move: Move, { means, dice, isConnected }: Play): void {
  const { head } = change;
  const { game: before, croupier } = head;
  const undoable = isUndoable(move);
  const chance = queuedChance(undoable ? head.queued : noDraws(), () => means.random(), dice);
  const result = apply(before, move, chance);
  if ("refusal" in result) throw new Error(`An allowed move was refused: ${result.refusal}`);
  head.game = result.game;

  for (const event of result.events) {
    if (event.type === "closed") change.set(KEYS.round(head.number, event.record.round), event.record);
    change.news.push(...newsOf(event, before));
  }
  if (move.type === "correct") {
    change.news.push({
      kind: "correct",
      by: croupier ?? move.seat,
      seat: move.seat,
      chips: move.chips,
      debts: move.debts,
    });
  }
  if (move.type === "lastRound") change.news.push({ kind: "lastRound", on: move.on });
  if (move.type === "playOn") change.news.push({ kind: "playOn" });
  if (move.type === "advance" && before.phase.name === "lobby") begin(change, means);
  if (move.type === "close" && head.rotate && head.game.phase.name === "betting") {
    const able = (seat: number): boolean => hasEntered(seatAt(head.game, seat)) && isConnected(head.users[seat] ?? "");
    head.croupier = nextCroupier(head, able) ?? croupier;
  }

  if (!undoable) return;
  const slot: UndoSlot = {
    move: move.type,
    seat: "seat" in move ? move.seat : null,
    game: before,
    draws: chance.used,
    croupier: head.croupier === croupier ? null : croupier,
  };
  change.set(KEYS.undo(head.moves++), slot);
  head.undoable = Math.min(UNDO_SLOTS, head.undoable + 1);
}

/** The group's own words are fixed as play leaves the lobby, so that a later edit changes no chronicle. */
function begin(change: Change, means: Means): void {
  const { words, missing } = means.readWords();
  change.head.started = means.now();
  change.set(KEYS.words(change.head.number), words);
  if (missing.length > 0) change.news.push({ kind: "missing", entries: missing });
}

export function undo(change: Change): void {
  const { head } = change;
  const slot = change.save.undo[head.moves - 1];
  if (!slot) throw new Error("An allowed undo has no slot");
  change.news.push({ kind: "undo", by: head.croupier ?? 0, move: slot.move, seat: slot.seat });
  head.game = restore(slot.game, head.game);
  head.croupier = slot.croupier ?? head.croupier;
  head.queued.cards.unshift(...slot.draws.cards);
  head.queued.dice.unshift(...slot.draws.dice);
  head.queued.picks.unshift(...slot.draws.picks);
  head.moves -= 1;
  head.undoable -= 1;
  head.undos += 1;
}
