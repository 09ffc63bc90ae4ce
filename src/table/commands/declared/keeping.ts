// Naming, importing, resuming and deleting a game.
import { isEqual } from "es-toolkit";
import * as v from "valibot";
import { FACES, RANKS, hasFace, withFace } from "../../../engine/cards.ts";
import { tidy } from "../../../engine/flow.ts";
import { type Game, type RuledOut, copy } from "../../../engine/state.ts";
import { BOUNDS, fits } from "../../../story/bounds.ts";
import type { Evening, Person } from "../../../story/evening.ts";
import { inNeutralOrder, sameLimit } from "../../../story/limits.ts";
import { roundOf } from "../../../story/telling-id.ts";
import { destinationOf } from "../../save/destination.ts";
import { recordText } from "../../save/game-record.ts";
import type { BroughtGame } from "../../save/game-file.ts";
import { KEYS } from "../../save/keys.ts";
import { gameId } from "../../save/save-schema.ts";
import { type Head, type Save, firstHead, lastNumber, summaryOf } from "../../save/save.ts";
import type { Change } from "../change.ts";
import { anyTime, declare, thisGame } from "../declaration.ts";
import { type Verdict, need } from "../refusals.ts";
import { type Asker, isGM, seatedUser } from "../who.ts";
import { clearTable, editRecord, eraseRecord, fileGame, strikeInRecord } from "../records.ts";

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
  if (!isEqual(ruledOut, game.ruledOut)) tidy(next);
  return next;
}

function writeStory(change: Change, game: Evening): void {
  const { number } = game;
  for (const [seat, person] of game.people.entries()) change.set(KEYS.person(number, seat), person);
  for (const record of game.rounds) change.set(KEYS.round(number, record.round), record);
  for (const kind of ["notes", "writings"] as const) {
    const byRound = new Map<number, Record<string, unknown>>();
    for (const [id, text] of Object.entries<unknown>(game[kind]))
      byRound.set(roundOf(id), { ...byRound.get(roundOf(id)), [id]: text });
    for (const [round, texts] of byRound) change.set(KEYS[kind](number, round), texts);
  }
  for (const kind of ["strikes", "playset", "title"] as const) change.set(KEYS[kind](number), game[kind] ?? null);
}

/** A game keeps the number that this world gave it. A new one takes that of a lobby that it replaces, or the next. */
function numberFor({ head, past }: Save, id: string, toTable: boolean): number {
  if (id === head.gameId) return head.number;
  const own = past.records.get(id)?.header.number ?? 0;
  if (own > 0 && own !== head.number) return own;
  return toTable && head.game.phase.name === "lobby" ? head.number : lastNumber(head) + 1;
}

/** Whoever played in this world has their seat back. The GM keeps the others for their players. */
function seatAtTable(change: Change, game: BroughtGame, { user, users }: Asker): void {
  const { head: old, limits } = change.save;
  const people = game.people.map((person): Person =>
    users.some(({ id }) => id === person.owner.user)
      ? person
      : { ...person, owner: { kind: "kept", user }, actor: null },
  );
  const { croupier, rotate, queued } = game.play;
  if (game.gameId !== old.gameId && old.game.phase.name !== "lobby") fileGame(change);
  clearTable(change);
  writeStory(change, { ...game, people });
  const added = game.limits.filter((limit) => !limits.some((other) => sameLimit(other, limit)));
  change.set(KEYS.limits, inNeutralOrder([...limits, ...added]));
  Object.assign<Head, Head>(change.head, {
    ...firstHead(game.gameId),
    ...summaryOf(game),
    game: under(game.game, bothRuledOut(old.game.ruledOut, game.game.ruledOut)),
    rev: old.rev,
    ids: old.ids,
    news: old.news,
    undos: old.undos + 1,
    games: Math.max(lastNumber(old), game.number),
    croupier: croupier !== null && croupier < game.people.length ? croupier : null,
    rotate,
    queued,
    resumed: true,
  });
}

/** The file's game, if it still goes where its sender was told that it would. */
function imported(save: Save, asked: { gameId: string; toTable: boolean }, { file }: Asker): BroughtGame | null {
  const to = file?.gameId === asked.gameId && destinationOf(save, file);
  if (typeof to !== "object" || (to.place === "table") !== asked.toTable) return null;
  return { ...to.game, number: numberFor(save, asked.gameId, asked.toTable) };
}

const notStopped = ({ head }: Save): Verdict => need(head.stop !== "x-card", "stopped");
const aside = { undo: false, when: "always", moment: anyTime } as const;

export const KEEPING = {
  /** Whoever plays may name the game at the table, and a GM any game. */
  renameGame: declare({
    ...aside,
    shape: { gameId, title: v.string() },
    who: (save, asker, about) =>
      host(save, asker) && (about.gameId === save.head.gameId ? seatedUser(save, asker) : "notGM"),
    check: ({ head, past }, about) =>
      need(about.gameId === head.gameId || past.game(about.gameId) !== undefined, "noSuchGame") ??
      need(fits(about.title, BOUNDS.label), "titleTooLong"),
    run(change, about) {
      const title = about.title.trim();
      if (about.gameId === change.head.gameId) change.set(KEYS.title(change.head.number), title);
      else editRecord(change, about.gameId, (game) => ({ ...game, title }));
    },
  }),
  /** Only the tab that has the file can carry it out, so that tab becomes the authority first. */
  importGame: declare({
    ...aside,
    shape: { gameId, toTable: v.boolean() },
    who: host,
    check: (save, asked, asker) => notStopped(save) ?? need(imported(save, asked, asker) !== null, "movedOn"),
    run(change, asked, { asker }) {
      const { head, save } = change;
      const game = imported(save, asked, asker);
      if (!game) throw new Error("An allowed import has no game");
      if (asked.toTable) {
        strikeInRecord(change, game.gameId, game.strikes);
        seatAtTable(change, game, asker);
        return;
      }
      change.setRecord(game.gameId, recordText(game, game.play));
      head.game = under(head.game, bothRuledOut(head.game.ruledOut, game.game.ruledOut));
      head.games = Math.max(lastNumber(head), game.number);
    },
  }),
  /** Puts a past game back on the table, where the present one becomes a past game. */
  resumeGame: declare({
    ...aside,
    shape: { gameId },
    who: host,
    moment: thisGame,
    check: (save, about) => notStopped(save) ?? need(save.past.game(about.gameId) !== undefined, "noSuchGame"),
    run(change, about, { asker }) {
      const { game, header } = change.save.past.records.get(about.gameId) ?? {};
      if (!game || !header) throw new Error("An allowed game has no record");
      seatAtTable(change, { ...game, play: header.play, number: numberFor(change.save, game.gameId, true) }, asker);
    },
  }),
  deleteGame: declare({
    ...aside,
    shape: { gameId },
    who: host,
    check: ({ past }, about) => need(past.has(about.gameId), "noSuchGame"),
    run: (change, about) => eraseRecord(change, about.gameId),
  }),
};
