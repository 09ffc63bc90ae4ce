// The evening's playset, and characters that come whole: from it, or from an earlier game.
import * as v from "valibot";
import { at } from "../../../engine/cards.ts";
import { refusalOf } from "../../../engine/legal.ts";
import { face, whole } from "../../../engine/schema.ts";
import { hasEntered, seatAt } from "../../../engine/state.ts";
import { BOUNDS } from "../../../story/bounds.ts";
import { type Origin, character, origin } from "../../../story/evening.ts";
import { playset, wordingsOf } from "../../../story/playset.ts";
import { KEYS } from "../../save/keys.ts";
import { declare, inGame, thisGame } from "../declaration.ts";
import { play } from "../play.ts";
import { need } from "../refusals.ts";
import { isGM, seatOrCroupier } from "../who.ts";
import { characterRefusal, writePerson } from "./people.ts";
import type { Save } from "../../save/save.ts";
import type { PastCharacter } from "../../../story/past-characters.ts";
import { Change } from "../change.ts";

/** What is left of a message once the command is in its envelope. */
const MOST_LENGTH = BOUNDS.message - 1000;

export const sameOrigin = (a: Origin | undefined, b: Origin): boolean =>
  a?.kind === b.kind && a.from === b.from && a.place === b.place;

/** The character as they last were, for one who comes back. */
const pastSelf = ({ past }: Save, { kind, from, place }: Origin): PastCharacter | undefined =>
  kind === "returning" ? past.records.get(from)?.header.characters.find(({ seat }) => seat === place) : undefined;

/** Where a character first came from, however many games they have played since. */
function firstOrigin(save: Save, origin: Origin, games = save.past.records.size): Origin {
  const earlier = games > 0 && pastSelf(save, origin)?.person.origin;
  return earlier ? firstOrigin(save, earlier, games - 1) : origin;
}

/** The seat that has this character, or -1. Whoever left before playing it has given it back. */
function takerOf(save: Save, wanted: Origin): number {
  const first = firstOrigin(save, wanted);
  return save.head.game.seats.findIndex((seat, index) => {
    const { origin } = at(save.story.people, index);
    return origin && sameOrigin(firstOrigin(save, origin), first) && (seat.presence !== "left" || hasEntered(seat));
  });
}

/** After a seat has drawn or chosen another card: a character that came whole goes back whole. What its player typed stays. */
export function giveBack(change: Change, seat: number): void {
  const { save } = change;
  const { origin, ...person } = at(save.story.people, seat);
  if (!origin) return;
  const rest = { ...person, problem: undefined };
  // One who has played only needs a new problem.
  if (hasEntered(seatAt(save.head.game, seat)))
    return writePerson(change, seat, { ...rest, origin: origin.kind === "returning" ? origin : undefined });
  const came = pastSelf(save, origin)?.person ?? save.story.playset?.characters[origin.place];
  const own = (field: "name" | "look" | "portrait"): string =>
    came && !wordingsOf(came[field]).includes(person[field]) ? person[field] : "";
  const age = came && came.age !== person.age ? person.age : null;
  writePerson(change, seat, rest, { name: own("name"), look: own("look"), portrait: own("portrait"), age });
}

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
    check(save, taken) {
      const { game } = save.head;
      const ofCard = refusalOf(game, { type: "choose", seat: taken.seat, face: taken.face });
      const taker = takerOf(save, taken.origin);
      return (
        (ofCard === "noChange" ? null : ofCard) ??
        need(seatAt(game, taken.seat).stage === "making", "hasCharacter") ??
        need(taker < 0 || taker === taken.seat, "characterTaken") ??
        characterRefusal(taken.character)
      );
    },
    run(change, { seat, face, character, origin }, context) {
      if (seatAt(change.head.game, seat).character !== face) play(change, { type: "choose", seat, face }, context);
      const problem = pastSelf(change.save, origin)?.person.problem;
      writePerson(change, seat, { ...at(change.save.story.people, seat), origin, problem }, character);
    },
  }),
};
