// Which prompt a character is given. The words for each key are the views' business.
import { FACES, type Face, hasFace, withFace } from "./cards.ts";
import { epilogueOf } from "./epilogue.ts";
import {
  type DebtEvent,
  type Game,
  type Part,
  type PromptKey,
  type Question,
  type RuledOut,
  type Seat,
  endingOf,
  seatAt,
} from "./state.ts";

export const STANDARD_SETTINGS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;
const SETTINGS = STANDARD_SETTINGS.map((n): Question => `setting${n}`);
const GENTLE: Question[] = ["other1", "other2", "other3"];

export const INTRODUCTIONS: Question[] = ["intro", ...GENTLE];
export const SOURCES: Question[] = ["source", "otherSource"];
export const scenesFor = (event: DebtEvent): Question[] => [`scene${event}`, "otherScene"];

const THEMES = new Set<PromptKey>(FACES);
export const isTheme = (key: PromptKey): key is Face => THEMES.has(key);

/** A theme, a setting question or a debt scene: what could come back to someone. The other prompts only open a turn. */
export const isSubject = (key: PromptKey): boolean => isTheme(key) || /^(setting|scene\d|wander)/.test(key);

/** Remorse is asked as a debt scene, and again as that round's wandering. They are one subject (ruling 21). */
const sameSubject = (a: Question, b: Question): boolean =>
  a === b || [a, b].every((key) => key === "scene2" || key === "wander");

/** `free` asks nothing, and is what remains when all else is ruled out. */
export const allows = ({ themes, questions }: RuledOut, key: PromptKey): boolean =>
  isTheme(key) ? !hasFace(themes, key) : key === "free" || !questions.some((out) => sameSubject(out, key));

export const isAllowed = (game: Game, key: PromptKey): boolean => allows(game.ruledOut, key);

export function ruleOut({ ruledOut }: Game, key: PromptKey, out: boolean): void {
  if (isTheme(key)) ruledOut.themes = withFace(ruledOut.themes, key, out);
  else if (!out) ruledOut.questions = ruledOut.questions.filter((other) => !sameSubject(other, key));
  else if (key !== "free" && allows(ruledOut, key)) ruledOut.questions = [...ruledOut.questions, key].sort();
}

/** Null while a theme is still to be picked. */
export const promptOf = (part: Part): PromptKey | null => part.face ?? part.question ?? null;

/** The first of these that is allowed, or the next after `current`. They go round, so a swap can be swapped back. */
export function nextAllowed(game: Game, choices: Question[], current?: Question | null): Question {
  const from = current ? choices.indexOf(current) + 1 : 0;
  return [...choices.slice(from), ...choices.slice(0, from)].find((key) => isAllowed(game, key)) ?? "free";
}

/** A newcomer has introduced themselves. */
export function introduce(game: Game, seat: Seat): void {
  seat.stage = "playing";
  seat.intro = nextAllowed(game, INTRODUCTIONS);
}

/** All that this part could be asked, the usual first. */
export function questionsFor(game: Game, { kind, seat }: Part, ending = endingOf(game)): Question[] {
  switch (kind) {
    case "intro":
      return INTRODUCTIONS;
    case "wander":
      return ["wander", ...GENTLE];
    case "setting":
      return game.ownQuestions?.some((key) => isAllowed(game, key)) ? game.ownQuestions : SETTINGS;
    case "epilogue": {
      const fate = ending ? epilogueOf(seatAt(game, seat), seat, ending).fate : "onward";
      return [fate === "game-over" ? "scene6" : fate, "lastImage"];
    }
    case "free":
      return ["free"];
    case "theme":
      return [];
  }
}

/** Gives this part its first question, or its next. Ties take theirs in turn, so all come before any comes again. */
export function ask(game: Game, part: Part, ending = endingOf(game)): void {
  const choices = questionsFor(game, part, ending);
  if (choices.length === 0) return;
  if (part.kind !== "setting") {
    part.question = nextAllowed(game, choices, part.question);
    return;
  }
  const others = choices.filter((key) => key !== part.question && isAllowed(game, key));
  const last = choices[(game.asked + choices.length - 1) % choices.length];
  part.question = nextAllowed(
    game,
    choices.filter((key) => key === last || others.includes(key)),
    last,
  );
  game.asked = choices.indexOf(part.question) + 1;
}
