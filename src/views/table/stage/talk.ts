// What the stage asks in an introduction or a narration.
import { suitOf } from "../../../engine/cards.ts";
import { seatAt } from "../../../engine/state.ts";
import { needsPick, speaker, talkOf } from "../../../engine/talk.ts";
import type { Telling } from "../../../story/gate.ts";
import { castMember } from "../../chronicle/chronicle.ts";
import { type Button, offered } from "../../common/buttons.ts";
import { ageText, cardView, factsOf, nameOf, profileOf } from "../../common/labels.ts";
import { questionOf, titleOf } from "../../common/prompts.ts";
import { count, dotted } from "../../common/say.ts";
import type { Screen } from "../../common/screen.ts";
import { recalled } from "../../writing/gist.ts";
import { isChoosing } from "../../common/choosing.ts";
import type { Asking, PromptLine } from "./prompt.ts";
import { invitedDetail, offeredQuestion, reminder, spokeBefore } from "./conversation.ts";

/** How much of the setting stays in view. What was said before that is folded away. */
const LATEST_SETTINGS = 2;

export function introduction(screen: Screen, { seat, prompt }: Telling): Asking {
  const { t, game, story } = screen;
  const { problem, look } = castMember(t, story, seat);
  const text = dotted(ageText(t, story.people[seat]?.age), look);
  const { character } = seatAt(game, seat);
  const newcomer = game.phase.name === "betting";
  return {
    tone: "plain",
    eyebrow: t(newcomer ? "Talk.Newcomer" : "Topic.intro"),
    question: questionOf(t, prompt),
    lines: text ? [{ style: "text", text }] : [],
    held: character && problem ? { card: cardView(t, character), theme: profileOf(t, character) } : undefined,
    buttons: newcomer
      ? offered(screen, "introduced", t(seat === screen.seat ? "Dock.Spoken" : "Talk.MoveOn"), { type: "spoken", seat })
      : talkButtons(screen, seat),
  };
}

export function setting(screen: Screen, telling: Telling): Asking {
  const { t, story } = screen;
  const known = [
    ...factsOf(t, story).map((quote): PromptLine => ({ style: "recall", quote })),
    ...story
      .toldOn(telling)
      .filter(({ id }) => id !== telling.id)
      .map((other): PromptLine => ({
        style: "recall",
        label: dotted(t("Story.Round", { n: other.round }), nameOf(story, other.seat)),
        ...recalled(other),
      })),
  ];
  const noted = known.filter(({ quote }) => quote);
  const older = noted.slice(0, -LATEST_SETTINGS);
  return {
    tone: "plain",
    eyebrow: dotted(t("Talk.Tie"), t("Topic.setting")),
    question: questionOf(t, telling.prompt),
    lines: [
      { style: "aside-text", text: t(known.length > 0 ? "Talk.Established" : "Talk.FirstSetting") },
      ...noted.slice(-LATEST_SETTINGS),
    ],
    folded: older.length > 0 ? { summary: count(t, "Talk.Older", older.length), lines: older } : undefined,
    buttons: talkButtons(screen, telling.seat),
  };
}

export function wandering(screen: Screen, { seat, prompt }: Telling): Asking {
  const { t } = screen;
  return {
    tone: "debt",
    eyebrow: titleOf(t, prompt),
    question: questionOf(t, prompt),
    lines: [],
    buttons: talkButtons(screen, seat),
  };
}

export function theme(screen: Screen, telling: Telling): Asking {
  const { t, story } = screen;
  const { seat, face, tone, prompt } = telling;
  const earlier = telling.correction ? story.earlier(telling) : undefined;
  const lie = earlier && recalled(earlier);
  const heading = earlier ? t("Talk.Confession") : face ? t(`Suit.${suitOf(face)}`) : t("Topic.free");
  return {
    tone: earlier ? "confession" : (tone ?? "plain"),
    eyebrow: dotted(tone && t(`Talk.Tone.${tone}`), heading),
    question: questionOf(t, prompt, tone),
    lines: earlier
      ? [
          { style: "recall", label: t(lie?.quote ? "Story.Round" : "Talk.Earlier", { n: earlier.round }), ...lie },
          { style: "text", text: t("Talk.Truth") },
        ]
      : [...reminder(screen, telling), ...offeredQuestion(screen, telling)],
    follows: spokeBefore(screen, telling),
    folded: invitedDetail(screen, telling),
    held: face ? { card: cardView(t, face), theme: titleOf(t, prompt) } : undefined,
    buttons: talkButtons(screen, seat),
  };
}

/** The Croupier's way past whoever has the floor. */
export function moveOnButton(screen: Screen): Button[] {
  const { t, game, story } = screen;
  const talk = talkOf(game);
  const now = talk && speaker(talk);
  if (!now || !screen.isCroupier || now.seat === screen.seat || isChoosing(screen)) return [];
  const type = needsPick(now) ? "pass" : "spoken";
  const label = t(needsPick(now) ? "Croupier.Skip" : "Talk.MoveOn", { name: nameOf(story, now.seat) });
  return offered(screen, `move-on-${type}`, label, { type, seat: now.seat }, { look: "link" });
}

/** Under the question of this speaker. */
export function talkButtons(screen: Screen, seat: number): Button[] {
  if (seat !== screen.seat) return moveOnButton(screen);
  return offered(screen, "never-told", screen.t("Talk.NeverTold"), { type: "neverTold", seat }, { look: "link" });
}
