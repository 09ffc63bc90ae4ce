import { suitOf } from "../../engine/cards.ts";
import type { Part, Talk } from "../../engine/state.ts";
import { needsPick, nextSpeaker, speaker } from "../../engine/talk.ts";
import type { Telling } from "../../story/gate.ts";
import { textIn } from "../../story/playset.ts";
import { castMember } from "../chronicle/chronicle.ts";
import { type Button, localButton, offered } from "../common/buttons.ts";
import { nameOf } from "../common/labels.ts";
import { questionOf, seatProblem, titleOf } from "../common/prompts.ts";
import { dotted } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";
import type { Prompt, PromptLine } from "./prompt.ts";
import { floorText } from "./status.ts";

/** Without a note there is only a round and a name to show, and the last few are enough. */
const UNNOTED_SETTINGS = 3;

type Wording = Pick<Prompt, "tone" | "over" | "title" | "portrait" | "lines">;

export function introduction({ t, story }: Screen, { seat, prompt }: Telling): Wording {
  const { name, portrait, facts, problem, look } = castMember(t, story, seat);
  const lines: PromptLine[] = [
    { style: "text", text: dotted(facts, problem, look) },
    { style: "question", text: questionOf(t, prompt) },
  ];
  return { tone: "plain", title: name, portrait, lines };
}

function settingLines({ t, story }: Screen, telling: Telling): PromptLine[] {
  const facts = story.playset?.facts ?? [];
  const known = story.toldOn(telling).filter((other) => other.id !== telling.id);
  const shown = known.filter((other, index) => other.note || index >= known.length - UNNOTED_SETTINGS);
  return [
    { style: "question", text: questionOf(t, telling.prompt) },
    { style: "text", text: t(known.length + facts.length > 0 ? "Talk.Established" : "Talk.FirstSetting") },
    ...facts.map((fact): PromptLine => ({ style: "recall", quote: textIn(t.lang, fact) })),
    ...shown.map(({ round, seat, note }): PromptLine => ({
      style: "recall",
      label: dotted(t("Story.Round", { n: round }), nameOf(story, seat)),
      quote: note,
    })),
  ];
}

function themeLines(screen: Screen, telling: Telling): PromptLine[] {
  const { t, story } = screen;
  const { seat, face, tone } = telling;
  const name = nameOf(story, seat);
  const problem = face && suitOf(face) === "D" ? seatProblem(t, story, seat) : "";
  const earlier = telling.correction ? story.earlier(telling) : undefined;
  const lines: PromptLine[] = [];
  if (!face || (screen.local.idea && seat === screen.seat))
    lines.push({ style: "question", text: questionOf(t, telling.prompt, tone) });
  if (earlier) {
    const label = t("Talk.Earlier", { name, n: earlier.round, tone: t(`Tone.${earlier.tone ?? "dark"}`) });
    lines.push({ style: "recall", label, quote: earlier.note, lie: true, text: t("Talk.Truth") });
  }
  if (problem)
    lines.push({ style: "burden", label: t("Talk.Problems.one"), text: t("Talk.Problem", { name, problem }) });
  if (tone) lines.push({ style: tone, text: t(`Talk.Tone.${tone}`) });
  return lines;
}

function wording(screen: Screen, part: Part | undefined): Wording {
  const { t, story } = screen;
  if (!part) return { tone: "plain", title: t("Talk.AllSpoken"), lines: [{ style: "text", text: t("Talk.Linger") }] };
  const telling = story.now.find(({ seat, kind }) => seat === part.seat && kind === part.kind);
  const title = t(`Topic.${part.kind}`);
  if (!telling) return { tone: "plain", title, lines: [] };
  const { kind, face, prompt } = telling;
  if (kind === "intro") return introduction(screen, telling);
  if (kind === "setting") return { tone: "plain", over: t("Talk.Tie"), title, lines: settingLines(screen, telling) };
  if (kind === "wander") return { tone: "debt", title, lines: [{ style: "question", text: questionOf(t, prompt) }] };
  const over = face ? t(`Suit.${suitOf(face)}`) : undefined;
  return { tone: telling.tone ?? "plain", over, title: titleOf(t, prompt), lines: themeLines(screen, telling) };
}

export function talkButtons(screen: Screen, talk: Talk): Button[] {
  const { t, seat, local } = screen;
  const mine = talk.parts.find((part) => part.seat === seat && part.status === "waiting");
  const now = speaker(talk);
  const choosing = !now || needsPick(now);
  const quiet = { look: "quiet" } as const;
  const buttons: Button[] = [];
  if (mine?.face)
    buttons.push(localButton("idea", t("Talk.NeedIdea"), { idea: !local.idea }, { ...quiet, on: local.idea }));
  // A swap changes only a prompt that is on show, and an introduction or an epilogue is not shown ahead.
  if (mine && (mine === now || screen.game.phase.name === "narration"))
    buttons.push(...offered(screen, "swap", t("Talk.Swap"), { type: "swap", seat: mine.seat, prompt: "part" }, quiet));
  if (mine)
    buttons.push(...offered(screen, "never-told", t("Talk.NeverTold"), { type: "neverTold", seat: mine.seat }, quiet));
  if (mine && !needsPick(mine) && choosing)
    buttons.push(...offered(screen, "take-floor", t("Dock.TakeFloor"), { type: "floor", seat: mine.seat }));
  if (screen.isCroupier && now && now !== mine) {
    const type = choosing ? "pass" : "spoken";
    const label = t(choosing ? "Croupier.Skip" : "Talk.MoveOn", { name: nameOf(screen.story, now.seat) });
    buttons.push(...offered(screen, `move-on-${type}`, label, { type, seat: now.seat }));
  }
  return buttons;
}

export function speakingOrder(screen: Screen, talk: Talk): Prompt["order"] {
  const now = talk.parts.filter((part) => part.seat === talk.floor);
  const next = talk.parts.filter((part) => part.seat === nextSpeaker(talk));
  const done = talk.spoken.flatMap((seat) => talk.parts.filter((part) => part.seat === seat));
  return [...new Set([...done, ...now, ...next, ...talk.parts])].map((part) => {
    const state = now.includes(part)
      ? "Speaking"
      : part.status !== "waiting"
        ? part.status
        : next.includes(part)
          ? "Next"
          : "";
    return {
      name: nameOf(screen.story, part.seat),
      state: state.toLowerCase(),
      label: state && screen.t(`Seat.${state}`),
    };
  });
}

/** What is worth reading ahead. The rest waits for the floor. */
function readAhead(line: PromptLine): PromptLine[] {
  if (line.lie) return [{ ...line, text: undefined }];
  return line.style === "question" || line.style === "burden" ? [line] : [];
}

/** The introductions and the narration. */
export function talkPrompt(screen: Screen, talk: Talk): Prompt {
  const now = speaker(talk);
  const waiting = talk.parts.find((part) => part.seat === screen.seat && part.status === "waiting" && part !== now);
  const mine = waiting && waiting.kind !== "intro" && !needsPick(waiting) ? wording(screen, waiting) : undefined;
  return {
    key: `talk-${talk.floor ?? ""}`,
    eyebrow: now ? floorText(screen, talk) : "",
    ...wording(screen, now),
    mine: mine && { title: screen.t("Talk.Yours", { title: mine.title }), lines: mine.lines.flatMap(readAhead) },
    order: speakingOrder(screen, talk),
    buttons: talkButtons(screen, talk),
  };
}
