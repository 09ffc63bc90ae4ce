import { FACES, type Face, at, faceOf, hasFace } from "./cards.ts";
import { outcomeOf } from "./hand.ts";
import { ask, isAllowed } from "./prompts.ts";
import { type Ending, type Game, type Part, type Talk, endingOf, inPlay, seatAt, seatsWhere } from "./state.ts";
import type { Step } from "./step.ts";

/** The conversation going on, if any. */
export const talkOf = ({ phase }: Game): Talk | null =>
  "talk" in phase && phase.name !== "closing" ? phase.talk : null;
export const partOf = (game: Game, seat: number): Part | undefined => talkOf(game)?.parts.find((p) => p.seat === seat);
export const needsPick = (part: Part): boolean => part.kind === "theme" && part.face === null;
export const awaitedPicks = (talk: Talk): Part[] => talk.parts.filter((p) => p.status === "waiting" && needsPick(p));

function newPart(game: Game, seat: number, kind: Part["kind"], ending: Ending | null): Part {
  const part: Part = { seat, kind, face: null, status: seatAt(game, seat).presence === "here" ? "waiting" : "passed" };
  ask(game, part, ending);
  if (kind === "wander" || kind === "epilogue") part.angle = null;
  return part;
}

/** Round the table from the seat `first`, or from the next one that has a part. */
export function openTalk(
  game: Game,
  seats: number[],
  first: number,
  kindOf: (seat: number) => Part["kind"],
  ending: Ending | null = null,
): Talk {
  const order = [...seats.filter((seat) => seat >= first), ...seats.filter((seat) => seat < first)];
  const parts = order.map((seat) => newPart(game, seat, kindOf(seat), ending));
  return { parts, floor: parts.find((part) => part.status === "waiting")?.seat ?? null, spoken: [] };
}

export function narrationTalk(game: Game): Talk {
  const table = inPlay(game);
  const speakers = seatsWhere(game, (seat) => seat.hand.length > 0 || seat.wandering);
  return openTalk(game, speakers, table[(game.round - 1) % table.length] ?? 0, (index) => {
    const { hand } = seatAt(game, index);
    if (hand.length === 0) return "wander";
    return outcomeOf(hand, game.bank, game.options) === "tie" ? "setting" : "theme";
  });
}

export const speaker = (talk: Talk): Part | undefined => talk.parts.find((part) => part.seat === talk.floor);

/**
 * Who follows the speaker: first those who share their theme, then round the table (ruling 17). Someone who is still
 * choosing is not waited for if another is ready.
 */
export function nextSpeaker(talk: Talk): number | null {
  const now = speaker(talk);
  const rest = talk.parts.filter((part) => part.status === "waiting" && part !== now);
  const sharing = rest.find((part) => part.face !== null && part.face === now?.face);
  return (sharing ?? rest.find((part) => !needsPick(part)) ?? rest[0])?.seat ?? null;
}

export function finishSpeaking(talk: Talk, part: Part): void {
  part.status = "told";
  talk.spoken.push(part.seat);
  talk.floor = nextSpeaker(talk);
}

export function pass(talk: Talk, part: Part): void {
  part.status = "passed";
  if (talk.floor === part.seat) talk.floor = nextSpeaker(talk);
}

/** Gives a seat its turn after all. Nobody leaves without an epilogue, so one can be told even as the lights come up. */
export function rejoin(game: Game, seat: number): void {
  if (game.phase.name === "closing") {
    // The evening was ended over the others too, and each of them may ask in their turn.
    const { talk } = game.phase;
    for (const part of talk.parts) if (part.status === "waiting") part.status = "passed";
    game.phase = { ...game.phase, name: "epilogue", talk: { ...talk, floor: null } };
  }
  const talk = talkOf(game);
  if (!talk) return;
  const part = partOf(game, seat);
  if (part) part.status = "waiting";
  else talk.parts.push(newPart(game, seat, "epilogue", endingOf(game)));
  talk.floor ??= seat;
}

/** The themes on the cards that this seat picks among, ruled out or not. */
export function offeredThemes(game: Game, seat: number): Face[] {
  return [...new Set((game.options.themesFrom === "bank" ? game.bank : seatAt(game, seat).hand).map(faceOf))];
}

/** A part that gets another theme waits for a question on it. */
function giveTheme(part: Part, face: Face | null): void {
  if (face === part.face) return;
  part.face = face;
  part.angle = null;
  delete part.to;
  delete part.offers;
}

/** Goes on to the next question that this part was offered, or waits for a new one. */
export function reask(part: Part): void {
  const { angles, nth } = part.offers ?? { angles: [part.angle ?? "former"], nth: 0 };
  part.offers = { angles, nth: Math.min(nth + 1, angles.length) };
  part.angle = angles[nth + 1] ?? null;
}

export function pick(step: Step, talk: Talk, part: Part, face: Face | null): void {
  const { game, chance } = step;
  const offered = offeredThemes(game, part.seat).filter((other) => isAllowed(game, other));
  part.status = "waiting";
  talk.floor ??= part.seat;
  if (face === null && offered.length === 0) return swap(step, [part]);
  part.kind = "theme";
  delete part.question;
  giveTheme(part, face ?? at(offered, chance.pick(offered.length)));
}

/** Gives these parts another prompt. A new theme comes from the whole table of themes, and is a fresh one if it can be. */
export function swap({ game, chance }: Step, parts: Part[]): void {
  const themed = parts.filter((part) => part.kind === "theme" || part.kind === "free");
  for (const part of parts) if (!themed.includes(part)) ask(game, part);
  if (themed.length === 0) return;
  const others = FACES.filter((face) => isAllowed(game, face) && themed.every((part) => part.face !== face));
  const fresh = others.filter((face) => themed.every((part) => !hasFace(seatAt(game, part.seat).told, face)));
  const pool = fresh.length > 0 ? fresh : others;
  const face = pool.length > 0 ? at(pool, chance.pick(pool.length)) : null;
  for (const part of themed) {
    part.kind = face === null ? "free" : "theme";
    giveTheme(part, face);
    if (face === null) part.question = "free";
    else delete part.question;
  }
}
