// The evening's playset, and characters that come whole: from it, or from an earlier game.
import * as v from "valibot";
import { at } from "../../../engine/cards.ts";
import { refusalOf } from "../../../engine/legal.ts";
import { face, whole } from "../../../engine/schema.ts";
import { type Game, hasEntered, seatAt } from "../../../engine/state.ts";
import { BOUNDS } from "../../../story/bounds.ts";
import { type Origin, type Person, character, origin } from "../../../story/evening.ts";
import { playset } from "../../../story/playset.ts";
import { KEYS } from "../../save/keys.ts";
import { declare, inGame, thisGame } from "../declaration.ts";
import { play } from "../play.ts";
import { need } from "../refusals.ts";
import { isGM, seatOrCroupier } from "../who.ts";
import { characterRefusal, writePerson } from "./people.ts";

/** What is left of a message once the command is in its envelope. */
const MOST_LENGTH = BOUNDS.message - 1000;

export const sameOrigin = (a: Origin | undefined, b: Origin): boolean =>
  a?.kind === b.kind && a.from === b.from && a.place === b.place;

/** The seat that has this character, or -1. Whoever left before playing it has given it back. */
const takerOf = (game: Game, people: readonly Person[], wanted: Origin): number =>
  game.seats.findIndex(
    (seat, index) => sameOrigin(people[index]?.origin, wanted) && (seat.presence !== "left" || hasEntered(seat)),
  );

export const PLAYSETS = {
  /** It carries the whole playset, since the GM may leave and nobody else may be able to read it. */
  playset: declare({
    shape: { playset: v.nullable(playset) },
    who: (_, asker) => need(isGM(asker), "notGM"),
    moment: thisGame,
    undo: false,
    when: "playing",
    check: ({ head }, chosen) =>
      need(head.game.phase.name === "lobby", "playsetFixed") ??
      need(JSON.stringify(chosen).length <= MOST_LENGTH, "playsetTooLong"),
    run: (change, chosen) => change.set(KEYS.playset(change.head.number), chosen.playset),
  }),
  takeCharacter: declare({
    shape: { seat: whole, face, character, origin },
    who: seatOrCroupier,
    moment: (save, { seat }) => inGame(save, save.head.game.seats[seat]?.character),
    undo: false,
    when: "playing",
    check({ head: { game }, story }, taken) {
      const ofCard = refusalOf(game, { type: "choose", seat: taken.seat, face: taken.face });
      const taker = takerOf(game, story.people, taken.origin);
      return (
        (ofCard === "noChange" ? null : ofCard) ??
        need(seatAt(game, taken.seat).stage === "making", "hasCharacter") ??
        need(taker < 0 || taker === taken.seat, "characterTaken") ??
        characterRefusal(taken.character)
      );
    },
    run(change, { seat, face, character, origin }, context) {
      if (seatAt(change.head.game, seat).character !== face) play(change, { type: "choose", seat, face }, context);
      writePerson(change, seat, { ...at(change.save.story.people, seat), origin }, character);
    },
  }),
};
