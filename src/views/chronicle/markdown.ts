import { type Say, dotted } from "../common/say.ts";
import type { Entry } from "./entries.ts";
import type { Published } from "./published.ts";

/** Text that reads as typed wherever it stands, even at the start of a list item. */
const plain = (text: string): string =>
  text
    .replace(/\s*\n\s*/g, " ")
    .replace(/[\\`*_[\]<>#|~&$@]|:(?=\/\/)|(?<=www)\./gi, "\\$&")
    .replace(/^(\d*)([-+.)=])/, "$1\\$2");

/** A telling that was only noted is an item of a list. One that was written stands as paragraphs of its own. */
function item({ who, topic, about, note, earlier, paragraphs, answers }: Entry): string {
  const head = `- ${[who && `**${plain(who)}**`, plain(topic)].filter(Boolean).join(" — ")}${about && ` _(${plain(about)})_`}`;
  const quotes = [earlier && `~~${plain(earlier)}~~`, plain(note)].filter(Boolean).map((quote) => `  > ${quote}`);
  const prose = [...paragraphs.map(plain), ...answers.map((one) => `**${plain(one.who)}** — ${plain(one.text)}`)];
  const noted = quotes.length > 0 ? `${head}\n${quotes.join("\n  >\n")}` : head;
  return prose.length > 0 ? `${[noted, ...prose].join("\n\n")}\n` : noted;
}

const bullets = (texts: string[]): string => texts.map((text) => `- ${plain(text)}`).join("\n");

export function markdownOf(t: Say, chronicle: Published): string {
  const under = (title: string, blocks: string[]): string[] => (blocks.some(Boolean) ? [`## ${title}`, ...blocks] : []);
  const chart = [
    `| ${t("Chronicle.Character")} | ${t("Chronicle.Chips")} | ${t("Chronicle.Debts")} | ${t("Chronicle.Purse")} |`,
    "| --- | --- | --- | --- |",
    ...chronicle.chart.map((one) => `| ${plain(one.name)} | ${one.chipBars} | ${one.debtBars} | ${one.summary} |`),
  ];
  const blocks = [
    `# ${plain(chronicle.title)}`,
    plain(dotted(t("Title"), chronicle.subtitle)),
    plain(chronicle.pitch),
    bullets(chronicle.facts),
    ...under(
      t("Chronicle.Cast"),
      chronicle.cast.flatMap(({ name, player, facts, problem, look, entries }) => [
        `### ${plain(name)}`,
        plain(dotted(facts, problem, player)),
        plain(look),
        entries.map(item).join("\n"),
      ]),
    ),
    ...under(t("Chronicle.Limits"), [bullets(chronicle.limits)]),
    ...under(
      t("Chronicle.Rounds"),
      chronicle.rounds.flatMap(({ title, entries }) => [`### ${title}`, entries.map(item).join("\n")]),
    ),
    ...under(t("Chronicle.Epilogues"), [plain(chronicle.ending), chronicle.epilogues.map(item).join("\n")]),
    ...under(t("Chronicle.Chart"), chronicle.chart.length > 0 ? [chart.join("\n")] : []),
    ...under(
      t("Chronicle.Appendix"),
      chronicle.hands.flatMap(({ title, hands = [] }) => [`### ${title}`, bullets(hands)]),
    ),
    `_${t("Credit")}_`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
