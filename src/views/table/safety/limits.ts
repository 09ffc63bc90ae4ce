import { FACES, type Face, RANKS, type Rank, SUITS, hasFace, suitOf } from "../../../engine/cards.ts";
import { LIMIT_KINDS, limitIn } from "../../../story/limits.ts";
import { digest } from "../../../story/digest.ts";
import { type Button, button, commandButton, localButton } from "../../common/buttons.ts";
import { problemOf, titleOf } from "../../common/prompts.ts";
import { count } from "../../common/say.ts";
import { DRAFTS } from "../../common/drafts.ts";
import { type Screen } from "../../common/screen.ts";
import { suggestedLimits } from "../../playset/preview.ts";
import { confirmation } from "../../common/confirmation.ts";

/** Offered first: sex, death, drugs, prejudice, illness and identity. */
const SENSITIVE_THEMES: readonly Face[] = ["7S", "6S", "QS", "10S", "6H", "10H", "JH", "5H"];
const SENSITIVE_PROBLEMS: readonly Rank[] = ["5", "J", "9", "2"];

interface Choices {
  title: string;
  buttons: Button[];
}

export interface LimitsView {
  draft: string;
  value: string;
  add: Button[];
  suggested: Button[];
  limits: { kind: string; text: string; remove: Button }[];
  first: Choices[];
  /** The heading under which the rest is folded. */
  more: string;
  rest: Choices[];
}

/**
 * They go by their kind or title, since quoting a question would bring it back. Where that does not tell two apart,
 * each is read first, by whoever asks. A playset's own are listed while it is the one in use.
 */
function questionButtons(screen: Screen): Button[] {
  const { t, game, story } = screen;
  const out = game.ruledOut.questions
    .map((question) => ({ question, prompt: story.listed(question) }))
    .filter(({ question, prompt }) => prompt.own.text ?? !/^setting\w{8}/.test(question));
  return out.map((one) => {
    const { question, prompt } = one;
    const [id, title] = [`question-${question}`, titleOf(t, prompt)];
    const lift = { type: "ruleOutQuestion", question, out: false } as const;
    const alike = out.filter((other) => titleOf(t, other.prompt) === title);
    if (alike.length === 1) return commandButton(screen, id, title, lift, { on: true });
    const panel = confirmation("lift", lift, question, { name: "limits" });
    return localButton(id, `${title}\u00a0(${alike.indexOf(one) + 1})`, { panel }, { on: true });
  });
}

export function limitsView(screen: Screen): LimitsView {
  const { t, game, story } = screen;
  const theme = (face: Face): Button => {
    const on = hasFace(game.ruledOut.themes, face);
    return commandButton(
      screen,
      `theme-${face}`,
      titleOf(t, story.listed(face)),
      { type: "ruleOutTheme", face, out: !on },
      { on },
    );
  };
  const problem = (rank: Rank): Button => {
    const on = game.ruledOut.problems.includes(rank);
    return commandButton(
      screen,
      `problem-${rank}`,
      problemOf(t, story.listedProblem(`${rank}S`)),
      { type: "ruleOutProblem", rank, out: !on },
      { on },
    );
  };
  const questions = questionButtons(screen);
  const own = story.reworded;
  const others = FACES.filter((face) => !SENSITIVE_THEMES.includes(face) && !own.themes.includes(face));
  const otherProblems = RANKS.filter((rank) => !SENSITIVE_PROBLEMS.includes(rank) && !own.problems.includes(rank));
  const brought = [
    ...own.problems.filter((rank) => !SENSITIVE_PROBLEMS.includes(rank)).map(problem),
    ...own.themes.filter((face) => !SENSITIVE_THEMES.includes(face)).map(theme),
  ];
  const rest = [
    ...SUITS.map((suit) => ({
      title: t(`Suit.${suit}`),
      buttons: others.filter((face) => suitOf(face) === suit).map(theme),
    })),
    { title: t("Tables.problems"), buttons: otherProblems.map(problem) },
  ].filter(({ buttons }) => buttons.length > 0);
  const ruledOut = rest.flatMap(({ buttons }) => buttons).filter((one) => one.pressed === "true").length;
  return {
    draft: DRAFTS.limit(story.gameId),
    value: screen.drafts[DRAFTS.limit(story.gameId)] ?? "",
    add: LIMIT_KINDS.map((kind) =>
      button(`add-${kind}`, t(`Limits.${kind}`), { type: "saveLimit", kind }, { detail: t(`Limits.Means.${kind}`) }),
    ),
    suggested: suggestedLimits(screen),
    limits: story.limits.map((line) => ({
      kind: t(`Limits.${line.kind}`),
      text: limitIn(t.lang, line),
      remove: commandButton(
        screen,
        // Not by its place in the list, or the focus would pass from one limit to another.
        `remove-line-${digest(line.kind, line.text)}`,
        t("Limits.Remove"),
        { type: "removeLine", kind: line.kind, text: line.text },
        { look: "quiet" },
      ),
    })),
    first: [
      { title: t("Tables.themes"), buttons: SENSITIVE_THEMES.map(theme) },
      { title: t("Tables.problems"), buttons: SENSITIVE_PROBLEMS.map(problem) },
      ...(brought.length > 0 ? [{ title: t("Limits.Brought"), buttons: brought }] : []),
      ...(questions.length > 0 ? [{ title: t("Limits.Questions"), buttons: questions }] : []),
    ],
    more: ruledOut > 0 ? count(t, "Limits.OthersOut", ruledOut) : t("Limits.Others"),
    rest,
  };
}
