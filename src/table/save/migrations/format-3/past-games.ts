// Formats 1 and 2 kept a finished game under its keys until the journal held it, and what was later noted, struck or
// renamed in an amendment. Format 3 has one record for each past game, with all of that written into it.
import * as v from "valibot";
import { DamagedSave } from "../../damaged.ts";
import type { Entries, Migration } from "../migration.ts";

const texts = v.record(v.string(), v.unknown());
const counts = v.record(v.string(), v.number());
const amendment = v.object({
  notes: v.record(v.string(), v.string()),
  strikes: counts,
  struck: v.optional(v.array(v.string()), []),
  title: v.optional(v.string()),
});
export type Amendment = v.InferOutput<typeof amendment>;

const summary = v.looseObject({
  gameId: v.string(),
  number: v.number(),
  limits: v.optional(v.unknown()),
  game: v.looseObject({
    round: v.number(),
    phase: v.looseObject({ ending: v.optional(v.unknown()) }),
    seats: v.array(v.looseObject({ stage: v.string() })),
  }),
});

function read<T>(entries: Entries, key: string, shape: v.GenericSchema<unknown, T>): T {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), shape), entries[key] ?? "null");
  if (!result.success) throw new DamagedSave(key);
  return result.output;
}

export const amendmentKey = (gameId: string): string => `a-${gameId}`;

/** By game id. Those of games that had left the save stay in it until their games are found: see `old-games.ts`. */
export const amendmentsIn = (entries: Entries): Map<string, Amendment> =>
  new Map(
    Object.keys(entries)
      .filter((key) => key.startsWith(amendmentKey("")) && entries[key])
      .map((key) => [key.slice(2), read(entries, key, amendment)]),
  );

interface Amendable {
  notes: object;
  writings: object;
  strikes: object;
  title?: string;
}

/** An empty note is one that was removed. */
export function amended<Game extends Amendable>(game: Game, later: Amendment | undefined): Game {
  if (!later) return game;
  return {
    ...game,
    title: later.title ?? game.title,
    notes: Object.fromEntries(Object.entries({ ...game.notes, ...later.notes }).filter(([, text]) => text !== "")),
    writings: Object.fromEntries(Object.entries(game.writings).filter(([id]) => !later.struck.includes(id))),
    strikes: { ...game.strikes, ...later.strikes },
  };
}

/** The game as format 2 would have filed it. */
function gathered(entries: Entries, end: v.InferOutput<typeof summary>, keys: string[]): Amendable & object {
  const { game, number } = end;
  const at = <T>(name: string, shape: v.GenericSchema<unknown, T>): T => read(entries, `g${number}-${name}`, shape);
  const byRound = (letter: string): object =>
    Object.fromEntries(
      keys.filter((key) => key.includes(`-${letter}`)).flatMap((key) => Object.entries(read(entries, key, texts))),
    );
  const closed = game.phase.ending ? game.round : Math.max(0, game.round - 1);
  const story = {
    people: game.seats.map((_, seat) => at(`p${seat}`, texts)),
    rounds: Array.from({ length: closed }, (_, index) => at(`r${index + 1}`, texts)),
    notes: byRound("n"),
    writings: byRound("t"),
    strikes: at("strikes", v.nullable(counts)) ?? {},
    words: at("words", v.nullable(texts)) ?? undefined,
    playset: at("playset", v.nullable(texts)),
    limits: end.limits ?? read(entries, "lines", v.unknown()) ?? [],
    format: 2,
  };
  return { ...end, ...story };
}

function save(entries: Entries): Entries {
  const next = { ...entries };
  const keys = Object.keys(entries).filter((key) => entries[key]);
  const amendments = amendmentsIn(entries);
  for (const key of keys.filter((one) => /^g\d+-end$/.test(one))) {
    const end = read(entries, key, summary);
    const own = keys.filter((one) => one.startsWith(`g${end.number}-`));
    const game = amended(gathered(entries, end, own), amendments.get(end.gameId));
    // With no first line, a record is listed from its game, which the later steps migrate as an archive.
    if (end.game.seats.some(({ stage }) => stage === "entering" || stage === "playing"))
      next[`past-${end.gameId}-1`] = `\n${JSON.stringify(game)}`;
    for (const old of [...own, amendmentKey(end.gameId)]) next[old] = null;
  }
  const { gameId, number } = read(entries, "head", summary);
  const title = amendments.get(gameId)?.title;
  if (title) next[`g${number}-label`] = JSON.stringify(title);
  if (amendments.has(gameId)) next[amendmentKey(gameId)] = null;
  return next;
}

export const pastGames: Migration = { save };
