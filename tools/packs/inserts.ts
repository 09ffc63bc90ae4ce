import { FACES, RANKS, SUITS, type Suit } from "../../src/engine/cards.ts";
import { DEBT_EVENTS } from "../../src/engine/debt.ts";
import { type Words, cardImage, cardName, escapeHtml, paragraphs, questionsOn } from "./words.ts";

const SIGNS: Record<Suit, string> = { S: "♠", H: "♥", C: "♣", D: "♦" };
/** The rulebook's character table orders the suits otherwise than its table of themes. */
const PROFILE_SUITS: Suit[] = ["S", "C", "H", "D"];

const heading = (text: string): string => `<h2>${escapeHtml(text)}</h2>`;
/** One text, or several paragraphs. */
type Cell = string | string[];
const content = (cell: Cell): string => (typeof cell === "string" ? escapeHtml(cell) : paragraphs(...cell));
const row = (tag: "th" | "td", cells: Cell[]): string =>
  `<tr>${cells.map((cell) => `<${tag}>${content(cell)}</${tag}>`).join("")}</tr>`;

function table({ say }: Words, columns: string[], rows: Cell[][]): string {
  const titles = columns.map((column) => say(`Pack.Column.${column}`));
  const body = rows.map((cells) => row("td", cells)).join("");
  return `<table><thead>${row("th", titles)}</thead><tbody>${body}</tbody></table>`;
}

function profiles(words: Words): string {
  const { say } = words;
  const rows = PROFILE_SUITS.map((suit) => [`${SIGNS[suit]} ${say(`Card.Suit.${suit}`)}`, say(`Profile.${suit}`)]);
  return table(words, ["Suit", "Profile"], rows);
}

function problems(words: Words): string {
  const rows = RANKS.map((rank) => [words.say(`Card.Index.${rank}`), words.say(`Problem.${rank}`)]);
  return table(words, ["Rank", "Problem"], rows);
}

function themes(words: Words, suit: Suit): string {
  const { say } = words;
  const rows = RANKS.map((rank) => [
    say(`Card.Index.${rank}`) + SIGNS[suit],
    say(`Theme.${rank}${suit}.Label`),
    questionsOn(words, `${rank}${suit}`, "Bright"),
    questionsOn(words, `${rank}${suit}`, "Dark"),
  ]);
  return heading(`${SIGNS[suit]} ${say(`Suit.${suit}`)}`) + table(words, ["Card", "Theme", "Bright", "Dark"], rows);
}

const debt = ({ say }: Words, event: number): string =>
  heading(`${event}. ${say(`Debt.${event}.Title`)}`) + paragraphs(say(`Debt.${event}.Text`));

function picture(words: Words, name: string): string {
  const face = FACES.find((other) => other === name);
  if (!face) throw new Error(`There is no card ${name}`);
  return `<img src="${cardImage(words, face)}" alt="${escapeHtml(cardName(words, face))}" width="70" height="98">`;
}

function insert(words: Words, name: string, args: string[]): string {
  switch (name) {
    case "profiles":
      return profiles(words);
    case "problems":
      return problems(words);
    case "themes":
      return SUITS.map((suit) => themes(words, suit)).join("");
    case "debts":
      return DEBT_EVENTS.map((event) => debt(words, event)).join("");
    case "cards":
      return `<p class="rnvp-page-cards">${args.map((face) => picture(words, face)).join(" ")}</p>`;
    default:
      // As entities, so that no sign in a language string is read as Markdown.
      return words.say(name).replace(/[\\`*_[\]<>&|~]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  }
}

/** Replaces each `{{…}}` of a page with a table, some cards or a string, all from the language file. */
export function fillInserts(markdown: string, words: Words): string {
  return markdown.replace(/\{\{(.+?)\}\}/g, (_, request: string) => {
    const [name = "", ...args] = request.split(" ");
    return insert(words, name, args);
  });
}
