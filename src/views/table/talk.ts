import { suitOf } from "../../engine/cards.ts";
import type { Part, Talk } from "../../engine/state.ts";
import { needsPick, nextLeader, speakers } from "../../engine/talk.ts";
import { type Button, localButton, offered } from "../common/buttons.ts";
import { castMember } from "../chronicle/chronicle.ts";
import { nameOf, seatProblem, themeOf } from "../common/labels.ts";
import type { Prompt, PromptLine } from "./prompt.ts";
import { count, dotted } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";
import { type Spoken, earlierTelling, speechesNow, toldOn } from "../speeches.ts";
import { floorText, namesOf } from "./status.ts";

const SETTING_QUESTIONS = 12;
/** Shares no factor with their number, so that every question comes before any comes again. */
const SETTING_STRIDE = 5;
/** Without a note there is only a round and a name to show, and the last few are enough. */
const UNNOTED_SETTINGS = 3;
const OTHER_PROMPTS = 3;

type Wording = Pick<Prompt, "tone" | "over" | "title" | "portrait" | "lines">;

const speechOf = ({ game }: Screen, { seat }: Part): Spoken | undefined =>
  speechesNow(game).find((speech) => speech.seat === seat && speech.id.endsWith("part"));

/** The usual words for a speech, or one of the gentle ones that stand in for them. */
export const orOther = ({ t }: Screen, swaps: number, usual: string): string =>
  swaps === 0 ? usual : t(`Talk.Other.${((swaps - 1) % OTHER_PROMPTS) + 1}`);

export function introduction(screen: Screen, seat: number, swaps: number): Wording {
  const { name, portrait, facts, problem, look } = castMember(screen.t, screen.evening, seat);
  const lines: PromptLine[] = [
    { style: "text", text: dotted(facts, problem, look) },
    { style: "question", text: orOther(screen, swaps, screen.t("Talk.Intro")) },
  ];
  return { tone: "plain", title: name, portrait, lines };
}

function settingLines(screen: Screen, part: Part, speech: Spoken): PromptLine[] {
  const { t, evening, head, game } = screen;
  const known = toldOn(evening, speech).filter((other) => other.id !== speech.id);
  const ties = "talk" in game.phase ? game.phase.talk.parts.filter((other) => other.kind === "setting") : [];
  const turn = known.filter((other) => other.round < game.round).length + ties.indexOf(part) + part.swaps;
  const question = ((head.gameId.charCodeAt(0) + turn * SETTING_STRIDE) % SETTING_QUESTIONS) + 1;
  const shown = known.filter((other, index) => other.id in evening.notes || index >= known.length - UNNOTED_SETTINGS);
  return [
    { style: "question", text: t(`Setting.${question}`) },
    { style: "text", text: t(known.length > 0 ? "Talk.Established" : "Talk.FirstSetting") },
    ...shown.map((other): PromptLine => ({
      style: "recall",
      label: dotted(t("Story.Round", { n: other.round }), nameOf(evening, other.seat)),
      quote: evening.notes[other.id],
    })),
  ];
}

function themeLines(screen: Screen, speeches: Spoken[]): PromptLine[] {
  const { t, evening } = screen;
  const tones = (["bright", "dark"] as const).flatMap((style): PromptLine[] => {
    const seats = speeches.filter((speech) => speech.tone === style).map((speech) => speech.seat);
    const label = speeches.length > 1 ? namesOf(screen, seats) : undefined;
    return seats.length > 0 ? [{ style, label, text: t(`Talk.Tone.${style}`) }] : [];
  });
  const ideas = speeches.flatMap(({ seat, face, tone }): PromptLine[] => {
    if (!screen.local.idea || seat !== screen.seat || !tone) return [];
    // The standard questions would not fit a group's own theme.
    const standard = face !== null && !evening.words.themes[face];
    return [
      {
        style: "question",
        text: t(standard ? `Theme.${face}.${tone === "bright" ? "Bright" : "Dark"}` : `Talk.Idea.${tone}`),
      },
    ];
  });
  const problems = speeches.flatMap(({ seat, face }) => {
    const problem = face && suitOf(face) === "D" ? seatProblem(t, evening, seat) : "";
    return problem ? [t("Talk.Problem", { name: nameOf(evening, seat), problem })] : [];
  });
  const lies = speeches.flatMap((speech): PromptLine[] => {
    const earlier = speech.correction ? earlierTelling(evening, speech) : undefined;
    if (!earlier) return [];
    const values = { name: nameOf(evening, speech.seat), n: earlier.round, tone: t(`Tone.${earlier.tone ?? "dark"}`) };
    return [{ style: "recall", label: t("Talk.Earlier", values), quote: evening.notes[earlier.id], lie: true }];
  });
  const last = lies.at(-1);
  if (last) last.text = t("Talk.Truth");
  return [
    ...ideas,
    ...lies,
    ...(problems.length > 0
      ? [{ style: "burden" as const, label: count(t, "Talk.Problems", problems.length), text: dotted(...problems) }]
      : []),
    ...tones,
  ];
}

