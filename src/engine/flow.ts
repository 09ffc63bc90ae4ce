import { withFace } from "./cards.ts";
import { fortunes } from "./epilogue.ts";
import { ask, isAllowed, nextAllowed, questionsFor, scenesFor } from "./prompts.ts";
import { recordOf } from "./record.ts";
import { type Ending, type Game, type Part, inPlay, seatAt } from "./state.ts";
import type { Step } from "./step.ts";
import { needsPick, openTalk, pass, talkOf } from "./talk.ts";

export function openBetting(game: Game): void {
  game.round += 1;
  game.phase = { name: "betting" };
}

/** Leaves a phase that has no cards in it. */
export function advance(game: Game): void {
  const { phase } = game;
  if (phase.name === "lobby") game.phase = { name: "limits" };
  else if (phase.name === "limits") game.phase = { name: "cast" };
  else if (phase.name === "cast") {
    for (const seat of game.seats) if (seat.presence === "here") seat.stage = "playing";
    game.phase = { name: "intro", talk: openTalk(game, inPlay(game), 0, () => "intro") };
  } else if (phase.name === "intro") {
    for (const { seat, status, question } of phase.talk.parts)
      seatAt(game, seat).intro = status === "passed" ? null : question;
    openBetting(game);
  } else if (phase.name === "epilogue") game.phase = { ...phase, name: "closing" };
}

function naturalEnding(game: Game): Ending | null {
  const [richest] = game.playedOn ? [] : fortunes(game);
  if (richest !== undefined) return { kind: "fortune", seat: richest };
  return game.lastRound ? { kind: "called", seat: null } : null;
}

/** Records the round, clears the table, and opens the next betting or the epilogues. */
export function finishRound({ game, events }: Step, forced?: Ending): void {
  const parts = talkOf(game)?.parts ?? [];
  for (const part of parts) if (part.status === "waiting") part.status = needsPick(part) ? "passed" : "told";
  events.push({ type: "closed", record: recordOf(game) });
  for (const { seat, face, status } of parts) {
    if (face !== null && status === "told") seatAt(game, seat).told = withFace(seatAt(game, seat).told, face);
  }
  game.discards.push(...game.seats.flatMap((seat) => seat.hand), ...game.bank);
  for (const seat of game.seats) Object.assign(seat, { bet: 0, hand: [], doubled: false, wandering: false });
  game.bank = [];
  game.loans = [];
  game.corrected = [];
  delete game.neverTold;

  const ending = forced ?? naturalEnding(game);
  if (!ending) return openBetting(game);
  game.lastRound = false;
  game.phase = {
    name: "epilogue",
    ending,
    talk: openTalk(game, inPlay(game), ending.seat ?? 0, () => "epilogue", ending),
  };
  events.push({ type: "ended", ending });
}

/** A prompt goes once it is ruled out, and an epilogue's once a correction has changed that character's fate. */
function mendPrompt(game: Game, part: Part): void {
  const { face, question } = part;
  if (face !== null && !isAllowed(game, face)) part.face = null;
  if (!question || question === "free") return;
  const outdated = part.kind === "epilogue" && !questionsFor(game, part).includes(question);
  if (outdated || !isAllowed(game, question)) ask(game, part);
}

/** What follows by itself from who is present and what is ruled out. It draws nothing, so an undo can run it too. */
export function tidy(game: Game): void {
  const talk = talkOf(game);
  for (const part of talk?.parts ?? []) {
    if (!talk || part.status !== "waiting") continue;
    mendPrompt(game, part);
    if (seatAt(game, part.seat).presence !== "here") pass(talk, part);
  }
  if (talk?.floor === null && game.phase.name !== "narration") advance(game);
  if (game.phase.name !== "betting") return;
  for (const seat of game.seats) {
    if (seat.presence !== "here" || seat.bet > seat.chips) seat.bet = 0;
    if (seat.presence === "here" && seat.stage === "ready") seat.stage = "entering";
  }
  for (const loan of game.loans) {
    if (loan.told) continue;
    if (loan.event && loan.scene && !isAllowed(game, loan.scene)) loan.scene = nextAllowed(game, scenesFor(loan.event));
    if (seatAt(game, loan.seat).presence !== "here") Object.assign(loan, { told: true, passed: true });
  }
}
