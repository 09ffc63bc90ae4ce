// The prepared cards and dice. They are chosen again before each move, so nothing that the learner does shifts them.
import { type Card, type Face, at, faceOf } from "../../engine/cards.ts";
import { lowTotal } from "../../engine/hand.ts";
import { isAllowed } from "../../engine/prompts.ts";
import { type Game, seatAt, seatsWhere } from "../../engine/state.ts";
import type { Story } from "../../story/gate.ts";
import type { Command } from "../../table/commands/commands.ts";
import { type Draws, noDraws } from "../../table/save/save.ts";
import { COLETTE, LEARNER, MARCEL, lieOf } from "./house.ts";

export const PREPARED_ROUNDS = 2;

/** Everyday themes, which the Bank shows unless they are ruled out. */
const GENTLE: Face[] = ["9C", "3H", "7C", "KC"];

/** Hands in points, each card in the order in which it would be drawn. An ace is 1. */
interface Plan {
  bank: number[];
  hands: number[][];
  /** The card that comes back. */
  lie?: Face | null;
}

const pointsOf = (card: Card): number => lowTotal([card]);

/** The Bank has 19: the learner and Colette win, and Marcel loses. */
const FIRST_ROUND: Plan = {
  bank: [9, 3, 7],
  hands: [
    [10, 10, 1],
    [10, 4, 6],
    [10, 8],
  ],
};

/** The Bank has 20, with a card told before: whoever told it loses, the other ties, and the learner loses. */
function secondRound({ shoe, bank }: Game, story: Story): Plan {
  const lie = lieOf(story);
  const first = bank[0] ?? shoe.find((card) => faceOf(card) === lie?.face);
  const points = first === undefined ? 10 : pointsOf(first);
  const liar = lie?.seat ?? COLETTE;
  return {
    lie: lie?.face,
    bank: [points, 10 - points, 10].filter(Boolean),
    hands: [[10, 3, 5, 9], ...[COLETTE, MARCEL].map((seat) => [10, seat === liar ? 8 : 10])],
  };
}

/** What this command is to draw, or null to leave it to chance. */
export function preparedDraws(game: Game, story: Story, command: Command): Draws | null {
  if (game.round > PREPARED_ROUNDS) return null;
  if (command.type === "borrow") return command.seat === LEARNER ? null : { ...noDraws(), dice: [1] };
  if (!["deal", "hit", "stand", "double", "reveal"].includes(command.type)) return null;
  const plan = game.round === 1 ? FIRST_ROUND : secondRound(game, story);
  let left = game.shoe;

  /** Takes a card of these points out of the shoe: a wanted one if it can, and one ruled out only if it must. */
  function take(points: number, wanted: (Face | null | undefined)[], nth = 0): Card[] {
    const same = left.filter((card) => pointsOf(card) === points);
    const allowed = same.filter((card) => isAllowed(game, faceOf(card)));
    const pool = allowed.length > 0 ? allowed : same;
    const [card = pool[nth % pool.length]] = wanted.flatMap((face) => pool.filter((one) => faceOf(one) === face));
    left = left.filter((other) => other !== card);
    return card === undefined ? [] : [card];
  }

  const bank = plan.bank.slice(game.bank.length).flatMap((points) => take(points, [plan.lie, ...GENTLE]));
  // The second copy of each theme stays in the shoe, to come back.
  left = left.filter((card) => ![...game.bank, ...bank].map(faceOf).includes(faceOf(card)));
  const cardOf = (seat: number, place: number): Card[] =>
    take(at(plan.hands, seat)[place] ?? 10, [], 5 * seat + 4 * place + game.round);
  const dealt = seatsWhere(game, ({ bet }) => bet > 0).filter((seat) => seat < plan.hands.length);
  const hands =
    command.type === "deal"
      ? dealt.flatMap((seat) => [...cardOf(seat, 0), ...cardOf(seat, 1)])
      : (command.type === "hit" || command.type === "double") && dealt.includes(command.seat)
        ? cardOf(command.seat, seatAt(game, command.seat).hand.length)
        : [];
  return { ...noDraws(), cards: [...hands, ...bank] };
}
