// Naming a game, bringing one to this world or back to the table, and letting one go.
import * as v from "valibot";
import { FACES, RANKS, hasFace, withFace } from "../../../engine/cards.ts";
import { tidy } from "../../../engine/flow.ts";
import { type Game, type RuledOut, copy } from "../../../engine/state.ts";
import { BOUNDS, fits } from "../../../story/bounds.ts";
import type { Evening } from "../../../story/evening.ts";
import { inNeutralOrder, sameLimit } from "../../../story/limits.ts";
import { roundOf } from "../../../story/telling-id.ts";
import { readStored } from "../../save/format.ts";
import { type BroughtGame, broughtGame, withoutStruck } from "../../save/game-file.ts";
import { KEYS } from "../../save/keys.ts";
import { gameId } from "../../save/save-schema.ts";
import { type Head, type Save, amendmentOf, eveningOf, firstHead, lastNumber, summaryOf } from "../../save/save.ts";
import type { Change } from "../change.ts";
import { type Context, anyTime, declare, inPhase } from "../declaration.ts";
import { type Verdict, need } from "../refusals.ts";
import { type Asker, isGM, seatedUser } from "../who.ts";
import { retire } from "./croupier.ts";

const host = (_: Save, asker: Asker): Verdict => need(isGM(asker), "notGM");

/** All that either rules out. One problem always remains, so that a character can be made. */
function bothRuledOut(own: RuledOut, other: RuledOut): RuledOut {
  const problems = [...new Set([...own.problems, ...other.problems])].slice(0, RANKS.length - 1);
  return {
    themes: FACES.filter((face) => hasFace(other.themes, face)).reduce((set, face) => withFace(set, face), own.themes),
    problems: RANKS.filter((rank) => problems.includes(rank)),
    questions: [...new Set([...own.questions, ...other.questions])].sort(),
  };
}

/** Whatever was being asked and is now ruled out gives way to something else. */
function under(game: Game, ruledOut: RuledOut): Game {
  const next = { ...copy(game), ruledOut };
  if (JSON.stringify(ruledOut) !== JSON.stringify(game.ruledOut)) tidy(next);
  return next;
}

/** Writes a game's story under its number, in place of the one that was there. */
function writeStory(change: Change, game: Evening, replaced: Evening | undefined): void {
  const { number } = game;
  for (const [seat, person] of game.people.entries()) change.set(KEYS.person(number, seat), person);
  for (const record of game.rounds) change.set(KEYS.round(number, record.round), record);
  for (const kind of ["notes", "writings"] as const) {
    for (const id of Object.keys(replaced?.[kind] ?? {})) change.set(KEYS[kind](number, roundOf(id)), null);
    const byRound = new Map<number, Record<string, unknown>>();
    for (const [id, text] of Object.entries<unknown>(game[kind]))
      byRound.set(roundOf(id), { ...byRound.get(roundOf(id)), [id]: text });
    for (const [round, texts] of byRound) change.set(KEYS[kind](number, round), texts);
  }
  for (const kind of ["strikes", "playset"] as const) change.set(KEYS[kind](number), game[kind]);
}

/** A game keeps the number that this world gave it. A new one takes that of a lobby that it replaces, or the next. */
function numberFor({ head, finished }: Save, game: Evening, play: boolean): number {
  const present = [head, ...finished];
  const own = present.find((other) => other.gameId === game.gameId)?.number;
  if (own !== undefined) return own;
  if (game.number > 0 && !present.some((other) => other.number === game.number)) return game.number;
  return play && head.game.phase.name === "lobby" ? head.number : lastNumber(head) + 1;
}

