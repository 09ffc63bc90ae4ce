import type { Face } from "../../engine/cards.ts";
import type { Evening } from "../../table/save/save.ts";
import { nameOf, sceneOf, shortCard, themeOf } from "../common/labels.ts";
import { type Say, dotted } from "../common/say.ts";
import { type Spoken, earlierTelling, takenBackBy } from "../speeches.ts";

/** A speech, as the chronicle and a character's story list it. */
export interface Item {
  id: string;
  who: string;
  topic: string;
  /** Its round, card and tone, and whether it was a lie. */
  about: string;
  tone: string;
  note: string;
  lie: boolean;
  /** For a correction: the words that it takes back. */
  earlier: string;
}

/** These say "it", as in "Who caused it?", and only read under their heading. */
const ABOUT_THE_PROBLEM: readonly Face[] = ["2D", "3D", "7D", "8D", "9D"];

export function topicOf(t: Say, { words }: Evening, speech: Spoken): string {
  const { face, event } = speech;
  if (event) return sceneOf(t, words, event, speech.swapped).title;
  if (!face) return t(`Topic.${speech.kind}`);
  const theme = themeOf(t, words, face);
  return ABOUT_THE_PROBLEM.includes(face) && !words.themes[face] ? t("Topic.D", { theme }) : theme;
}

export function itemOf(t: Say, evening: Evening, speech: Spoken, withRound = true): Item {
  const truth = takenBackBy(evening, speech);
  const earlier = speech.correction ? earlierTelling(evening, speech) : undefined;
  return {
    id: speech.id,
    who: nameOf(evening, speech.seat),
    topic: topicOf(t, evening, speech),
    about: dotted(
      withRound && speech.round > 0 && t("Story.Round", { n: speech.round }),
      speech.face && shortCard(t, speech.face),
      speech.tone && t(`Tone.${speech.tone}`),
      earlier && t("Story.Corrects", { n: earlier.round }),
      truth && t("Story.Lie", { n: truth.round }),
    ),
    tone: speech.tone ?? (speech.kind === "loan" || speech.kind === "scene" ? "debt" : "plain"),
    note: evening.notes[speech.id] ?? "",
    lie: truth !== undefined,
    earlier: (earlier && evening.notes[earlier.id]) ?? "",
  };
}
