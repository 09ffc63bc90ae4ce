import type { Face } from "../engine/cards.ts";
import { type Tone, toneOf } from "../engine/hand.ts";
import { type RoundRecord, recordOf } from "../engine/record.ts";
import { type DebtEvent, type Game, type Part, endingOf } from "../engine/state.ts";
import type { Evening } from "../table/save/save.ts";
import { speechId } from "../table/speech.ts";

/** One thing that a character said, or is about to. */
export interface Spoken {
  id: string;
  round: number;
  seat: number;
  kind: Part["kind"] | "loan" | "scene";
  status: Part["status"];
  face: Face | null;
  tone: Tone | null;
  correction: boolean;
  event: DebtEvent | null;
  swapped: boolean;
}

const PLAIN = { status: "told", face: null, tone: null, correction: false, event: null, swapped: false } as const;

export function bookend(kind: "intro" | "epilogue", seat: number): Spoken {
  return { ...PLAIN, id: speechId({ round: 0, seat, what: kind }), round: 0, seat, kind };
}

/** Rounds and games never change once made, so what is worked out from one is kept with it. */
function once<K extends object, V>(work: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    return value;
  };
}

export const speechesIn = once(({ round, loans, tellings, seats }: RoundRecord): Spoken[] => [
  ...loans.flatMap(({ seat, event, swapped, told }, index): Spoken[] => {
    const loan: Spoken = { ...PLAIN, id: speechId({ round, seat, what: `loan${index}` }), round, seat, kind: "loan" };
    if (event === null) return [loan];
    const id = speechId({ round, seat, what: `scene${index}` });
    const status = told ? "told" : "waiting";
    return [loan, { ...loan, id, kind: "scene", event, status, swapped: swapped.includes("scene") }];
  }),
  ...tellings.map(({ seat, kind, face, status, correction, swaps }): Spoken => {
    const outcome = seats.find((other) => other.seat === seat)?.outcome;
    const id = speechId({ round, seat, what: "part" });
    const tone = outcome ? toneOf(outcome) : null;
    return { ...PLAIN, id, round, seat, kind, face, status, correction, tone, swapped: swaps > 0 };
  }),
]);

const recordNow = once(recordOf);

/** The round in progress, if there is one. */
export const openRound = (game: Game): RoundRecord | null =>
  game.round > 0 && !endingOf(game) ? recordNow(game) : null;

export function speechesNow(game: Game): Spoken[] {
  const record = openRound(game);
  return record ? speechesIn(record) : [];
}

const topicOf = ({ seat, kind, face, event }: Spoken): string =>
  kind === "setting" ? kind : `${seat} ${kind} ${face ?? event ?? ""}`;

const byTopic = once((rounds: RoundRecord[]): Map<string, Spoken[]> => {
  const topics = new Map<string, Spoken[]>();
  for (const speech of rounds.flatMap(speechesIn)) {
    if (speech.status !== "told") continue;
    const earlier = topics.get(topicOf(speech));
    if (earlier) earlier.push(speech);
    else topics.set(topicOf(speech), [speech]);
  }
  return topics;
});

/** All that has been told on the same topic: a character's card or debt scene, or anyone's setting. In order. */
export function toldOn(evening: Evening, speech: Spoken): Spoken[] {
  const topic = topicOf(speech);
  const now = speechesNow(evening.game).filter((other) => other.status === "told" && topicOf(other) === topic);
  return [...(byTopic(evening.rounds).get(topic) ?? []), ...now];
}

/** The last time before this one that the character told this card or scene. */
export function earlierTelling(evening: Evening, speech: Spoken): Spoken | undefined {
  if (speech.face === null && (speech.kind !== "scene" || speech.swapped)) return undefined;
  const told = toldOn(evening, speech);
  const own = told.findIndex((other) => other.id === speech.id);
  return (own < 0 ? told : told.slice(0, own)).findLast(
    (other) => other.round <= speech.round && !(other.kind === "scene" && other.swapped),
  );
}

/** The later telling that took this one back. */
export function takenBackBy(evening: Evening, speech: Spoken): Spoken | undefined {
  if (speech.face === null || speech.status !== "told") return undefined;
  return toldOn(evening, speech).find((other) => other.round > speech.round);
}

/** Whether it belongs in the story: a pass or a pick not yet told does, only if someone wrote a note on it. */
export const counts = (evening: Evening, speech: Spoken): boolean =>
  speech.status === "told" || speech.kind === "scene" || speech.id in evening.notes;

export const storyOf = (evening: Evening): Spoken[] =>
  [...evening.rounds.flatMap(speechesIn), ...speechesNow(evening.game)].filter((speech) => counts(evening, speech));

export function findSpeech(evening: Evening, id: string, round: number, seat: number): Spoken | undefined {
  const record = evening.rounds[round - 1] ?? openRound(evening.game);
  const candidates =
    round === 0 ? [bookend("intro", seat), bookend("epilogue", seat)] : record ? speechesIn(record) : [];
  return candidates.find((speech) => speech.id === id);
}
