import { type Say, dotted } from "../common/say.ts";
import type { Entry } from "./entries.ts";
import type { Published } from "./published.ts";

/** Text that reads as typed wherever it stands, even at the start of a list item. */
const plain = (text: string): string =>
  text
    .trim()
    .replace(/\s*\n\s*/g, " ")
    .replace(/[\\`*_[\]<>#|~&$@]|:(?=\/\/)|(?<=www)\./gi, "\\$&")
    .replace(/^(\d*)([-+.)=])/, "$1\\$2");

/** As in an interview: who, the question, what they said, and then the others' answers as quotations. */
function item({ who, topic, about, question, note, earlier, paragraphs, answers, lie }: Entry): string {
  const head = `${[who && `**${plain(who)}**`, plain(topic)].filter(Boolean).join(" — ")}${about && ` _(${plain(about)})_`}`;
  const said = [note, ...paragraphs].filter(Boolean).map((text) => (lie ? `~~${plain(text)}~~` : plain(text)));
  const quoted = answers.map((one) =>
    [`**${plain(one.who)}**`, ...one.paragraphs.map(plain)].map((line) => `> ${line}`).join("\n>\n"),
  );
  return [head, question && `_${plain(question)}_`, earlier && `~~${plain(earlier)}~~`, ...said, ...quoted]
    .filter(Boolean)
    .join("\n\n");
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
    ...chronicle.lives.flatMap(({ name, player, facts, problem, look, sections }) => [
      `## ${plain(name)}`,
      plain(dotted(facts, problem, player)),
      plain(look),
      ...sections.flatMap(({ title, entries }) => [`### ${title}`, ...entries.map(item)]),
    ]),
    ...under(
      t("Chronicle.Cast"),
      chronicle.cast.flatMap(({ name, player, facts, problem, look, entries }) => [
        `### ${plain(name)}`,
        plain(dotted(facts, problem, player)),
        plain(look),
        ...entries.map(item),
      ]),
    ),
    ...under(t("Chronicle.Limits"), [bullets(chronicle.limits)]),
    ...under(
      t("Chronicle.Rounds"),
      chronicle.rounds.flatMap(({ title, entries }) => [`### ${title}`, ...entries.map(item)]),
    ),
    ...under(t("Chronicle.Epilogues"), [plain(chronicle.ending), ...chronicle.epilogues.map(item)]),
    ...under(t("Chronicle.Chart"), chronicle.chart.length > 0 ? [chart.join("\n")] : []),
    ...under(
      t("Chronicle.Appendix"),
      chronicle.hands.flatMap(({ title, hands = [] }) => [`### ${title}`, bullets(hands)]),
    ),
    `_${t("Credit")}_`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
