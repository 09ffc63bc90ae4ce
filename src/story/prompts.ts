// The part of the gate that prompts and problems pass through.
import { allows } from "../engine/prompts.ts";
import { type Text, textIn } from "./playset.ts";
import type { PromptKey, RuledOut } from "../engine/state.ts";
import { type Problem, type Prompt, type Wording, clearedProblem, clearedPrompt } from "./prompt.ts";
import { FACES, type Face, RANKS, type Rank, rankOf } from "../engine/cards.ts";

/** What the table is keeping from view. It is the present game's, even when an earlier one is read. */
export interface Hidden {
  ruledOut: RuledOut;
  /** The X-card is up: nothing of the story shows. */
  stopped: boolean;
  /** The reader's own seats. Only they see what they have written ahead of their turn. */
  seats?: readonly number[];
}

/** Lets prompts and problems through, or not. Chat messages, which carry their own words, need no more than this. */
export class Prompts {
  readonly #wording: Wording;

  constructor(
    wording: Wording,
    readonly hidden: Hidden,
  ) {
    this.#wording = wording;
  }

  allows(key: PromptKey): boolean {
    return allows(this.hidden.ruledOut, key);
  }

  /** Null if it is ruled out, or under the X-card. */
  prompt(key: PromptKey): Prompt | null {
    return !this.hidden.stopped && this.allows(key) ? this.listed(key) : null;
  }

  /** `own` are the words that a character has brought along for it. */
  problem(face: Face | null, own?: Text): Problem | null {
    const { stopped, ruledOut } = this.hidden;
    return face && !stopped && !ruledOut.problems.includes(rankOf(face))
      ? clearedProblem(this.#wording, face, own)
      : null;
  }

  /** Whatever is hidden. Only for the list where the group rules things out, and lifts them. */
  listed(key: PromptKey): Prompt {
    return clearedPrompt(this.#wording, key);
  }

  /** The themes and problems that the playset has renamed. For the same list. */
  get reworded(): { themes: Face[]; problems: Rank[] } {
    const { themes = {}, problems = {} } = this.#wording.playset ?? {};
    return {
      themes: FACES.filter((face) => textIn("", themes[face]?.label)),
      problems: RANKS.filter((rank) => textIn("", problems[rank])),
    };
  }

  listedProblem(face: Face): Problem {
    return clearedProblem(this.#wording, face);
  }
}
