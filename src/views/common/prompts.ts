// The only place that words a prompt. It takes nothing but what the gate has let through.
import { type Face, RANKS, inTurn } from "../../engine/cards.ts";
import { GAME_OVER } from "../../engine/debt.ts";
import type { Tone } from "../../engine/hand.ts";
import { STANDARD_SETTINGS, isTheme } from "../../engine/prompts.ts";
import { DEBT_EVENTS } from "../../engine/schema.ts";
import type { DebtEvent, PromptKey } from "../../engine/state.ts";
import type { Story, Telling } from "../../story/gate.ts";
import type { Prompts } from "../../story/prompts.ts";
import { textIn } from "../../story/playset.ts";
import type { Asked, Problem, Prompt } from "../../story/prompt.ts";
import type { PlainKey, Say } from "./say.ts";
import { themeQuestion } from "./theme-question.ts";
import { outlookOf } from "../../engine/epilogue.ts";

type Fixed = Exclude<PromptKey, Face | `scene${DebtEvent}` | `setting${string}`>;

/** The title and the question of each prompt that no group rewrites. */
const FIXED: Record<Fixed, [PlainKey, PlainKey]> = {
  intro: ["Topic.intro", "Talk.Intro"],
  wander: ["Topic.wander", "Talk.Wander"],
  other1: ["Topic.other", "Talk.Other.1"],
  other2: ["Topic.other", "Talk.Other.2"],
  other3: ["Topic.other", "Talk.Other.3"],
  fortune: ["Band.Fate.fortune", "Epilogue.Fate.fortune"],
  onward: ["Topic.epilogue", "Epilogue.Fate.onward"],
  lastImage: ["Topic.lastImage", "Talk.OtherEpilogue"],
  free: ["Topic.free", "Talk.Free"],
  source: ["Topic.loan", "Scene.Source"],
  otherSource: ["Topic.otherSource", "Scene.OtherSource"],
  otherScene: ["Scene.OtherTitle", "Scene.OtherText"],
};

const isFixed = (key: PromptKey): key is Fixed => key in FIXED;
const eventOf = (key: PromptKey): DebtEvent | undefined => DEBT_EVENTS.find((event) => key === `scene${event}`);

/** A theme's label, a debt scene's title, or the kind of any other prompt. */
export function titleOf(t: Say, { key, own }: Prompt): string {
  const event = eventOf(key);
  const standard = isTheme(key)
    ? (`Theme.${key}.Label` as const)
    : event
      ? (`Debt.${event}.Title` as const)
      : isFixed(key)
        ? FIXED[key][0]
        : "Topic.setting";
  return textIn(t.lang, own.label) || t(standard);
}

/** A playset's problems have no question of their own, and would all get the same. */
const OWN_WORDINGS = [1, 2, 3] as const;

/** An epilogue's question follows the character's problem and their means. The `other` one is for a neighbour with the same. */
function lastQuestion(t: Say, ending: NonNullable<Asked["ending"]>, angle: Asked["angle"]): string {
  const { problem } = ending;
  const [outlook, own] = [outlookOf(ending), textIn(t.lang, problem?.own)];
  if (!problem || angle === "other") return t(`Epilogue.Ask.other.${outlook}`);
  if (!own) return t(`Epilogue.Ask.${problem.rank}.${outlook}`);
  const wording = inTurn(OWN_WORDINGS, RANKS.indexOf(problem.rank));
  return t(`Epilogue.Ask.own.${outlook}.${wording}`, { problem: own });
}

/** What the character is asked. `tone` is for a theme that is not a telling's. Empty if no record says. */
export function questionOf(t: Say, prompt: Prompt, tone: Tone | null = null): string {
  const { key, own, asked } = prompt;
  if (isTheme(key)) return themeQuestion(t, key, prompt, asked?.tone ?? tone ?? "dark");
  if ((key === "onward" || key === "fortune") && asked?.ending && asked.angle !== "former")
    return lastQuestion(t, asked.ending, asked.angle);
  if (key === "wander" && asked?.angle === "other") return t("Talk.WanderToo");
  const event = eventOf(key);
  const setting = STANDARD_SETTINGS.find((n) => key === `setting${n}`) ?? 1;
  return (
    textIn(t.lang, own.text) || t(isFixed(key) ? FIXED[key][1] : event ? `Debt.${event}.Text` : `Setting.${setting}`)
  );
}

/** These say "it", as in "Who caused it?", and only read under their heading. */
const ABOUT_THE_PROBLEM: readonly PromptKey[] = ["2D", "3D", "7D", "8D", "9D"];

/** What a telling goes by in a list. */
export function topicOf(t: Say, { kind, prompt }: Telling): string {
  if (kind !== "theme" && kind !== "scene" && kind !== "wander") return t(`Topic.${kind}`);
  const title = titleOf(t, prompt);
  return ABOUT_THE_PROBLEM.includes(prompt.key) && !prompt.own.label ? t("Topic.D", { theme: title }) : title;
}

/** A card's theme, or why it does not show. */
export function themeOf(t: Say, gate: Prompts, face: Face): string {
  const prompt = gate.prompt(face);
  return prompt ? titleOf(t, prompt) : t(gate.hidden.stopped ? "Chat.Hidden" : "Talk.RuledOut");
}

export const problemOf = (t: Say, problem: Problem | null): string =>
  problem ? textIn(t.lang, problem.own) || t(`Problem.${problem.rank}`) : "";

/** Empty if the group has since ruled that problem out. */
export const seatProblem = (t: Say, story: Story, seat: number): string => problemOf(t, story.problemAt(seat));

export const isGameOver = ({ key }: Prompt): boolean => key === `scene${GAME_OVER}`;
