// The chronicle for someone who was not there: it reads from the first page to the last, and gives nothing away.
import type { Story } from "../../story/gate.ts";
import { textIn } from "../../story/playset.ts";
import type { Asked } from "../../table/save/game-file.ts";
import { seatLabel } from "../common/labels.ts";
import { type Say, dotted } from "../common/say.ts";
import { type Closing, type Opening, type Section, castOf, closingOf, openingOf, roundSections } from "./chronicle.ts";
import { type Life, lifeOf } from "./life.ts";

export interface Published extends Opening, Closing {
  pitch: string;
  /** The playset's look, blank where it has none. */
  backdrop: string;
  accent: string;
  felt: string;
  rounds: Section[];
  /** In place of the cast, the rounds and the epilogues, for whoever reads it by character. */
  lives: Life[];
  /** The appendix. */
  hands: Section[];
}

/** It has the group's limits and its accounts' names only if they are asked for (ruling 24). */
export function publishedChronicle(t: Say, whole: Story, asked: Asked, byCharacter = false): Published {
  const story = (asked.withPlayers ? whole : whole.anonymous((seat) => seatLabel(t, seat))).chronicle;
  const reading = { t, story, asTold: true };
  const { pitch, backdrop = "", accent = "", felt = "" } = story.playset ?? {};
  const opening = openingOf(reading);
  const setting = textIn(t.lang, story.playset?.title);
  const rounds = roundSections(reading, 1, story.game.round);
  return {
    ...opening,
    // The threads only repeat what the rounds have told.
    ...closingOf(reading, []),
    title: story.title || setting || opening.title,
    subtitle: dotted(story.title && setting, opening.subtitle),
    pitch: textIn(t.lang, pitch),
    backdrop,
    accent,
    felt,
    limits: asked.withLimits ? opening.limits : [],
    rounds: rounds.filter(({ entries }) => entries.length > 0).map(({ title, entries }) => ({ title, entries })),
    lives: [],
    ...(byCharacter && {
      lives: castOf(story.game).map((seat) => lifeOf(reading, seat)),
      cast: [],
      rounds: [],
      epilogues: [],
    }),
    hands: rounds.filter(({ hands = [] }) => hands.length > 0).map((round) => ({ ...round, entries: [] })),
  };
}
