import { deal, double, drawForBank, hit, passTurn } from "./blackjack.ts";
import { FACES, type Face, RANKS, type Rank, at, fullShoe, rankOf, withFace } from "./cards.ts";
import type { Chance } from "./chance.ts";
import { borrow, queuedScenes } from "./debt.ts";
import { advance, finishRound, openBetting, tidy } from "./flow.ts";
import { refusalOf } from "./legal.ts";
import type { Move, RuleRefusal, SeatMove, TableMove } from "./moves.ts";
import type { GameEvent } from "./record.ts";
import { type Game, type Loan, copy, seatAt } from "./state.ts";
import type { Step } from "./step.ts";
import { finishSpeaking, partOf, pass, pick, speakers, swap, talkOf } from "./talk.ts";

export type Result = { game: Game; events: GameEvent[] } | { refusal: RuleRefusal };

/** Plays one move. A refusal uses no chance, and the given state is never changed. */
export function apply(game: Game, move: Move, chance: Chance): Result {
  const refusal = refusalOf(game, move);
  if (refusal) return { refusal };
  const step: Step = { game: copy(game), chance, events: [] };
  if ("seat" in move) playSeat(step, move);
  else playTable(step, move);
  tidy(step.game);
  return { game: step.game, events: step.events };
}

/** The character card comes from a full deck of its own, so two characters may share it. */
export function drawCharacter(pickOne: Chance["pick"], previous: Face | null, ruledOut: readonly Rank[]): Face {
  const faces = FACES.filter((face) => face !== previous && !ruledOut.includes(rankOf(face)));
  return at(faces, pickOne(faces.length));
}

function playSeat(step: Step, move: SeatMove): void {
  const { game, chance } = step;
  const seat = seatAt(game, move.seat);
  switch (move.type) {
    case "presence":
      seat.presence = move.presence;
      break;
    case "draw":
      seat.character = drawCharacter((count) => chance.pick(count), seat.character, game.ruledOut.problems);
      break;
    case "ready":
      seat.stage = "ready";
      break;
    case "bet":
      seat.bet = move.amount;
      break;
    case "borrow":
      return borrow(step, move.seat);
    case "scene":
      at(queuedScenes(game), 0).told = true;
      break;
    case "hit":
      return hit(step, move.seat);
    case "stand":
      return passTurn(step, move.seat);
    case "double":
      return double(step, move.seat);
    case "correct":
      seat.chips = move.chips;
      seat.debts = move.debts;
      if (!game.corrected.includes(move.seat)) game.corrected.push(move.seat);
      break;
    default:
      return game.phase.name === "betting" ? speakInBetting(game, move) : speak(step, move);
  }
}

function speakInBetting(game: Game, move: SeatMove): void {
  if (move.type !== "swap") seatAt(game, move.seat).stage = "playing";
  else if (move.prompt === "scene") swapLoan(queuedScenes(game)[0], "scene");
  else for (const loan of game.loans) if (loan.seat === move.seat) swapLoan(loan, "source");
}

function swapLoan(loan: Loan | undefined, prompt: Loan["swapped"][number]): void {
  if (loan && !loan.swapped.includes(prompt)) loan.swapped.push(prompt);
}

function speak(step: Step, move: SeatMove): void {
  const talk = talkOf(step.game);
  const part = partOf(step.game, move.seat);
  if (!talk || !part) return;
  if (move.type === "pick") pick(step, talk, part, move.face);
  else if (move.type === "swap") swap(step, [part]);
  else if (move.type === "pass") pass(talk, part);
  else if (move.type === "spoken") finishSpeaking(talk);
  else {
    part.status = "waiting";
    talk.floor = move.seat;
  }
}

/** A theme that was stopped is also ruled out, so that it cannot come back. */
function replacePrompt(step: Step): void {
  const { game } = step;
  const talk = talkOf(game);
  if (!talk) {
    swapLoan(queuedScenes(game)[0], "scene");
    for (const loan of game.loans) swapLoan(loan, "source");
    return;
  }
  const parts = speakers(talk);
  const face = parts[0]?.face;
  if (face) game.ruledOut.themes = withFace(game.ruledOut.themes, face);
  swap(step, parts);
}

function playTable(step: Step, move: TableMove): void {
  const { game } = step;
  const { ruledOut } = game;
  switch (move.type) {
    case "advance":
      return advance(game);
    case "deal":
      return deal(step);
    case "reveal":
      drawForBank(step);
      break;
    case "close":
      return finishRound(step);
    case "end":
      return finishRound(step, { kind: "called", seat: null });
    case "lastRound":
      game.lastRound = move.on;
      break;
    case "playOn":
      game.playedOn = true;
      return openBetting(game);
    case "replace":
      return replacePrompt(step);
    case "options":
      // The copy drops any key left undefined.
      Object.assign(game.options, copy(move.options));
      if (move.options.decks) game.shoe = fullShoe(move.options.decks);
      break;
    case "ruleOutTheme":
      ruledOut.themes = withFace(ruledOut.themes, move.face, move.out);
      break;
    case "ruleOutProblem":
      ruledOut.problems = RANKS.filter((rank) => (rank === move.rank ? move.out : ruledOut.problems.includes(rank)));
  }
}
