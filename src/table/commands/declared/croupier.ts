// What the Croupier does about the game as a whole.
import * as v from "valibot";
import { at } from "../../../engine/cards.ts";
import { restore } from "../../../engine/restore.ts";
import { hasEntered, newGame, newSeat, seatAt, seated } from "../../../engine/state.ts";
import { BLANK_CHARACTER } from "../../../story/evening.ts";
import { accountOf } from "../../../story/owner.ts";
import { KEYS } from "../../save/keys.ts";
import { type Head, actorIdOf, firstHead, lastNumber, moveId } from "../../save/save.ts";
import type { Change } from "../change.ts";
import { type Context, declare, inPhase, thisGame } from "../declaration.ts";
import { need } from "../refusals.ts";
import { croupier } from "../who.ts";
import { writePerson } from "./people.ts";
import { endGame } from "../records.ts";
import { whole } from "../../../engine/schema.ts";

/** Chat messages of undone moves older than these are no longer marked. */
const UNDONE_KEPT = 200;

function undo(change: Change): void {
  const { head, save } = change;
  const slot = save.undo[head.moves - 1];
  if (!slot) throw new Error("An allowed undo has no slot");
  change.news.push({ kind: "undo", by: head.croupier ?? 0, move: slot.move, seat: slot.seat });
  if (slot.rev > 0) change.set(KEYS.undone, [...save.undone, moveId(head.gameId, slot.rev)].slice(-UNDONE_KEPT));
  if (slot.game.round < head.game.round) head.pace?.pop();
  head.game = restore(slot.game, head.game, slot.move === "skip" ? slot.seat : null);
  head.croupier = slot.croupier ?? head.croupier;
  head.queued.cards.unshift(...slot.draws.cards);
  head.queued.dice.unshift(...slot.draws.dice);
  head.queued.picks.unshift(...slot.draws.picks);
  head.moves -= 1;
  head.undoable -= 1;
  head.undos += 1;
}

/** The same people stay seated, with the same playset, options, lines and veils. */
function restart(change: Change, _: unknown, { means }: Context): void {
  const { head: old, story } = change.save;
  const staying = seated(old.game);
  const game = newGame(old.game.options, old.game.ruledOut);
  // A character that has not played yet is kept for the new game.
  game.seats = staying.map((seat) => {
    const before = seatAt(old.game, seat);
    return { ...newSeat(), presence: before.presence, character: hasEntered(before) ? null : before.character };
  });
  endGame(change);
  Object.assign<Head, Head>(change.head, {
    ...firstHead(means.randomId()),
    number: lastNumber(old) + 1,
    game,
    rev: old.rev,
    ids: old.ids,
    croupier: old.croupier === null ? null : staying.indexOf(old.croupier),
    rotate: old.rotate,
    news: old.news,
  });
  if (story.playset) change.set(KEYS.playset(change.head.number), story.playset);
  staying.forEach((seat, index) => {
    const person = at(story.people, seat);
    const before = seatAt(old.game, seat);
    const actor = before.character && accountOf(person) ? actorIdOf(old.gameId, person, seat) : person.actor;
    writePerson(
      change,
      index,
      hasEntered(before)
        ? { ...person, ...BLANK_CHARACTER, actor: null, formerly: undefined, origin: undefined, problem: undefined }
        : { ...person, actor },
    );
  });
}

const byCroupier = { who: croupier, moment: thisGame, undo: false, when: "playing" } as const;

export const CROUPIER = {
  rotate: declare({
    ...byCroupier,
    shape: { on: v.boolean() },
    when: "always",
    check: ({ head }, { on }) => need(on !== head.rotate, "noChange"),
    run({ head }, { on }) {
      head.rotate = on;
    },
  }),
  /** It only serves to advise the Croupier. */
  endTime: declare({
    ...byCroupier,
    shape: { at: v.nullable(v.pipe(whole, v.maxValue(2 ** 32))) },
    when: "always",
    run({ head }, { at }) {
      head.endsAt = at ?? undefined;
    },
  }),
  undo: declare({
    ...byCroupier,
    shape: {},
    moment: (save) => inPhase(save, save.head.moves),
    check: ({ head }) => need(head.undoable > 0, "nothingToUndo"),
    run: undo,
  }),
  restart: declare({
    ...byCroupier,
    shape: {},
    check: ({ head }) => need(head.game.phase.name !== "lobby", "noChange"),
    run: restart,
  }),
};
