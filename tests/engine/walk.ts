import { FACES, RANKS, faceOf } from "../../src/engine/cards.ts";
import type { Chance } from "../../src/engine/chance.ts";
import { queuedScenes } from "../../src/engine/debt.ts";
import { problemRuledOut } from "../../src/engine/legal.ts";
import type { Move } from "../../src/engine/moves.ts";
import { type Game, hasEntered, seated } from "../../src/engine/state.ts";
import { needsPick, speaker, talkOf } from "../../src/engine/talk.ts";

/** One move of each type, legal or not. The type makes sure that none is forgotten. */
export function someMoves(game: Game, { pick }: Chance): Record<Move["type"], Move> {
  const oneOf = <const T>(items: readonly T[]) => items[pick(items.length)];
  const anySeat = pick(game.seats.length + 1);
  const seat = game.phase.name === "playing" && pick(2) ? game.phase.turn : anySeat;
  const chips = game.seats[seat]?.chips ?? 0;
  const face = oneOf([oneOf(FACES), ...[...game.bank, ...(game.seats[seat]?.hand ?? [])].map(faceOf)]);
  const options = oneOf([
    { decks: oneOf([1, 1, 2, 3]) },
    { slowBank: !game.options.slowBank },
    { naturalBeats21: !game.options.naturalBeats21, themesFrom: oneOf(["bank", "hand"]) },
  ]);
  return {
    draw: { type: "draw", seat },
    choose: { type: "choose", seat, face },
    ready: { type: "ready", seat },
    borrow: { type: "borrow", seat },
    scene: { type: "scene", seat },
    hit: { type: "hit", seat },
    stand: { type: "stand", seat },
    double: { type: "double", seat },
    pass: { type: "pass", seat },
    spoken: { type: "spoken", seat },
    floor: { type: "floor", seat },
    bet: { type: "bet", seat, amount: oneOf([game.blind, game.blind - 1, chips, chips + 1, chips / 2]) },
    pick: { type: "pick", seat, face: oneOf([null, face]) },
    swap: { type: "swap", seat, prompt: oneOf(["part", "scene", "source"]) },
    presence: { type: "presence", seat, presence: oneOf(["here", "here", "away", "left"]) },
    correct: { type: "correct", seat, chips: pick(22) - 1, debts: pick(8) },
    advance: { type: "advance" },
    deal: { type: "deal" },
    reveal: { type: "reveal" },
    close: { type: "close" },
    end: { type: "end" },
    playOn: { type: "playOn" },
    skip: { type: "skip", seat },
    rejoin: { type: "rejoin", seat },
    reask: { type: "reask", seat },
    neverTold: { type: "neverTold", seat },
    ruleOutQuestion: {
      type: "ruleOutQuestion",
      question: oneOf([...game.ruledOut.questions, "scene1", "setting3"]),
      out: pick(2) > 0,
    },
    lastRound: { type: "lastRound", on: pick(3) === 0 },
    options: { type: "options", options },
    ruleOutTheme: { type: "ruleOutTheme", face, out: pick(3) > 0 },
    ruleOutProblem: { type: "ruleOutProblem", rank: oneOf(RANKS), out: pick(3) > 0 },
  };
}

/** What a table that wants to get on does next, without cutting the game short. Null once it is over. */
export function onwardMove(game: Game): Move | null {
  const { phase, seats } = game;
  if (phase.name === "closing") return null;
  if (phase.name === "playing") return { type: "stand", seat: phase.turn };
  if (phase.name === "bank") return { type: "reveal" };
  const talk = talkOf(game);
  if (talk) {
    const lead = speaker(talk);
    if (!lead) return { type: "close" };
    return needsPick(lead) ? { type: "pick", seat: lead.seat, face: null } : { type: "spoken", seat: lead.seat };
  }
  if (!seats.some((seat) => seat.presence === "here")) {
    return { type: "presence", seat: seated(game)[0] ?? 0, presence: "here" };
  }
  if (phase.name === "lobby" || phase.name === "limits") return { type: "advance" };
  const making = seats.findIndex((seat) => seat.presence === "here" && seat.stage === "making");
  if (making >= 0) {
    const drawn = seats[making].character !== null && !problemRuledOut(game, seats[making]);
    return { type: drawn ? "ready" : "draw", seat: making };
  }
  if (phase.name === "cast") return { type: "advance" };
  const [scene] = queuedScenes(game);
  if (scene) return { type: "scene", seat: scene.seat };
  const seat = seats.findIndex((s) => s.presence === "here" && hasEntered(s) && !s.wandering && s.bet === 0);
  if (seat < 0) return { type: "deal" };
  return seats[seat].chips < game.blind ? { type: "borrow", seat } : { type: "bet", seat, amount: game.blind };
}
