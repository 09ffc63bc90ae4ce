// A seated character's fields at the table, with some ideas for whoever faces them blank.
import type { Screen } from "../common/screen.ts";
import { type CharacterForm, type Field, characterForm, fieldView } from "./character.ts";
import { type Button, commandButton } from "../common/buttons.ts";
import { Story } from "../../story/gate.ts";
import { textIn } from "../../story/playset.ts";
import { seatAt } from "../../engine/state.ts";
import { RANKS, at, rankOf, suitOf } from "../../engine/cards.ts";
import { type Origin, sameName } from "../../story/evening.ts";
import { DRAFTS } from "../common/drafts.ts";

const NAMES_OFFERED = 4;
/** The playsets that have names of their own in the language files. */
const NAMED = ["vegas", "deauville", "chinatown"] as const;

export interface SeatForm extends CharacterForm {
  /** A guest's own name. */
  player: Field | null;
  names: Button[];
  /** Only on the screen that plays the seat. `given` came with a ready-made character, and `ideas` are there to be ignored. */
  secret: { field: Field; given: string; ideas: string[] } | null;
}

/** Empty once the group has ruled out the problem that it was written for. */
export function readyMadeDetails(lang: string, story: Story, origin: Origin | undefined): string {
  const one =
    origin?.kind === "readyMade" && story.playset?.id === origin.from
      ? story.playset.characters[origin.place]
      : undefined;
  return one && story.problem(one.card) ? textIn(lang, one.details) : "";
}

/** What came with the character, unless it is among what its player has, and then that. */
export function privateDetails(screen: Screen, seat: number): [given: string, own: string] {
  const { t, story, mySeats } = screen;
  if (!mySeats.includes(seat)) return ["", ""];
  const [given, own] = [readyMadeDetails(t.lang, story, story.people[seat]?.origin), screen.detailsOf(seat)];
  return [own.includes(given) ? "" : given, own];
}

/** They suit the card and the playset. */
function nameButtons(screen: Screen, place: string, seat: number): Button[] {
  const { t, game, story } = screen;
  const face = seatAt(game, seat).character;
  if (!face || at(story.people, seat).name) return [];
  const suit = suitOf(face);
  const set = NAMED.find((one) => story.playset?.id.includes(one)) ?? "standard";
  const taken = [
    ...story.people.map(({ name }) => name),
    ...(story.playset?.characters ?? []).map(({ name }) => textIn(t.lang, name)),
  ];
  const all = t(`Names.${set}.${suit}`).split(", ");
  const alike = game.seats.slice(0, seat).filter(({ character }) => character && suitOf(character) === suit).length;
  const from = story.number * NAMES_OFFERED + alike * NAMES_OFFERED + RANKS.indexOf(rankOf(face));
  return all
    .map((_, index) => at(all, (from + index) % all.length))
    .filter((name) => !taken.some((other) => sameName(other, name)))
    .slice(0, NAMES_OFFERED)
    .map((name, index) =>
      commandButton(
        screen,
        `${place}-name-${index}`,
        name,
        { type: "describe", seat, character: { name } },
        { look: "link" },
      ),
    );
}

function ideasFor({ t, story }: Screen, seat: number): string[] {
  const problem = story.problemAt(seat);
  if (!problem || story.people[seat]?.origin) return [];
  return ([1, 2, 3] as const).map((n) => t(`Ideas.${textIn(t.lang, problem.own) ? "own" : problem.rank}.${n}`));
}

/** `place` starts the id of each control. */
export function seatForm(screen: Screen, place: string, seat: number): SeatForm {
  const { t, story, head, drafts, canBrowse, mySeats } = screen;
  const form = { place, owner: DRAFTS.seat(head.gameId, seat), drafts, canBrowse, seat };
  const person = at(story.people, seat);
  const [given, own] = privateDetails(screen, seat);
  return {
    ...characterForm(t, form, person),
    player: person.owner.kind === "guest" ? fieldView(t, form, "player", person.userName) : null,
    names: nameButtons(screen, place, seat),
    secret: mySeats.includes(seat)
      ? { field: fieldView(t, form, "details", own), given, ideas: ideasFor(screen, seat) }
      : null,
  };
}
