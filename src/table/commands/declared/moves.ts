// The table's terms for each of the engine's moves. Their shapes and rules are the engine's.
import { queuedScenes } from "../../../engine/debt.ts";
import type { Move, MoveType } from "../../../engine/moves.ts";
import { promptOf } from "../../../engine/prompts.ts";
import { freeSeat } from "../../../engine/seating.ts";
import { needsPick, partOf, speaker, talkOf } from "../../../engine/talk.ts";
import { type Save, seatsOf, userOf } from "../../save/save.ts";
import { type Terms, anyTime, inGame, inPhase, thisGame, thisPhase } from "../declaration.ts";
import { type Verdict, need } from "../refusals.ts";
import { type Asker, anyone, croupier, isConnected, isGM, seatOrCroupier, seatOwner } from "../who.ts";

const bySeat = { who: seatOrCroupier, moment: thisPhase, undo: true, when: "playing" } as const;
const byCroupier = { ...bySeat, who: croupier } as const;
const ofSeat = { who: seatOrCroupier, moment: thisGame, undo: false, when: "always" } as const;
const ofGroup = { who: anyone, moment: anyTime, undo: false, when: "always" } as const;

const thisHand = (save: Save, { seat }: { seat: number }): string =>
  inPhase(save, save.head.game.seats[seat]?.hand.length);

function thisScene(save: Save): string {
  const { game } = save.head;
  const [scene] = queuedScenes(game);
  return inPhase(save, scene && game.loans.indexOf(scene), scene?.scene);
}

function thisPrompt(save: Save, { seat }: { seat: number }): string {
  const part = partOf(save.head.game, seat);
  return inPhase(save, part && promptOf(part));
}

/** Seats held by people who never come back must not keep everyone else from the table. */
function mayMark(save: Save, asker: Asker, move: Move<"presence">): Verdict {
  const { head } = save;
  if (head.game.seats[move.seat]?.presence === "left") return "noSuchSeat";
  const deserted = !asker.users.some((user) => user.active && seatsOf(save, user.id).length > 0);
  const inTheWay = freeSeat(head.game) === null && !isConnected(asker, userOf(save, move.seat));
  if (move.presence === "left" && (isGM(asker) || deserted || inTheWay)) return null;
  return seatOrCroupier(save, asker, move);
}

/** The floor is free to take while its holder is still choosing a theme. */
function mayTakeFloor(save: Save, asker: Asker, move: Move<"floor">): Verdict {
  const talk = talkOf(save.head.game);
  const holder = talk && speaker(talk);
  return croupier(save, asker) && (seatOwner(save, asker, move) ?? need(!holder || needsPick(holder), "floorTaken"));
}

export const MOVE_TERMS = {
  presence: { ...ofSeat, who: mayMark },
  draw: { ...ofSeat, when: "playing", moment: (save, { seat }) => inGame(save, save.head.game.seats[seat]?.character) },
  choose: { ...ofSeat, when: "playing" },
  ready: ofSeat,
  bet: bySeat,
  skip: byCroupier,
  borrow: {
    ...bySeat,
    moment(save, { seat }) {
      const { seats, loans } = save.head.game;
      return inPhase(save, seats[seat]?.debts, loans.filter((loan) => loan.seat === seat).length);
    },
  },
  scene: { ...bySeat, moment: thisScene },
  hit: { ...bySeat, moment: thisHand },
  stand: { ...bySeat, moment: thisHand },
  double: { ...bySeat, moment: thisHand },
  pick: { ...bySeat, moment: (save, move) => (move.face ? inPhase(save, move.face) : thisPrompt(save, move)) },
  swap: {
    ...bySeat,
    moment(save, move) {
      if (move.prompt !== "source") return move.prompt === "scene" ? thisScene(save) : thisPrompt(save, move);
      return inPhase(
        save,
        ...save.head.game.loans.filter(({ seat }) => seat === move.seat).map(({ source }) => source),
      );
    },
  },
  reask: {
    ...bySeat,
    moment: (save, move) => [thisPrompt(save, move), partOf(save.head.game, move.seat)?.offers?.nth].join("/"),
  },
  neverTold: { ...bySeat, moment: thisPrompt },
  pass: bySeat,
  spoken: { ...bySeat, moment: (save) => inPhase(save, talkOf(save.head.game)?.spoken.length) },
  floor: { ...bySeat, who: mayTakeFloor },
  rejoin: bySeat,
  correct: {
    ...byCroupier,
    moment: (save, { seat }) => inPhase(save, save.head.game.seats[seat]?.chips, save.head.game.seats[seat]?.debts),
  },
  advance: byCroupier,
  deal: byCroupier,
  reveal: { ...byCroupier, moment: (save) => inPhase(save, save.head.game.bank.length) },
  close: byCroupier,
  end: byCroupier,
  playOn: byCroupier,
  lastRound: byCroupier,
  options: { ...ofSeat, who: croupier },
  ruleOutTheme: ofGroup,
  ruleOutProblem: ofGroup,
  ruleOutQuestion: ofGroup,
} as const satisfies { [Type in MoveType]: Terms<Move<Type>> };

export type UndoableMove = {
  [Type in MoveType]: (typeof MOVE_TERMS)[Type]["undo"] extends true ? Type : never;
}[MoveType];

export const isUndoable = (type: MoveType): type is UndoableMove => MOVE_TERMS[type].undo;
