import { FACES, type Face, RANKS, type Rank, SUITS, hasFace, suitOf } from "../../engine/cards.ts";
import { digest } from "../../story/digest.ts";
import { type Button, button, commandButton } from "../common/buttons.ts";
import { problemOf, themeOf } from "../common/labels.ts";
import { type View, count } from "../common/say.ts";
import { DRAFTS, type Screen } from "../common/screen.ts";

/** Offered first: sex, death, drugs, prejudice, illness and identity. */
const SENSITIVE_THEMES: readonly Face[] = ["7S", "6S", "QS", "10S", "6H", "10H", "JH", "5H"];
const SENSITIVE_PROBLEMS: readonly Rank[] = ["5", "J", "9", "2"];
const KINDS = ["line", "veil", "exclusion"] as const;

export function limitsView(screen: Screen): View {
  const { t, game, evening } = screen;
  const theme = (face: Face): Button => {
    const on = hasFace(game.ruledOut.themes, face);
    return commandButton(
      screen,
      `theme-${face}`,
      themeOf(t, evening.words, face),
      { type: "ruleOutTheme", face, out: !on },
      { on },
    );
  };
  const problem = (rank: Rank): Button => {
    const on = game.ruledOut.problems.includes(rank);
    return commandButton(
      screen,
      `problem-${rank}`,
      problemOf(t, evening.words, `${rank}S`),
      { type: "ruleOutProblem", rank, out: !on },
      { on },
    );
  };
  const others = FACES.filter((face) => !SENSITIVE_THEMES.includes(face));
  const rest = [
    ...SUITS.map((suit) => ({
      title: t(`Suit.${suit}`),
      buttons: others.filter((face) => suitOf(face) === suit).map(theme),
    })),
    { title: t("Tables.problems"), buttons: RANKS.filter((rank) => !SENSITIVE_PROBLEMS.includes(rank)).map(problem) },
  ];
  const ruledOut = rest.flatMap(({ buttons }) => buttons).filter((one) => one.pressed === "true").length;
  return {
    draft: DRAFTS.line,
    value: screen.drafts[DRAFTS.line] ?? "",
    add: KINDS.map((kind) =>
      button(`add-${kind}`, t(`Limits.${kind}`), { type: "saveLine", kind }, { detail: t(`Limits.Means.${kind}`) }),
    ),
    // Sorted, so that their order does not tell who wrote which.
    lines: screen.lines
      .toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.text.localeCompare(b.text, t.lang))
      .map((line) => ({
        kind: t(`Limits.${line.kind}`),
        text: line.text,
        remove: commandButton(
          screen,
          // Not by its place in the list, or the focus would pass from one limit to another.
          `remove-line-${digest(line.kind, line.text)}`,
          t("Limits.Remove"),
          { type: "removeLine", ...line },
          { look: "quiet" },
        ),
      })),
    first: [
      { title: t("Tables.themes"), buttons: SENSITIVE_THEMES.map(theme) },
      { title: t("Tables.problems"), buttons: SENSITIVE_PROBLEMS.map(problem) },
    ],
    more: ruledOut > 0 ? count(t, "Limits.OthersOut", ruledOut) : t("Limits.Others"),
    rest,
  };
}
