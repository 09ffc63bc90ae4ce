import type { Card } from "./cards.ts";
import { bankStands, TARGET, gainOf, outcomeOf, total } from "./hand.ts";
import { introduce } from "./prompts.ts";
import { recordOf } from "./record.ts";
import { type Game, hasEntered, seatAt, seatsWhere } from "./state.ts";
import type { Step } from "./step.ts";
import { narrationTalk } from "./talk.ts";

/** The seats whose bet the deal waits for. */
export const awaitedBets = (game: Game): number[] =>
  seatsWhere(game, (seat) => seat.presence === "here" && hasEntered(seat) && !seat.wandering && seat.bet === 0);

function drawCard({ game, chance, events }: Step): Card {
  if (game.shoe.length === 0) {
    // Sorted, so that the order of the discards tells nothing and changes nothing.
    game.shoe = game.discards.toSorted((a, b) => a - b);
    game.discards = [];
    game.blind += 1;
    events.push({ type: "shuffled", blind: game.blind });
  }
  const card = chance.card(game.shoe);
  game.shoe = game.shoe.filter((other) => other !== card);
  return card;
}

export function deal(step: Step): void {
  const { game } = step;
  const betting = game.seats.filter((seat) => seat.bet > 0);
  for (const seat of game.seats) if (seat.stage === "entering" && seat.presence === "here") introduce(game, seat);
  if (betting.length === 0) return settle(step);
  for (const seat of betting) seat.hand = [drawCard(step), drawCard(step)];
  game.bank = [drawCard(step)];
  step.events.push({ type: "dealt", record: recordOf(game) });
  passTurn(step, -1);
}

export function hit(step: Step, index: number): void {
  const { hand } = seatAt(step.game, index);
  hand.push(drawCard(step));
  if (total(hand) >= TARGET) passTurn(step, index);
}

export function double(step: Step, index: number): void {
  const seat = seatAt(step.game, index);
  seat.bet *= 2;
  seat.doubled = true;
  seat.hand.push(drawCard(step));
  passTurn(step, index);
}

export function passTurn(step: Step, after: number): void {
  const { game } = step;
  const turn = game.seats.findIndex(
    (seat, index) => index > after && seat.hand.length > 0 && total(seat.hand) < TARGET,
  );
  game.phase = turn >= 0 ? { name: "playing", turn } : { name: "bank" };
  if (turn < 0 && !game.options.slowBank) while (!drawForBank(step));
}

/** Gives the Bank one card, and says whether that finished its hand. It plays on even if everyone has bust. */
export function drawForBank(step: Step): boolean {
  step.game.bank.push(drawCard(step));
  const finished = bankStands(step.game.bank);
  if (finished) settle(step);
  return finished;
}

function settle({ game, events }: Step): void {
  for (const seat of game.seats) {
    if (seat.hand.length > 0) seat.chips += gainOf(outcomeOf(seat.hand, game.bank, game.options), seat.bet);
  }
  game.phase = { name: "narration", talk: narrationTalk(game) };
  events.push({ type: "settled", record: recordOf(game) });
}
