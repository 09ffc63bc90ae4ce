import { awaitedBets } from "./blackjack.ts";
import { RANKS, rankOf } from "./cards.ts";
import { loanAsked, nextQuestion, queuedScenes } from "./debt.ts";
import type { Move, RuleRefusal, SeatMove, TableMove } from "./moves.ts";
import { INTRODUCTIONS, isAllowed, nextAllowed, promptOf, questionsFor } from "./prompts.ts";
import { isCorrection } from "./record.ts";
import {
  type Game,
  MAX_PLAYERS,
  type Options,
  type Phase,
  type PromptKey,
  type Seat,
  hasEntered,
  seated,
  seatsWhere,
} from "./state.ts";
import { awaitedPicks, needsPick, offeredThemes, partOf, talkOf } from "./talk.ts";

const MAX_CORRECTED_CHIPS = 999;
const MAX_CORRECTED_DEBTS = 20;

type Verdict = RuleRefusal | null;

const need = (condition: boolean, refusal: RuleRefusal): Verdict => (condition ? null : refusal);
const during = (game: Game, ...names: Phase["name"][]): Verdict => need(names.includes(game.phase.name), "wrongPhase");
const within = (value: number, max: number): boolean => Number.isInteger(value) && value >= 0 && value <= max;

export const problemRuledOut = (game: Game, seat: Seat): boolean =>
  seat.character !== null && game.ruledOut.problems.includes(rankOf(seat.character));

/** Characters are drawn once the limits are set, and until the game is over. */
export const castingIsOpen = ({ phase }: Game): boolean => !["lobby", "limits", "closing"].includes(phase.name);

export const awaitedCharacters = (game: Game): number[] =>
  seatsWhere(game, (seat) => seat.presence === "here" && seat.stage === "making");

export const beforeFirstDeal = (game: Game): boolean =>
  game.round === 0 || (game.round === 1 && game.phase.name === "betting");

/** The one judge of the rules, for the buttons and for `apply` alike. Null means that the move is legal. */
export function refusalOf(game: Game, move: Move): Verdict {
  if (!("seat" in move)) return tableRefusal(game, move);
  const seat = game.seats[move.seat];
  return seat ? seatRefusal(game, seat, move) : "noSuchSeat";
}

function seatRefusal(game: Game, seat: Seat, move: SeatMove): Verdict {
  const playing = need(hasEntered(seat), "notInPlay");
  const here = need(seat.presence === "here", "away");
  const casting = need(castingIsOpen(game), "wrongPhase");
  const turn = during(game, "playing") ?? need("turn" in game.phase && game.phase.turn === move.seat, "notYourTurn");
  switch (move.type) {
    case "presence":
      if (move.presence === seat.presence) return "noChange";
      return need(seat.presence !== "left" || seated(game).length < MAX_PLAYERS, "tableFull");
    case "draw":
      return casting ?? need(seat.stage === "making" || problemRuledOut(game, seat), "wrongPhase");
    case "choose":
      return (
        seatRefusal(game, seat, { type: "draw", seat: move.seat }) ??
        need(!game.ruledOut.problems.includes(rankOf(move.face)), "problemRuledOut") ??
        need(move.face !== seat.character, "noChange")
      );
    case "ready":
      return (
        casting ??
        need(seat.stage === "making", "noChange") ??
        need(seat.character !== null, "noCharacter") ??
        need(!problemRuledOut(game, seat), "problemRuledOut")
      );
    case "bet":
      return (
        during(game, "betting") ??
        playing ??
        here ??
        need(!seat.wandering, "wandering") ??
        need(Number.isInteger(move.amount), "notWhole") ??
        need(move.amount >= game.blind, "belowBlind") ??
        need(move.amount <= seat.chips, "tooFewChips")
      );
    case "skip":
      return during(game, "betting") ?? need(awaitedBets(game).includes(move.seat), "noChange");
    case "rejoin":
      return here ?? playing ?? rejoinRefusal(game, move.seat);
    case "borrow":
      return during(game, "betting") ?? playing ?? here;
    case "scene":
      return need(queuedScenes(game)[0]?.seat === move.seat, "noScene");
    case "hit":
    case "stand":
      return turn;
    case "double":
      return (
        turn ??
        need(seat.hand.length === 2, "doubleNeedsTwoCards") ??
        need(seat.chips >= 2 * seat.bet, "doubleNeedsChips")
      );
    case "correct":
      return (
        playing ??
        need(within(move.chips, MAX_CORRECTED_CHIPS) && within(move.debts, MAX_CORRECTED_DEBTS), "badCorrection") ??
        need(during(game, "playing", "bank") !== null || move.chips >= seat.bet, "belowStake") ??
        need(move.chips !== seat.chips || move.debts !== seat.debts, "noChange")
      );
    case "pick":
    case "swap":
    case "reask":
    case "neverTold":
    case "pass":
    case "spoken":
    case "floor":
      return here ?? talkRefusal(game, seat, move);
  }
}

