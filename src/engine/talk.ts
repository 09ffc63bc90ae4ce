import { FACES, type Face, at, faceOf, hasFace } from "./cards.ts";
import { outcomeOf } from "./hand.ts";
import { type Game, type Part, type Talk, inPlay, seatAt, seatsWhere } from "./state.ts";
import type { Step } from "./step.ts";

/** The conversation going on, if any. */
export const talkOf = ({ phase }: Game): Talk | null =>
  "talk" in phase && phase.name !== "closing" ? phase.talk : null;
export const partOf = (game: Game, seat: number): Part | undefined => talkOf(game)?.parts.find((p) => p.seat === seat);
export const needsPick = (part: Part): boolean => part.kind === "theme" && part.face === null;
export const awaitedPicks = (talk: Talk): Part[] => talk.parts.filter((p) => p.status === "waiting" && needsPick(p));

/** Round the table from the seat `first`, or from the next one that has a part. */
export function openTalk(game: Game, seats: number[], first: number, kindOf: (seat: number) => Part["kind"]): Talk {
  const parts = [...seats.filter((seat) => seat >= first), ...seats.filter((seat) => seat < first)].map(
    (seat): Part => ({
      seat,
      kind: kindOf(seat),
      face: null,
      status: seatAt(game, seat).presence === "here" ? "waiting" : "passed",
      swaps: 0,
    }),
  );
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

/** Whoever leads, then those who share their theme. */
export function speakers(talk: Talk, leader: number | null = talk.floor): Part[] {
  const lead = talk.parts.find((part) => part.seat === leader);
  if (!lead) return [];
  const joins = (part: Part): boolean => part !== lead && part.status === "waiting" && part.face === lead.face;
  return [lead, ...(lead.face === null ? [] : talk.parts.filter(joins))];
}

/** The next to lead, going round the table. Someone who is still choosing is not waited for if another is ready. */
export function nextLeader(talk: Talk): number | null {
  const now = speakers(talk).filter((part) => part.status === "waiting");
  const from = talk.parts.findIndex((part) => part.seat === talk.floor) + 1;
  const rest = [...talk.parts.slice(from), ...talk.parts.slice(0, from)].filter(
    (part) => part.status === "waiting" && !now.includes(part),
  );
  return (rest.find((part) => !needsPick(part)) ?? rest[0])?.seat ?? null;
}

export function finishSpeaking(talk: Talk): void {
  for (const part of speakers(talk)) {
    part.status = "told";
    talk.spoken.push(part.seat);
  }
  talk.floor = nextLeader(talk);
}

export function pass(talk: Talk, part: Part): void {
  const partner = speakers(talk).find((other) => other !== part);
  part.status = "passed";
  if (talk.floor === part.seat) talk.floor = partner?.seat ?? nextLeader(talk);
}

/** The themes on the cards that this seat picks among, ruled out or not. */
export function offeredThemes(game: Game, seat: number): Face[] {
  return [...new Set((game.options.themesFrom === "bank" ? game.bank : seatAt(game, seat).hand).map(faceOf))];
}

export const isAllowed = (game: Game, face: Face): boolean => !hasFace(game.ruledOut.themes, face);

export function pick(step: Step, talk: Talk, part: Part, face: Face | null): void {
  const { game, chance } = step;
  const offered = offeredThemes(game, part.seat).filter((other) => isAllowed(game, other));
  part.status = "waiting";
  talk.floor ??= part.seat;
  if (face === null && offered.length === 0) return swap(step, [part]);
  part.kind = "theme";
  part.face = face ?? at(offered, chance.pick(offered.length));
}

/** Gives these parts another prompt. A new theme comes from the whole table of themes, and is a fresh one if it can be. */
export function swap({ game, chance }: Step, parts: Part[]): void {
  for (const part of parts) part.swaps += 1;
  const themed = parts.filter((part) => part.kind === "theme" || part.kind === "free");
  if (themed.length === 0) return;
  const others = FACES.filter((face) => isAllowed(game, face) && themed.every((part) => part.face !== face));
  const fresh = others.filter((face) => themed.every((part) => !hasFace(seatAt(game, part.seat).told, face)));
  const pool = fresh.length > 0 ? fresh : others;
  const face = pool.length > 0 ? at(pool, chance.pick(pool.length)) : null;
  for (const part of themed) {
    part.kind = face === null ? "free" : "theme";
    part.face = face;
  }
}
