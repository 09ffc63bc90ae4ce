import type { Button } from "../../common/buttons.ts";
import type { CardView } from "../../common/labels.ts";
import type { Letters } from "../../writing/letters.ts";
import type { Stack } from "../felt/pieces.ts";

/** How the room is lit. */
export type Light = "plain" | "bright" | "dark" | "confession" | "debt" | "game-over" | "fortune" | "stopped";

export interface PromptLine {
  /** `recall` quotes something said earlier, and `aside-text` is a remark of less weight. An `offer` is for one listener. */
  style: "text" | "aside-text" | "recall" | "offer";
  label?: string;
  quote?: string;
  /** The paragraphs that the quote stands for, which show on demand. */
  whole?: string[];
  text?: string;
}

/** What one telling asks, and what lies before its speaker. */
export interface Asking {
  tone: Light;
  eyebrow?: string;
  /** For a moment that has a name, such as a debt scene. */
  title?: string;
  question: string;
  lines: PromptLine[];
  /** Lines that show on demand. */
  folded?: { summary: string; lines: PromptLine[]; open?: boolean };
  /** Who spoke before on the same theme. */
  follows?: { portrait: string; label: string; quote: string };
  held?: { card: CardView; theme: string };
  dice?: number[];
  stacks?: Stack[];
  /** What a character has to remember for their epilogue. */
  baggage?: { title: string; entries: { topic: string; note: string }[] }[];
  buttons: Button[];
}

export interface PromptView extends Asking, Letters {
  /** Changes with the telling, so that a new one is drawn afresh. */
  key: string;
  speaker: { name: string; portrait: string; about: string };
  /** There is much to read, so the question is set smaller. */
  dense: boolean;
  /** The telling's note, on a screen whose note field does not show it. */
  said: string;
  /** Its turn is over or has not come: it is here to be read or written. */
  offTurn: boolean;
}
