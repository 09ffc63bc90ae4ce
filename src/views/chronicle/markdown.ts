import { type Say, dotted } from "../common/say.ts";
import type { Chronicle, Section } from "./chronicle.ts";
import type { Entry } from "./entries.ts";

/** Text that reads as typed wherever it stands, even at the start of a list item. */
const plain = (text: string): string =>
  text
    .replace(/\s*\n\s*/g, " ")
    .replace(/[\\`*_[\]<>#|~&$@]|:(?=\/\/)|(?<=www)\./gi, "\\$&")
    .replace(/^(\d*)([-+.)=])/, "$1\\$2");

const struck = (text: string, lie: boolean): string => (lie ? `~~${plain(text)}~~` : plain(text));

function item({ who, topic, about, note, lie, earlier, paragraphs, answers }: Entry): string {
  const head = `- ${[who && `**${plain(who)}**`, topic && struck(topic, lie)].filter(Boolean).join(" — ")}${about && ` _(${plain(about)})_`}`;
  const quotes = [
    earlier && struck(earlier, true),
    ...[note, ...paragraphs].map((text) => text && struck(text, lie)),
    ...answers.map((one) => `**${plain(one.who)}** — ${plain(one.text)}`),
  ].filter(Boolean);
  return quotes.length > 0 ? `${head}\n${quotes.map((quote) => `  > ${quote}`).join("\n  >\n")}` : head;
}

const bullets = (texts: string[]): string => texts.map((text) => `- ${plain(text)}`).join("\n");

export function markdownOf(t: Say, chronicle: Chronicle): string {
  const under = (title: string, blocks: string[]): string[] => (blocks.some(Boolean) ? [`## ${title}`, ...blocks] : []);
  const thread = ({ title, items }: Section): string[] => under(title, [items.map(item).join("\n")]);
  const chart = [
    `| ${t("Chronicle.Character")} | ${t("Chronicle.Chips")} | ${t("Chronicle.Debts")} | ${t("Chronicle.Purse")} |`,
    "| --- | --- | --- | --- |",
    ...chronicle.chart.map((one) => `| ${plain(one.name)} | ${one.chipBars} | ${one.debtBars} | ${one.summary} |`),
  ];
  const blocks = [
    `# ${t("Title")} — ${plain(chronicle.title)}`,
    chronicle.subtitle,
    ...under(
      t("Chronicle.Cast"),
      chronicle.cast.flatMap(({ name, player, facts, problem, look, items }) => [
        `### ${plain(name)}`,
        plain(dotted(facts, problem, player)),
        plain(look),
        items.map(item).join("\n"),
      ]),
    ),
    ...under(t("Chronicle.Limits"), [bullets(chronicle.limits)]),
    ...chronicle.setting.flatMap(thread),
    ...under(
      t("Chronicle.Rounds"),
      chronicle.rounds.flatMap(({ title, items, hands = [] }) => [
        `### ${title}`,
        items.map(item).join("\n"),
        hands.length === 0
          ? ""
          : `<details><summary>${t("Chronicle.Hands")}</summary>\n\n${bullets(hands)}\n\n</details>`,
      ]),
    ),
    ...chronicle.threads.flatMap(thread),
    ...under(t("Chronicle.Epilogues"), [plain(chronicle.ending), chronicle.epilogues.map(item).join("\n")]),
    ...under(t("Chronicle.Chart"), chronicle.chart.length > 0 ? [chart.join("\n")] : []),
    `_${t("Credit")}_`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
