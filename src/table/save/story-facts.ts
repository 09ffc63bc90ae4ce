// What has happened in a game, as facts that play only ever adds to. Two copies of a game are compared by these.
import { type Game, type Phase, hasEntered } from "../../engine/state.ts";
import { digest } from "../../story/digest.ts";
import type { Evening } from "../../story/evening.ts";
import { openRound, tellingsIn } from "../../story/tellings.ts";

/** Each thing that was dealt, told or typed, by where it is in the story. */
export type Facts = Map<string, unknown>;

const PHASES: readonly Phase["name"][] = [
  ...(["lobby", "limits", "cast", "intro"] as const),
  ...(["betting", "playing", "bank", "narration", "epilogue", "closing"] as const),
];

/** A number that grows as a game is played. */
export function progressOf({ round, phase }: Game): number {
  const step = "talk" in phase ? phase.talk.spoken.length : "turn" in phase ? phase.turn : 0;
  return (round * PHASES.length + PHASES.indexOf(phase.name)) * 1000 + step;
}

function add(facts: Facts, path: string, value: unknown): void {
  if (typeof value === "object" && value !== null)
    for (const [key, inner] of Object.entries(value)) add(facts, `${path}.${key}`, inner);
  else if (value !== "" && value !== null && value !== undefined) facts.set(path, value);
}

/** A bet or a pick is no fact until it is played, since people change theirs. */
function addPlay(facts: Facts, { game, rounds }: Evening): void {
  for (const record of rounds) facts.set(`closed.${record.round}`, JSON.stringify(record));
  for (const record of [...rounds, openRound(game) ?? []].flat()) {
    const { round, bank, seats, loans, corrected } = record;
    add(facts, `round.${round}`, { bank, corrected, loans: loans.map(({ seat, dice }) => ({ seat, dice })) });
    for (const { seat, hand } of seats) add(facts, `round.${round}.${seat}`, hand);
    for (const { id, status, kind } of tellingsIn(record))
      if (status === "told" && kind !== "loan") facts.set(`told.${id}`, true);
  }
  for (const [seat, one] of game.seats.entries())
    add(facts, `seat.${seat}`, { taken: true, card: hasEntered(one) ? one.character : null });
}

/** What may differ between two worlds that have the same story. Any other field of a game is a fact. */
const BESIDE = ["gameId", "number", "started", "arrival", "play", "limits", "title", "strikes", "playset"];

/** For a game as a file holds it: with nothing of its world's accounts, and no text that is waiting for its turn. */
export function factsOf(evening: Evening): Facts {
  const facts: Facts = new Map();
  addPlay(facts, evening);
  const typed = {
    ...evening,
    ...Object.fromEntries([...BESIDE, "game", "rounds"].map((field) => [field, null])),
    // An import may leave a picture out.
    people: evening.people.map((person) => ({ ...person, portrait: "", userName: "" })),
    writings: Object.fromEntries(
      Object.entries(evening.writings).map(([id, { text, answers }]) => [id, { text, answers }]),
    ),
  };
  add(facts, "story", typed);
  return facts;
}

export const hasAll = (facts: Facts, others: Facts): boolean =>
  [...others].every(([path, value]) => facts.get(path) === value);

/** The same for two copies that have the same facts and have got as far. */
export const markOf = (facts: Facts, game: Game): string =>
  digest(progressOf(game), JSON.stringify([...facts].sort(([a], [b]) => (a < b ? -1 : 1))));