/** Whoever played in this world has their seat back. The GM keeps the others for their players. */
function seatAtTable(change: Change, game: BroughtGame, ruledOut: RuledOut, { user, users }: Asker): void {
  const { head: old, limits } = change.save;
  for (const [seat, person] of game.people.entries())
    if (!users.some(({ id }) => id === person.owner.user))
      change.set(KEYS.person(game.number, seat), { ...person, owner: { kind: "kept", user }, actor: null });
  const { croupier, rotate, queued } = game.play;
  if (game.number !== old.number) retire(change);
  const added = game.limits.filter((limit) => !limits.some((other) => sameLimit(other, limit)));
  change.set(KEYS.limits, inNeutralOrder([...limits, ...added]));
  change.set(KEYS.end(game.number), null);
  Object.assign<Head, Head>(change.head, {
    ...firstHead(game.gameId),
    ...summaryOf(game),
    game: under(game.game, ruledOut),
    rev: old.rev,
    ids: old.ids,
    news: old.news,
    undos: old.undos + 1,
    croupier: croupier !== null && croupier < game.people.length ? croupier : null,
    rotate,
    queued,
    movedAt: Math.floor(game.started / 60_000),
  });
}

function bring(change: Change, asked: { gameId: string; play: boolean }, { asker, means }: Context): void {
  const { save, head } = change;
  const read = readStored("export", means.broughtGame?.(), broughtGame);
  if (read.kind !== "read") throw new Error(`The game that is waiting to be brought is ${read.kind}`);
  const waiting = read.value;
  if (waiting.gameId !== asked.gameId) throw new Error("Another game is waiting to be brought");
  const isPresent = asked.gameId === head.gameId;
  const play = asked.play || isPresent;
  const marks = (isPresent ? save.story : amendmentOf(save, asked.gameId)).strikes;
  const game = { ...withoutStruck(waiting, marks), number: numberFor(save, waiting, play) };
  const ruledOut = bothRuledOut(head.game.ruledOut, game.game.ruledOut);
  const replaced = [eveningOf(save), ...save.finished].find(({ number }) => number === game.number);
  const games = Math.max(lastNumber(head), game.number);
  writeStory(change, game, replaced);
  change.set(KEYS.amendment(game.gameId), { notes: {}, strikes: play ? {} : game.strikes, title: game.title });
  if (play) seatAtTable(change, game, ruledOut, asker);
  else {
    change.set(KEYS.end(game.number), { ...summaryOf(game), limits: game.limits });
    head.game = under(head.game, ruledOut);
  }
  head.games = games;
}

const aside = { undo: false, when: "always", moment: anyTime } as const;

export const KEEPING = {
  /** Whoever plays may name the game at the table, and a GM any game. */
  entitle: declare({
    ...aside,
    shape: { gameId, title: v.string() },
    who: (save, asker, about) =>
      host(save, asker) && (about.gameId === save.head.gameId ? seatedUser(save, asker) : "notGM"),
    check: (_, { title }) => need(fits(title, BOUNDS.label), "titleTooLong"),
    run: (change, about) =>
      change.set(KEYS.amendment(about.gameId), {
        ...amendmentOf(change.save, about.gameId),
        title: about.title.trim(),
      }),
  }),
  /** Takes in the game that a GM has left with `means`, since it is too large for a message: to play, or as a past game. */
  bring: declare({
    ...aside,
    shape: { gameId, play: v.boolean() },
    who: host,
    moment: (save, { play }) => (play ? inPhase(save) : ""),
    check: ({ head }) => need(head.stop !== "x-card", "stopped"),
    run: bring,
  }),
  /** For a past game that was deleted. Its strike marks stay, so that no file can bring back what was struck. */
  letGo: declare({
    ...aside,
    shape: { gameId },
    who: host,
    check: ({ head, finished }, about) =>
      need(![head, ...finished].some((game) => game.gameId === about.gameId), "notFiled"),
    run(change, about) {
      const { strikes } = amendmentOf(change.save, about.gameId);
      change.set(KEYS.amendment(about.gameId), Object.keys(strikes).length > 0 ? { notes: {}, strikes } : null);
    },
  }),
};
