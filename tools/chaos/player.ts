import { FACES } from "../../src/engine/cards.ts";
import { queuedScenes } from "../../src/engine/debt.ts";
import { total } from "../../src/engine/hand.ts";
import { type Game, hasEntered, seatAt } from "../../src/engine/state.ts";
import { needsPick, partOf, talkOf } from "../../src/engine/talk.ts";
import type { Command } from "../../src/table/commands/commands.ts";
import { type Save, seatOf } from "../../src/table/save/save.ts";
import type { Random } from "./random.ts";

/** What the game waits for from this seat, if anything. */
export function dueFrom(game: Game, index: number, random: Random): Command | null {
  const seat = seatAt(game, index);
  const { phase } = game;
  const own = { seat: index };
  if (phase.name === "playing" && phase.turn === index) {
    const points = total(seat.hand);
    if (points === 11 && seat.hand.length === 2 && seat.chips >= 2 * seat.bet) return { type: "double", ...own };
    return { type: points < 16 ? "hit" : "stand", ...own };
  }
  if (seat.presence !== "here") return null;
  if (seat.stage === "making") return { type: seat.character === null ? "draw" : "ready", ...own };
  if (phase.name === "betting" && hasEntered(seat)) {
    if (queuedScenes(game)[0]?.seat === index) return { type: "scene", ...own };
    if (seat.bet > 0 || seat.wandering) return null;
    if (seat.chips < game.blind) return { type: "borrow", ...own };
    return { type: "bet", ...own, amount: random.between(game.blind, Math.min(seat.chips, game.blind + 3)) };
  }
  const part = partOf(game, index);
  if (part?.status !== "waiting") return null;
  if (needsPick(part)) return { type: "pick", ...own, face: null };
  return talkOf(game)?.floor === index ? { type: "spoken", ...own } : null;
}

/** What the game waits for from the Croupier. The rules may still refuse it. */
export function dueFromCroupier(game: Game): Command | null {
  const { name } = game.phase;
  if (name === "lobby" || name === "limits" || name === "cast") return { type: "advance" };
  if (name === "betting") return { type: "deal" };
  if (name === "bank") return { type: "reveal" };
  return name === "narration" && talkOf(game)?.floor === null ? { type: "close" } : null;
}

export const sitDown = (name: string): Command => ({ type: "sit", actor: null, card: null, character: { name } });

/** Something that nobody is waiting for. Many of these are refused, which is part of the point. */
export function whim({ head, lines }: Save, user: string, random: Random): Command {
  const { game } = head;
  const seat = seatOf(head, user) ?? 0;
  const other = random.between(0, Math.max(0, game.seats.length - 1));
  const speech = game.round > 0 ? `${random.between(1, game.round)}-${other}-part` : `0-${other}-intro`;
  const line = lines[0];
  return random.pick<Command>([
    { type: "note", speech, text: `Noted ${random.id()}` },
    { type: "note", speech, text: `[[1d6]] <b>é</b> ${random.id()}` },
    { type: "undo" },
    { type: "undo" },
    { type: "croupier" },
    { type: "borrow", seat },
    { type: "bet", seat, amount: random.between(1, 4) },
    { type: "hit", seat: other },
    { type: "swap", seat, prompt: "part" },
    { type: "pass", seat },
    { type: "floor", seat: other },
    { type: "presence", seat, presence: random.pick(["away", "away", "left"]) },
    { type: "correct", seat: other, chips: random.between(2, 9), debts: random.between(0, 4) },
    { type: "describe", seat, character: { look: random.id() } },
    { type: "rotate", on: !head.rotate },
    { type: "ruleOutTheme", face: random.pick(FACES), out: true },
    line && random.chance(0.3) ? { type: "removeLine", ...line } : { type: "addLine", kind: "veil", text: random.id() },
    { type: random.pick(["x-card", "x-card", "break"]) },
  ]);
}

/** How the group carries on after a stop. */
export function afterStop({ head }: Save, random: Random): Command {
  if (head.lastNote !== null && random.chance(0.3)) return { type: "strike", speech: head.lastNote };
  return { type: random.chance(0.3) ? "replace" : "resume" };
}
