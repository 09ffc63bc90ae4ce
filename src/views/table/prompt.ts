import type { Button } from "../common/buttons.ts";

/** The card in the middle of the table that says what to tell. */
export interface Prompt {
  /** Changes with the speech, so that a new one is drawn afresh. */
  key: string;
  tone: "bright" | "dark" | "mixed" | "debt" | "plain";
  eyebrow: string;
  /** The heading that the title reads under. */
  over?: string;
  title: string;
  portrait?: string;
  lines: PromptLine[];
  /** What this player will tell later, while someone else has the floor. */
  mine?: { title: string; lines: PromptLine[] };
  order?: { name: string; state: string; label: string }[];
  buttons: Button[];
}

export interface PromptLine {
  style: "question" | "text" | "burden" | "bright" | "dark" | "recall";
  label?: string;
  /** Words noted earlier. */
  quote?: string;
  lie?: boolean;
  text?: string;
}
