import { type Face, suitOf } from "../../engine/cards.ts";
import type { Tone } from "../../engine/hand.ts";
import { textIn } from "../../story/playset.ts";
import type { Prompt } from "../../story/prompt.ts";
import { nameOf } from "./labels.ts";
import type { Say } from "./say.ts";

const NUMBERS = { theme1: 1, theme2: 2, theme3: 3 } as const;

/** The question that a telling was asked on this theme. For a theme by itself, it is the first that would be asked. */
export function themeQuestion(t: Say, face: Face, { own, asked }: Prompt, tone: Tone): string {
  const side = tone === "bright" ? "Bright" : "Dark";
  const name = asked?.to ? nameOf(asked.to, asked.to.seat) : "";
  // The standard questions would not fit a group's own theme.
  const playsets = textIn(t.lang, own[tone]) || (textIn(t.lang, own.label) && t(`Talk.Idea.${tone}`));
  const angle = asked ? asked.angle : "own";
  switch (angle) {
    case "theme1":
    case "theme2":
    case "theme3":
      return t(`Theme.${face}.${side}${NUMBERS[angle]}`);
    case "reply1":
    case "reply2":
    case "reply3":
    case "reply4":
      return t(`Follow.${suitOf(face)}.${side}.${angle}`, { name });
    case "echo1":
    case "echo2":
    case "echo3":
      return t(`Follow.Own.${side}.${angle}`, { name });
    case "open1":
    case "open2":
      return t(`Open.${suitOf(face)}.${side}.${angle}`);
    case "own":
      return playsets || t(`Theme.${face}.${side}1`);
    case "former":
      return playsets || t(`Former.${face}.${side}`);
    case "again":
    case "usual":
    case "other":
    case null:
      return "";
  }
}
