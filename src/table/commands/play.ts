import { apply } from "../../engine/apply.ts";
import { diceFor } from "../../engine/debt.ts";
import type { Move } from "../../engine/moves.ts";
import * as schema from "../../engine/schema.ts";
import { type Game, hasEntered, seatAt, seatsWhere } from "../../engine/state.ts";
import { questionsOf } from "../../story/prompt.ts";
import { KEYS, UNDO_SLOTS } from "../save/keys.ts";
import { BETWEEN_SITTINGS, type Head, noDraws } from "../save/save.ts";
import type { Change, Means } from "./change.ts";
import type { Context } from "./declaration.ts";
import { isUndoable } from "./declared/moves.ts";
import { newsOf } from "./news.ts";
import { queuedChance } from "./queued-chance.ts";
import { forgetStruck } from "./tellings.ts";
import { type Asker, isConnected } from "./who.ts";

/** How many new dice must be rolled before this legal command is played. */
export function diceNeeded(head: Head, { type, seat }: { type: string; seat?: number }): number {
  if (type !== "borrow" || seat === undefined) return 0;
  return Math.max(0, diceFor(seatAt(head.game, seat).debts + 1) - head.queued.dice.length);
}

/** The next seat round the table that can be the Croupier, among those that pass `test`. */
function nextCroupier(head: Head, test: (seat: number) => boolean = () => true): number | null {
  const able = seatsWhere(head.game, (seat) => seat.presence === "here").filter(test);
  return able.find((seat) => seat > (head.croupier ?? -1)) ?? able[0] ?? null;
}

/** The role never stays with someone who has stepped away or left. */
export function keepCroupier(change: Change, asker: Asker): void {
  const { head } = change;
  if (head.croupier !== null && seatAt(head.game, head.croupier).presence === "here") return;
  head.croupier =
    nextCroupier(head, (seat) => isConnected(asker, change.person(seat)?.owner.user)) ?? nextCroupier(head);
}

function begin(change: Change, means: Means): void {
  const { head } = change;
  const questions = questionsOf(change.save.story.playset);
  head.started = means.now();
  head.game.ownQuestions = questions.length > 0 ? questions : undefined;
  // So that two games do not open on the same setting question.
  head.game.asked = head.gameId.charCodeAt(0);
}

/** Enough rounds to tell a table's pace, and few enough to follow it. */
const ROUNDS_TIMED = 5;

function keepTime(head: Head, before: Game, now: number): void {
  const minute = Math.floor(now / 60_000);
  if (head.movedAt > 0 && minute - head.movedAt >= BETWEEN_SITTINGS) {
    if (before.round > 0) head.resumed = true;
    delete head.pace;
    if ((head.endsAt ?? 0) < minute - BETWEEN_SITTINGS / 2) delete head.endsAt;
  }
  head.movedAt = minute;
  if (head.game.round > before.round) head.pace = [...(head.pace ?? []).slice(-ROUNDS_TIMED), Math.floor(now / 1000)];
}

/** A copy without the values that this schema gives by default. */
function lean(value: object, { entries }: { entries: Record<string, object> }): object {
  const isDefault = ([key, one]: [string, unknown]): boolean => Reflect.get(entries[key] ?? {}, "default") === one;
  return Object.fromEntries(Object.entries(value).filter((entry) => !isDefault(entry)));
}

/** Every move writes a slot, so it leaves out what an undo never brings back, and whatever has its default. */
const forUndo = (game: Game): object => ({
  ...lean(game, schema.game),
  options: lean(game.options, schema.options),
  ruledOut: undefined,
  seats: game.seats.map((seat) => lean(seat, schema.seat)),
});

/** Plays a move that `judge` has allowed. */
export function play(change: Change, move: Move, { asker, means, dice }: Context): void {
  const { head } = change;
  const { game: before, croupier } = head;
  const undoable = isUndoable(move.type);
  const chance = queuedChance(undoable ? head.queued : noDraws(), () => means.random(), dice);
  const result = apply(before, move, chance);
  if ("refusal" in result) throw new Error(`An allowed move was refused: ${result.refusal}`);
  head.game = result.game;
  for (const event of result.events)
    if (event.type === "closed") change.set(KEYS.round(head.number, event.record.round), event.record);
  change.news.push(...newsOf(move, before, result, croupier));

  if (move.type === "deal") forgetStruck(change);
  if (result.events.some(({ type }) => type === "closed")) head.latePosts = [];
  if (move.type === "advance" && before.phase.name === "lobby") begin(change, means);
  if (move.type === "close" && head.rotate && head.game.phase.name === "betting") {
    const able = (seat: number): boolean =>
      hasEntered(seatAt(head.game, seat)) && isConnected(asker, change.person(seat)?.owner.user);
    head.croupier = nextCroupier(head, able) ?? croupier;
  }
  if (!undoable) return;
  keepTime(head, before, means.now());
  change.set(KEYS.undo(head.moves++), {
    move: move.type,
    seat: "seat" in move ? move.seat : undefined,
    rev: head.rev + 1,
    game: forUndo(before),
    draws: chance.used,
    croupier: head.croupier === croupier ? undefined : croupier,
  });
  head.undoable = Math.min(UNDO_SLOTS, head.undoable + 1);
}
