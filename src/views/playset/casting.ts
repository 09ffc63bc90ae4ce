// The other ways to a character than drawing one: a ready-made one, one's own from an earlier game, or a chosen card.
import { FACES, type Face, RANKS, at, rankOf } from "../../engine/cards.ts";
import { seatAt } from "../../engine/state.ts";
import { type Character, type Origin, type Person, sameName } from "../../story/evening.ts";
import type { Story } from "../../story/gate.ts";
import { type Text, textIn } from "../../story/playset.ts";
import type { Command } from "../../table/commands/commands.ts";
import { characterRefusal } from "../../table/commands/declared/people.ts";
import { sameOrigin } from "../../table/commands/declared/playsets.ts";
import { actorIdOf } from "../../table/save/save.ts";
import { type DrawnCard, drawnCard } from "../character/character.ts";
import { epilogueEntries } from "../chronicle/chronicle.ts";
import { type Button, commandButton, localButton } from "../common/buttons.ts";
import { NO_PORTRAIT, ageText, profileOf, purse, shortCard } from "../common/labels.ts";
import { problemOf } from "../common/prompts.ts";
import { type Say, dotted } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";
import type { PanelContent } from "../common/panel.ts";
import { confirmation } from "../common/confirmation.ts";
import { addressed } from "../guests/guests.ts";

interface Candidate {
  face: Face;
  character: Character;
  origin: Origin;
  problem?: Text;
  /** How it ended for them. */
  ending?: string[];
}

interface Offer extends DrawnCard, Pick<Candidate, "ending"> {
  name: string;
  look: string;
  portrait: string;
  take: Button;
}

interface CastingView {
  groups: { title: string; offers: Offer[] }[];
  problems: { problem: string; cards: Button[] }[];
}

/** A picture that the table cannot take must not keep anyone from a character. */
const usable = (portrait: string): string => (characterRefusal({ portrait }) ? "" : portrait);

function readyMade({ t, story: { playset } }: Screen): Candidate[] {
  if (!playset) return [];
  return playset.characters.map(({ name, age, look, portrait, card }, place) => ({
    face: card,
    character: { name: textIn(t.lang, name), age, look: textIn(t.lang, look), portrait: usable(portrait) },
    origin: { kind: "readyMade", from: playset.id, place },
  }));
}

function endingOf(t: Say, story: Story, seat: number): string[] {
  const last = epilogueEntries({ t, story }, seat).at(-1);
  return [
    dotted(t("Chronicle.Game", { n: story.number }), last?.topic || purse(t, seatAt(story.game, seat))),
    last?.note ?? "",
  ].filter(Boolean);
}

/** The latest first. One who has come back before is offered as they last were. */
function returning(screen: Screen, seat: number): Candidate[] {
  const { t, me, mySeats } = screen;
  const now = at(screen.story.people, seat);
  // A guest is known by their name, on the same screen.
  const isTheirs = ({ owner, userName }: Person): boolean =>
    owner.user === me.id &&
    owner.kind === now.owner.kind &&
    (owner.kind === "account" || sameName(userName, now.userName));
  if (!mySeats.includes(seat)) return [];
  const games = screen.pastGames();
  const cameBack = (origin: Origin): boolean =>
    games.some(({ characters }) => characters.some(({ person }) => sameOrigin(person.origin, origin)));
  return games.toReversed().flatMap(({ gameId, number, characters }) =>
    characters.flatMap(({ seat: place, face, person }): Candidate[] => {
      const { name, age, look, portrait } = person;
      const origin: Origin = { kind: "returning", from: gameId, place, actor: actorIdOf(gameId, person, place) };
      if (!isTheirs(person) || cameBack(origin)) return [];
      const story = screen.pastStory(gameId);
      const ending = story ? endingOf(t, story, place) : [t("Chronicle.Game", { n: number })];
      return [{ face, character: { name, age, look, portrait }, origin, ending, problem: person.problem }];
    }),
  );
}

/** Whether somebody wrote this seat's character, as opposed to taking it as it came. */
function isWritten({ story }: Screen, seat: number, candidates: Candidate[]): boolean {
  const { name, age, look, origin } = at(story.people, seat);
  const taken = candidates.find((one) => sameOrigin(origin, one.origin))?.character;
  return name !== (taken?.name.trim() ?? "") || look !== (taken?.look.trim() ?? "") || age !== (taken?.age ?? null);
}

export function castingPanel(screen: Screen): PanelContent<CastingView> | null {
  const { t, seat, story, game } = screen;
  if (seat === null || seatAt(game, seat).stage !== "making") return null;
  const [ready, past] = [readyMade(screen), returning(screen, seat)];
  const written = isWritten(screen, seat, [...ready, ...past]);
  const { name: ownName, userName } = at(story.people, seat);

  function offer({ face, character, origin, ending, problem }: Candidate): Offer[] {
    const drawn = drawnCard(t, story, face, problem);
    if (!drawn || seat === null) return [];
    const command: Command = { type: "takeCharacter", seat, face, character, origin };
    const name = character.name || t("Playset.Unnamed");
    const id = origin.kind === "readyMade" ? `ready-made-${origin.place}` : `bring-back-${origin.from}-${origin.place}`;
    const direct = commandButton(screen, id, t("Casting.Take", { name }), command);
    const take =
      written && !direct.why
        ? localButton(id, direct.label, {
            panel: confirmation("replaceCharacter", command, ownName || userName, { name: "casting" }),
          })
        : direct;
    return [
      {
        ...drawn,
        name: dotted(name, ageText(t, character.age)),
        look: character.look,
        portrait: character.portrait || NO_PORTRAIT,
        ending,
        take,
      },
    ];
  }

  const cardButton = (face: Face): Button => {
    const on = face === seatAt(game, seat).character;
    return commandButton(
      screen,
      `choose-${face}`,
      shortCard(t, face),
      { type: "choose", seat, face },
      { on, detail: profileOf(t, face) },
    );
  };
  const groups = [
    { title: t("Casting.ReadyMade"), offers: ready.flatMap(offer) },
    { title: t("Casting.Returning"), offers: past.flatMap(offer) },
  ];
  const problems = RANKS.flatMap((rank) => {
    const problem = problemOf(t, story.problem(`${rank}S`));
    return problem ? { problem, cards: FACES.filter((face) => rankOf(face) === rank).map(cardButton) } : [];
  });
  return {
    title: addressed(screen, t("Casting.Title")),
    body: { groups: groups.filter(({ offers }) => offers.length > 0), problems },
  };
}

export const castingButton = ({ t, story }: Screen): Button =>
  localButton("open-casting", t(story.playset?.characters.length ? "Casting.OpenReadyMade" : "Casting.Open"), {
    panel: { name: "casting" },
  });

/** How the last game ended, for a character who has come back. */
export function lastTime(screen: Screen, seat: number): string[] {
  const { origin } = at(screen.story.people, seat);
  const past = origin?.kind === "returning" ? screen.pastStory(origin.from) : undefined;
  return origin && past?.game.seats[origin.place] ? endingOf(screen.t, past, origin.place) : [];
}
