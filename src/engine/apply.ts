import { deal, double, drawForBank, hit, passTurn } from "./blackjack.ts";
import { FACES, type Face, RANKS, type Rank, at, fullShoe, rankOf, withFace } from "./cards.ts";
import type { Chance } from "./chance.ts";
import { borrow, loanAsked, nextQuestion, queuedScenes } from "./debt.ts";
import { advance, finishRound, openBetting, tidy } from "./flow.ts";
import { refusalOf } from "./legal.ts";
import type { Move, RuleRefusal, SeatMove, TableMove } from "./moves.ts";
import { introduce, promptOf, ruleOut } from "./prompts.ts";
import type { GameEvent } from "./record.ts";
import { type Game, type PromptKey, copy, seatAt } from "./state.ts";
import type { Step } from "./step.ts";
import { finishSpeaking, partOf, pass, pick, reask, rejoin, swap, talkOf } from "./talk.ts";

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
    case "choose":
      seat.character = move.face;
      break;
    case "ready":
      seat.stage = "ready";
      break;
    case "bet":
      seat.bet = move.amount;
      break;
    case "skip":
      seat.presence = "away";
      break;
    case "rejoin":
      return rejoin(game, move.seat);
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
    case "pick":
    case "swap":
    case "reask":
    case "neverTold":
    case "pass":
    case "spoken":
    case "floor":
      return game.phase.name === "betting" ? speakInBetting(game, move) : speak(step, move);
  }
}

type TalkMove = Move<"pick" | "swap" | "reask" | "neverTold" | "pass" | "spoken" | "floor">;

/** A newcomer has introduced themselves, or a borrower wants another question. */
function speakInBetting(game: Game, move: TalkMove): void {
  if (move.type !== "swap" || move.prompt === "part") return introduce(game, seatAt(game, move.seat));
  const loan = loanAsked(game, move.seat, move.prompt);
  if (loan) loan[move.prompt] = nextQuestion(game, loan, move.prompt);
}

function speak(step: Step, move: TalkMove): void {
  const { game } = step;
  const talk = talkOf(game);
  const part = partOf(game, move.seat);
  if (!talk || !part) return;
  switch (move.type) {
    case "pick":
      return pick(step, talk, part, move.face);
    case "swap":
      return swap(step, [part]);
    case "reask":
      return reask(part);
    case "pass":
      return pass(talk, part);
    case "spoken":
      return finishSpeaking(talk, part);
    case "floor":
      part.status = "waiting";
      talk.floor = move.seat;
      break;
    case "neverTold": {
      const { seat, face } = part;
      if (face === null) return;
      seatAt(game, seat).told = withFace(seatAt(game, seat).told, face, false);
      (game.neverTold ??= []).push({ seat, face });
    }
  }
}

/** Rules a prompt out, and gives another to whoever is being asked it (ruling 21). No undo takes this back. */
export function dropSubject(before: Game, key: PromptKey, chance: Chance): Game {
  const step: Step = { game: copy(before), chance, events: [] };
  const { game } = step;
  ruleOut(game, key, true);
  swap(step, talkOf(game)?.parts.filter((part) => part.status === "waiting" && promptOf(part) === key) ?? []);
  for (const seat of game.seats.keys()) {
    const loan = loanAsked(game, seat, "source");
    if (loan?.source === key) loan.source = nextQuestion(game, loan, "source");
  }
  tidy(game);
  return game;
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
    case "options":
      // The copy drops any key left undefined.
      Object.assign(game.options, copy(move.options));
      if (move.options.decks) game.shoe = fullShoe(move.options.decks);
      break;
    case "ruleOutTheme":
      return ruleOut(game, move.face, move.out);
    case "ruleOutQuestion":
      return ruleOut(game, move.question, move.out);
    case "ruleOutProblem":
      ruledOut.problems = RANKS.filter((rank) => (rank === move.rank ? move.out : ruledOut.problems.includes(rank)));
  }
}