/** The words for parts that are told together. */
function wording(screen: Screen, parts: Part[]): Wording {
  const { t, evening } = screen;
  const [lead] = parts;
  if (!lead) return { tone: "plain", title: t("Talk.AllSpoken"), lines: [{ style: "text", text: t("Talk.Linger") }] };
  if (lead.kind === "intro") return introduction(screen, lead.seat, lead.swaps);
  const speeches = parts.flatMap((part) => speechOf(screen, part) ?? []);
  const [speech] = speeches;
  const title = t(`Topic.${lead.kind}`);
  if (lead.kind === "setting" && speech)
    return { tone: "plain", over: t("Talk.Tie"), title, lines: settingLines(screen, lead, speech) };
  if (lead.kind === "wander")
    return { tone: "debt", title, lines: [{ style: "question", text: orOther(screen, lead.swaps, t("Talk.Wander")) }] };
  const tone = speeches.every((other) => other.tone === speech?.tone) ? (speech?.tone ?? "plain") : "mixed";
  const lines = themeLines(screen, speeches);
  if (!lead.face)
    return {
      tone,
      title,
      lines: lead.kind === "free" ? [{ style: "question", text: t("Talk.Free") }, ...lines] : lines,
    };
  return { tone, over: t(`Suit.${suitOf(lead.face)}`), title: themeOf(t, evening.words, lead.face), lines };
}

export function talkButtons(screen: Screen, talk: Talk): Button[] {
  const { t, seat, local } = screen;
  const mine = talk.parts.find((part) => part.seat === seat && part.status === "waiting");
  const now = speakers(talk);
  const quiet = { look: "quiet" } as const;
  const buttons: Button[] = [];
  if (mine?.face)
    buttons.push(localButton("idea", t("Talk.NeedIdea"), { idea: !local.idea }, { ...quiet, on: local.idea }));
  if (mine)
    buttons.push(...offered(screen, "swap", t("Talk.Swap"), { type: "swap", seat: mine.seat, prompt: "part" }, quiet));
  if (mine && !needsPick(mine) && now.every(needsPick)) {
    buttons.push(...offered(screen, "take-floor", t("Dock.TakeFloor"), { type: "floor", seat: mine.seat }));
  }
  if (screen.isCroupier && talk.floor !== null && !(mine && now.includes(mine))) {
    const type = now.every(needsPick) ? "pass" : "spoken";
    const label = t(type === "pass" ? "Croupier.Skip" : "Talk.MoveOn", { name: nameOf(screen.evening, talk.floor) });
    buttons.push(...offered(screen, `move-on-${type}`, label, { type, seat: talk.floor }));
  }
  return buttons;
}

export function speakingOrder(screen: Screen, talk: Talk): Prompt["order"] {
  const now = speakers(talk);
  const next = speakers(talk, nextLeader(talk));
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
      name: nameOf(screen.evening, part.seat),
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
  const now = speakers(talk);
  const waiting = talk.parts.find(
    (part) => part.seat === screen.seat && part.status === "waiting" && !now.includes(part),
  );
  const mine = waiting && waiting.kind !== "intro" && !needsPick(waiting) ? wording(screen, [waiting]) : undefined;
  return {
    key: `talk-${talk.floor ?? ""}`,
    eyebrow: now.length > 0 ? floorText(screen, talk) : "",
    ...wording(screen, now),
    mine: mine && { title: screen.t("Talk.Yours", { title: mine.title }), lines: mine.lines.flatMap(readAhead) },
    order: speakingOrder(screen, talk),
    buttons: talkButtons(screen, talk),
  };
}
