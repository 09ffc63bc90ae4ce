// What macros and modules may read of the table. These shapes are a promise: add to them, and take nothing away.
import { type Face, faceOf } from "../../engine/cards.ts";
import { type Outcome, type Tone, toneOf } from "../../engine/hand.ts";
import { outcomeAt } from "../../engine/record.ts";
import { type Phase, type Presence, seatAt, seated } from "../../engine/state.ts";
import { speaker, talkOf } from "../../engine/talk.ts";
import { awaited } from "../../engine/turns.ts";
import type { Telling } from "../../story/gate.ts";
import { nameOf } from "../common/labels.ts";
import { questionOf, topicOf } from "../common/prompts.ts";
import type { Screen } from "../common/screen.ts";

export interface SeatSnapshot {
  /** What a move names it by. It stays the same for the whole game. */
  seat: number;
  name: string;
  chips: number;
  debts: number;
  bet: number;
  hand: Face[];
  outcome: Outcome | null;
  presence: Presence;
  mine: boolean;
  awaited: boolean;
}

/** Whoever has the floor. The topic and the question are empty while they are still choosing. */
export interface FloorSnapshot {
  seat: number;
  name: string;
  kind: Telling["kind"];
  tone: Tone | null;
  topic: string;
  question: string;
}

export interface TableSnapshot {
  gameId: string;
  phase: Phase["name"];
  round: number;
  blind: number;
  stop: "x-card" | "break" | null;
  croupier: number | null;
  bank: Face[];
  seats: SeatSnapshot[];
  floor: FloorSnapshot | null;
}

export function floorOf({ t, game, story, stop }: Screen): FloorSnapshot | null {
  const telling = story.onStage;
  const talk = talkOf(game);
  const holder = telling ?? (talk && speaker(talk));
  if (stop || !holder || holder.kind === "loan") return null;
  const { seat, kind } = holder;
  const outcome = outcomeAt(game, seat);
  const tone = outcome && toneOf(outcome);
  const words = telling
    ? { topic: topicOf(t, telling), question: questionOf(t, telling.prompt, tone) }
    : { topic: "", question: "" };
  return { seat, name: nameOf(story, seat), kind, tone, ...words };
}

/** Plain data, made afresh from what this screen shows. A card stands for a theme, so the X-card hides the cards too. */
export function snapshotOf(screen: Screen): TableSnapshot {
  const { head, game, story, stop } = screen;
  const faces = (cards: number[]): Face[] => (stop === "x-card" ? [] : cards.map(faceOf));
  const waiting = stop ? [] : awaited(game);
  return {
    gameId: head.gameId,
    phase: game.phase.name,
    round: game.round,
    blind: game.blind,
    stop,
    croupier: head.croupier,
    bank: faces(game.bank),
    seats: seated(game).map((seat) => {
      const { chips, debts, bet, hand, presence } = seatAt(game, seat);
      const outcome = stop === "x-card" ? null : outcomeAt(game, seat);
      const shown = { chips, debts, bet, hand: faces(hand), outcome, presence };
      return {
        seat,
        name: nameOf(story, seat),
        ...shown,
        mine: screen.mySeats.includes(seat),
        awaited: waiting.includes(seat),
      };
    }),
    floor: floorOf(screen),
  };
}
