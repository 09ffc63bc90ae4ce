// Finds the tellings in a game. They hold no text until they pass the gate.
import { uniq } from "es-toolkit";
import type { Face } from "../engine/cards.ts";
import { queuedScenes } from "../engine/debt.ts";
import { type Tone, toneOf } from "../engine/hand.ts";
import { INTRODUCTIONS, isTheme, nextAllowed, promptOf } from "../engine/prompts.ts";
import { type RoundRecord, recordOf } from "../engine/record.ts";
import { type Angle, type DebtEvent, type Game, type Part, type Talk, endingOf, hasEntered } from "../engine/state.ts";
import { partOf, talkOf } from "../engine/talk.ts";
import { once } from "./once.ts";
import { type Identity, idOf } from "./telling-id.ts";

/** One prompt given to one character, and what became of it. */
export interface BareTelling extends Identity {
  id: string;
  /** `setAside`: its prompt was swapped or its pick changed. It is known only by what was written on it. */
  status: Part["status"] | "setAside";
  face: Face | null;
  /** For a debt scene, even if it is asked in other words. */
  event: DebtEvent | null;
  /** The character had told this card before, and takes it back. */
  correction: boolean;
  /** Which of its prompt's questions it was asked. Null if no record says. */
  angle: Angle | null;
  /** The seat that this question turns to. */
  to: number | null;
}

export function bare(identity: Identity, status: BareTelling["status"], more: Partial<BareTelling> = {}): BareTelling {
  const face = isTheme(identity.key) ? identity.key : null;
  return {
    ...identity,
    id: idOf(identity),
    status,
    face,
    event: null,
    correction: false,
    angle: null,
    to: null,
    ...more,
  };
}

/** Someone who is still choosing a theme has no telling yet. */
function ofPart(round: number, part: Part & { correction?: boolean }, tone: Tone | null = null): BareTelling[] {
  const { seat, kind, status, correction = false, angle = "former", to = null, offers } = part;
  const key = promptOf(part);
  return key ? [bare({ round, seat, kind, nth: offers?.nth ?? 0, key, tone }, status, { correction, angle, to })] : [];
}

export const tellingsIn = once(({ round, loans, tellings, seats }: RoundRecord): BareTelling[] => [
  ...loans.flatMap(({ seat, event, source, scene, told, passed }, index) => {
    const common = { round, seat, tone: null, nth: loans.slice(0, index).filter((one) => one.seat === seat).length };
    const loan = bare({ ...common, kind: "loan", key: source }, "told");
    return scene
      ? [loan, bare({ ...common, kind: "scene", key: scene }, passed ? "passed" : told ? "told" : "waiting", { event })]
      : [loan];
  }),
  ...tellings.flatMap((part) => {
    const outcome = seats.find(({ seat }) => seat === part.seat)?.outcome;
    return ofPart(round, part, outcome ? toneOf(outcome) : null);
  }),
]);

const recordNow = once(recordOf);

/** The round in progress, if there is one. */
export const openRound = (game: Game): RoundRecord | null =>
  game.round > 0 && !endingOf(game) ? recordNow(game) : null;

/** Whether it got past its betting. If Remorse took every seat out, it has tellings and no card. */
export const wasDealt = ({ bank, tellings }: RoundRecord): boolean => bank.length + tellings.length > 0;

/** The betting that a game is in, or that it ended in, is not a round yet. */
export function roundsPlayed({ game, rounds }: { game: Game; rounds: readonly RoundRecord[] }): number {
  const last = openRound(game) ?? rounds.at(-1);
  return last && !wasDealt(last) ? game.round - 1 : game.round;
}

export const introductions = once((game: Game): BareTelling[] => {
  const { phase } = game;
  if (phase.name === "intro") return phase.talk.parts.flatMap((part) => ofPart(0, part));
  return game.seats.flatMap((one, seat) => {
    const waiting = one.stage === "entering";
    const key = waiting ? nextAllowed(game, INTRODUCTIONS) : (one.intro ?? "intro");
    const status = waiting ? "waiting" : one.intro === null ? "passed" : "told";
    return hasEntered(one) ? bare({ round: 0, seat, kind: "intro", nth: 0, key, tone: null }, status) : [];
  });
});

const asSpoken = ({ parts, spoken }: Talk): Part[] =>
  uniq([...spoken.flatMap((seat) => parts.filter((part) => part.seat === seat)), ...parts]);

export const epilogues = once(({ phase, round }: Game): BareTelling[] =>
  "ending" in phase ? asSpoken(phase.talk).flatMap((part) => ofPart(round, part)) : [],
);

/** Whether this seat has such a telling to make, and someone else goes first. */
export function isAhead(game: Game, { seat, kind }: Identity): boolean {
  const scenes = queuedScenes(game).map((loan) => loan.seat);
  if (kind === "scene") return scenes.indexOf(seat) > 0;
  const talk = talkOf(game);
  if (talk) return talk.floor !== seat && partOf(game, seat)?.status === "waiting";
  const entering = game.seats.flatMap(({ stage, presence }, one) =>
    stage === "entering" && presence === "here" ? [one] : [],
  );
  return [...scenes, ...entering].indexOf(seat) > 0;
}

/** Tellings on one topic answer each other: a character's card or debt scene, or anyone's setting. */
export const topicOf = ({ seat, kind, key }: Identity): string => (kind === "setting" ? kind : `${seat} ${key}`);

/** What counts as told on each topic, in order. */
export type Topics = Map<string, BareTelling[]>;

/** Adds a round, less what its players said was never told (ruling 16). The lists that it changes are replaced. */
export function addRound(topics: Topics, record: RoundRecord): Topics {
  for (const { seat, face } of record.neverTold ?? []) topics.delete(`${seat} ${face}`);
  for (const telling of tellingsIn(record)) {
    const topic = topicOf(telling);
    if (telling.status === "told" && telling.kind !== "loan")
      topics.set(topic, [...(topics.get(topic) ?? []), telling]);
  }
  return topics;
}

/** Among a character's tellings of one card, the one whose question a confession in this round goes back to (ruling 16). */
export const firstTold = (told: BareTelling[], round: number): BareTelling | undefined =>
  told.findLast((one) => one.round < round && !one.correction);

export const topicsIn = once((rounds: RoundRecord[]): Topics =>
  rounds.reduce(addRound, new Map<string, BareTelling[]>()),
);

/** What was set aside comes just before the telling that took its place. One that nothing replaced comes last. */
export function inOrder(given: BareTelling[], aside: BareTelling[]): BareTelling[] {
  const stage = ({ kind }: BareTelling): string => (["loan", "scene", "epilogue"].includes(kind) ? kind : "part");
  const heir = (one: BareTelling): BareTelling | undefined =>
    given.find((other) => other.round === one.round && other.seat === one.seat && stage(other) === stage(one));
  return [
    ...given.flatMap((one) => [...aside.filter((other) => heir(other) === one), one]),
    ...aside.filter((one) => !heir(one)),
  ];
}