function rejoinRefusal({ phase }: Game, seat: number): Verdict {
  if (!("talk" in phase)) return "wrongPhase";
  const part = phase.talk.parts.find((one) => one.seat === seat);
  if (!part) return need("ending" in phase, "notInPlay");
  return (
    need(part.status !== "told", "alreadySpoken") ??
    need(part.status === "passed" || phase.name === "closing", "noChange")
  );
}

function talkRefusal(
  game: Game,
  seat: Seat,
  move: Move<"pick" | "swap" | "reask" | "neverTold" | "pass" | "spoken" | "floor">,
): Verdict {
  if (move.type === "swap" && move.prompt !== "part") {
    const loan = loanAsked(game, move.seat, move.prompt);
    const another = loan !== undefined && nextQuestion(game, loan, move.prompt) !== loan[move.prompt];
    return during(game, "betting") ?? need(another, "nothingToSwap");
  }
  if (move.type === "spoken" && game.phase.name === "betting") return need(seat.stage === "entering", "alreadySpoken");
  const talk = talkOf(game);
  const part = partOf(game, move.seat);
  if (!talk) return "wrongPhase";
  if (!part) return "notInPlay";
  if (part.status === "told") return "alreadySpoken";
  switch (move.type) {
    case "pick":
      if (part.kind !== "theme" && part.kind !== "free") return "noTheme";
      if (move.face === null) return null;
      return (
        need(offeredThemes(game, move.seat).includes(move.face), "notOffered") ??
        need(isAllowed(game, move.face), "themeRuledOut")
      );
    case "spoken":
      return need(talk.floor === move.seat, "notYourFloor") ?? need(!needsPick(part), "pickFirst");
    case "floor":
      return need(talk.floor !== move.seat, "noChange");
    case "neverTold":
      return need(isCorrection(game, part), "notALie");
    case "reask":
      // A confession answers the question that was asked then (ruling 16).
      return (
        need(part.status === "waiting", "alreadySpoken") ??
        need(part.face !== null && !isCorrection(game, part), "nothingToSwap")
      );
    case "swap": {
      const another = questionsFor(game, part).some((key) => key !== part.question && isAllowed(game, key));
      const themed = part.kind === "theme" || part.kind === "free";
      return need(part.status === "waiting", "alreadySpoken") ?? need(themed || another, "nothingToSwap");
    }
    case "pass":
      return need(part.status === "waiting", "alreadySpoken");
  }
}

function optionsRefusal(game: Game, options: Partial<Options>): Verdict {
  return need(beforeFirstDeal(game) || Object.keys(options).every((key) => key === "slowBank"), "optionsLocked");
}

/** The prompts that are on somebody's screen now, and that an X-card could be about. */
export function promptsInPlay(game: Game): PromptKey[] {
  const parts = talkOf(game)?.parts.filter((part) => part.status === "waiting") ?? [];
  const newcomer = game.phase.name === "betting" && game.seats.some((seat) => seat.stage === "entering");
  return [
    ...parts.map(promptOf),
    ...queuedScenes(game).map((loan) => loan.scene),
    ...game.seats.map((_, seat) => loanAsked(game, seat, "source")?.source),
    newcomer ? nextAllowed(game, INTRODUCTIONS) : null,
  ].flatMap((key) => (key && key !== "free" && isAllowed(game, key) ? [key] : []));
}

function tableRefusal(game: Game, move: TableMove): Verdict {
  const { phase } = game;
  const anyone = (test: (seat: Seat) => boolean): Verdict =>
    need(
      game.seats.some((seat) => seat.presence === "here" && test(seat)),
      "nobodyHere",
    );
  const underWay = during(game, "betting", "playing", "bank", "narration");
  switch (move.type) {
    case "advance":
      if (phase.name === "intro" || phase.name === "epilogue") return null;
      return (
        during(game, "lobby", "limits", "cast") ??
        anyone(() => true) ??
        need(phase.name !== "cast" || awaitedCharacters(game).length === 0, "notReady")
      );
    case "deal":
      return (
        during(game, "betting") ??
        need(queuedScenes(game).length === 0, "sceneWaits") ??
        need(awaitedBets(game).length === 0, "awaitingBets") ??
        anyone(hasEntered)
      );
    case "reveal":
      return during(game, "bank");
    case "close":
      return phase.name === "narration" ? need(awaitedPicks(phase.talk).length === 0, "awaitingPicks") : "wrongPhase";
    case "end":
      return underWay;
    case "lastRound":
      return underWay ?? need(move.on !== game.lastRound, "noChange");
    case "playOn":
      return need("ending" in phase && phase.ending.kind === "fortune", "wrongPhase");
    case "options":
      return optionsRefusal(game, move.options);
    case "ruleOutTheme":
      return need(isAllowed(game, move.face) === move.out, "noChange");
    case "ruleOutQuestion":
      return need(move.question !== "free" && isAllowed(game, move.question) === move.out, "noChange");
    case "ruleOutProblem":
      return (
        need(game.ruledOut.problems.includes(move.rank) !== move.out, "noChange") ??
        need(!move.out || game.ruledOut.problems.length < RANKS.length - 1, "lastProblem")
      );
  }
}
