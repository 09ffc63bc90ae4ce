import type { Story, Telling } from "../../story/gate.ts";
import type { Button } from "../common/buttons.ts";
import { nameOf, shortCard } from "../common/labels.ts";
import { questionOf, topicOf } from "../common/prompts.ts";
import { type Say, dotted } from "../common/say.ts";

/** A telling, as the chronicle and a character's story list it. */
export interface Entry {
  id: string;
  who: string;
  topic: string;
  /** Its round, card and tone, and what became of it. */
  about: string;
  tone: string;
  /** Empty once its subject is ruled out. */
  question: string;
  note: string;
  /** What was typed instead of spoken, and the answers to it. */
  paragraphs: string[];
  answers: { who: string; paragraphs: string[] }[];
  lie: boolean;
  /** For a correction: the words that it takes back. */
  earlier: string;
  /** On a screen that may edit or strike it. */
  buttons: Button[];
}

/** Who reads which story, and what they may do about each telling. */
export interface Reading {
  t: Say;
  story: Story;
  /** A lie stands as it was told, and shows only where it is confessed. */
  asTold?: boolean;
  buttonsFor?: (telling: Telling) => Button[];
}

/** What is written on a loan is only its creditor's name. */
export const paragraphsOf = ({ writing, kind }: Telling): string[] =>
  writing && kind !== "loan" ? writing.text.split(/\n+/).filter(Boolean) : [];

export function entryOf({ t, story, asTold, buttonsFor }: Reading, telling: Telling, withRound = true): Entry {
  const { id, seat, round, kind, key, face, tone, status } = telling;
  const told = story.isTold(telling);
  const truth = asTold ? undefined : story.takenBackBy(telling);
  const earlier = telling.correction && told ? story.earlier(telling) : undefined;
  return {
    id,
    who: nameOf(story, seat),
    topic: topicOf(t, telling),
    about: dotted(
      withRound && round > 0 && t("Story.Round", { n: round }),
      face && shortCard(t, face),
      kind === "loan" && telling.writing && t("Creditor.Owed", { name: telling.writing.text }),
      tone && t(`Tone.${tone}`),
      !told && status !== "waiting" && t(status === "setAside" ? "Story.SetAside" : "Story.NotTold"),
      earlier && t("Story.Corrects", { n: earlier.round }),
      truth && t("Story.Lie", { n: truth.round }),
    ),
    tone: tone ?? (kind === "loan" || kind === "scene" ? "debt" : "plain"),
    question: story.allows(key) && (kind !== "loan" || telling.note) ? questionOf(t, telling.prompt, tone) : "",
    note: telling.note,
    paragraphs: paragraphsOf(telling),
    answers:
      telling.writing?.answers.map((answer) => ({
        who: t("Story.Answers", { name: nameOf(story, answer.seat) }),
        paragraphs: answer.text.split(/\n+/),
      })) ?? [],
    lie: truth !== undefined,
    earlier: earlier ? earlier.note || (paragraphsOf(earlier)[0] ?? "") : "",
    buttons: buttonsFor?.(telling) ?? [],
  };
}
