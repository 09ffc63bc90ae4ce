// One line, the first time that this person meets something, on what it means for the story.
import { faceOf, hasFace } from "../../../engine/cards.ts";
import { toneOf } from "../../../engine/hand.ts";
import { isAllowed } from "../../../engine/prompts.ts";
import { outcomeAt } from "../../../engine/record.ts";
import { type Talk, hasEntered, seatAt } from "../../../engine/state.ts";
import { needsPick, partOf, speaker, talkOf } from "../../../engine/talk.ts";
import { type Button, button } from "../../common/buttons.ts";
import type { Screen } from "../../common/screen.ts";
import { type Lesson, NOTHING_TAUGHT, type Taught } from "../../common/taught.ts";
import { blindHasRisen } from "../felt/betting.ts";

export interface HintView {
  text: string;
  hide: Button;
}

type Met = (Lesson | false | null | undefined)[];

function isPicking({ game, mySeat }: Screen): boolean {
  const part = mySeat === null ? undefined : partOf(game, mySeat);
  return part?.status === "waiting" && needsPick(part);
}

function resultAt({ game }: Screen, seat: number | null): Lesson | null {
  const outcome = seat === null ? null : outcomeAt(game, seat);
  return outcome && (toneOf(outcome) ?? "tie");
}

function metInNarration(screen: Screen, talk: Talk): Met {
  const { game, story, mySeat } = screen;
  const mine = resultAt(screen, mySeat);
  if (mySeat !== null && isPicking(screen)) {
    const { told, hand } = seatAt(game, mySeat);
    const offered = (game.options.themesFrom === "bank" ? game.bank : hand).map(faceOf);
    return [offered.some((face) => isAllowed(game, face) && hasFace(told, face)) && "again", mine];
  }
  const { onStage } = story;
  const face = speaker(talk)?.face;
  return [
    onStage?.correction && "again",
    face && talk.parts.some((part) => part.status === "told" && part.face === face) && "shared",
    mine,
    onStage && resultAt(screen, onStage.seat),
    onStage?.seat === mySeat && "narration",
  ];
}

/** What there is to explain now, the most pressing first. */
function met(screen: Screen): Met {
  const { game, mySeat } = screen;
  const { phase } = game;
  const seat = mySeat === null ? null : seatAt(game, mySeat);
  if (phase.name === "narration") return metInNarration(screen, phase.talk);
  if (phase.name === "playing") return [seat !== null && seat.hand.length > 0 && "playing"];
  if (phase.name !== "betting") return [];
  return [game.loans.length > 0 && "loan", blindHasRisen(screen) && "blind", seat && hasEntered(seat) && "betting"];
}

/** It is long enough to read a line in: a choice, a telling, a hand or the bets. */
function momentOf(screen: Screen): string {
  const { head, game } = screen;
  const part = isPicking(screen) ? "picking" : (talkOf(game)?.spoken.length ?? game.loans.length > 0);
  return [head.gameId, game.round, game.phase.name, part].join();
}

export function lessonOf(screen: Screen): Lesson | null {
  const { hints, stop, waiting, local, game, seat, taught = NOTHING_TAUGHT } = screen;
  const busy = local.panel !== null || (seat !== null && seatAt(game, seat).stage === "making");
  if (!hints || stop || waiting || busy || local.display) return null;
  const lessons = met(screen).flatMap((lesson) => lesson || []);
  const latest = taught.said.at(-1);
  if (latest && taught.moment === momentOf(screen) && lessons.includes(latest)) return latest;
  return lessons.find((lesson) => !taught.said.includes(lesson)) ?? null;
}

/** What this person knows once they have seen this screen. It is the same object if they have learnt nothing. */
export function taughtAfter(screen: Screen): Taught {
  const { taught = NOTHING_TAUGHT } = screen;
  const lesson = lessonOf(screen);
  return !lesson || taught.said.includes(lesson)
    ? taught
    : { said: [...taught.said, lesson], moment: momentOf(screen) };
}

export function hintView(screen: Screen): HintView | null {
  const { t } = screen;
  const lesson = lessonOf(screen);
  const hide = button("hide-hints", t("Hint.Hide"), { type: "hideHints" }, { look: "link" });
  return lesson && { text: t(`Hint.${lesson}`), hide };
}
