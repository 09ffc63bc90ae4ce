// Written tellings and their answers, as the stage shows them.
import { digest } from "../../story/digest.ts";
import type { Telling } from "../../story/gate.ts";
import { justTold } from "../../story/stage.ts";
import { paragraphsOf } from "../chronicle/entries.ts";
import type { Button } from "../common/buttons.ts";
import { nameOf } from "../common/labels.ts";
import { topicOf } from "../common/prompts.ts";
import { dotted } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";
import { answerButton, writeButton } from "./pen.ts";

export interface Letter {
  id: string;
  heading: string;
  /** It was told just before the telling on the stage, so it is not folded away yet. */
  open: boolean;
  /** It names the text as it now reads, by which the window knows a new one. So does an answer's. */
  post: string;
  paragraphs: string[];
  answers: { who: string; post: string; paragraphs: string[] }[];
  buttons: Button[];
}

export interface Letters {
  /** What is written on the telling on the stage. */
  letter: Letter | null;
  /** Those that came before it in this conversation, the latest first. */
  earlier: Letter[];
}

function letterOf(screen: Screen, telling: Telling, open: boolean): Letter {
  const { t, story } = screen;
  const { id, seat, writing } = telling;
  return {
    id,
    heading: dotted(nameOf(story, seat), topicOf(t, telling)),
    open,
    post: digest(id, writing?.text ?? ""),
    paragraphs: paragraphsOf(telling),
    answers: (writing?.answers ?? []).map((answer, place) => ({
      post: digest(id, place, answer.text),
      who: nameOf(story, answer.seat),
      paragraphs: answer.text.split(/\n+/),
    })),
    buttons: [...answerButton(screen, `answer-${id}`, telling), ...writeButton(screen, `rewrite-${id}`, telling)],
  };
}

export function lettersOn(screen: Screen, shown: Telling): Letters {
  const before = justTold(screen.story).filter(({ id }) => id !== shown.id);
  return {
    // The buttons under the question already serve this one.
    letter: shown.writing && { ...letterOf(screen, shown, true), buttons: [] },
    earlier: before.flatMap((one, place) => (one.writing ? [letterOf(screen, one, place === 0)] : [])),
  };
}
