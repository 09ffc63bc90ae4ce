// Cards as people write them in a spreadsheet: "7♠", "QH", "Dame de cœur", "ten of clubs", "Cœur 10".
import { RANKS, type Rank, SUITS, type Suit } from "../../../engine/cards.ts";

const RANK_NAMES: Record<Rank, string> = {
  A: "a|1|ace|as",
  2: "2|two|deux",
  3: "3|three|trois",
  4: "4|four|quatre",
  5: "5|five|cinq",
  6: "6|six",
  7: "7|seven|sept",
  8: "8|eight|huit",
  9: "9|nine|neuf",
  10: "10|t|ten|dix",
  J: "j|v|jack|valet",
  Q: "q|d|queen|dame|reine",
  K: "k|r|king|roi",
};

const SUIT_NAMES: Record<Suit, string> = {
  S: "♠|♤|s|p|spades?|piques?",
  H: "♥|♡|❤|h|co|hearts?|c(?:oe|œ)urs?",
  C: "♣|♧|t|clubs?|trefles?",
  D: "♦|♢|d|k|ca|diamonds?|carreaux?",
};

const RANK = `(?<rank>${Object.values(RANK_NAMES).join("|")})`;
const SUIT = `(?<suit>c|${Object.values(SUIT_NAMES).join("|")})`;
/** With its suit first, a card of two letters could be read both ways, so it needs a sign, a figure or a whole word. */
const FORMS = [new RegExp(`^(?:the|l[ae]?)?${RANK}(?:of|de)?${SUIT}$`), new RegExp(`^(?![a-z]{2,4}$)${SUIT}${RANK}$`)];

export interface WrittenCard {
  rank: Rank;
  /** As it was written, in lower case with no accent, or else a `Suit`. */
  suit: string;
}

const whole = (names: string): RegExp => new RegExp(`^(?:${names})$`);
const IS_RANK = RANKS.map((rank) => [rank, whole(RANK_NAMES[rank])] as const);
const IS_SUIT = SUITS.map((suit) => [suit, whole(`${suit}|${SUIT_NAMES[suit]}`)] as const);

/** Its words and suit signs, without case, accents or the marks that make a sign an emoji. */
export const wordsIn = (text: string): string[] =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+|[♠-♧❤]/gu) ?? [];

const plain = (cell: string): string => (cell.length > 40 ? "" : wordsIn(cell).join(""));

export function rankIn(cell: string): Rank | null {
  const text = plain(cell);
  return IS_RANK.find(([, names]) => names.test(text))?.[0] ?? null;
}

/** `c` is what a lone C stands for. */
export const suitFrom = (written: string, c: Suit | null): Suit | null =>
  written === "c" ? c : (IS_SUIT.find(([, names]) => names.test(written))?.[0] ?? null);

/** The suit as it was written, if the cell is one, or names the same one twice, as in "♥ Hearts". */
export function suitIn(cell: string): string | null {
  const words = cell.length > 40 ? [] : wordsIn(cell);
  const suits = new Set(words.map((word) => suitFrom(word, "C")));
  return suits.size === 1 && !suits.has(null) ? (words[0] ?? null) : null;
}

export function cardIn(cell: string): WrittenCard | null {
  const text = plain(cell);
  const { rank: written = "", suit = "" } = FORMS.map((form) => form.exec(text)).find(Boolean)?.groups ?? {};
  const rank = rankIn(written);
  return rank && { rank, suit };
}

/** "C" is clubs in English, and « cœur » or « carreau » in French. The other suits tell which, or else nothing does. */
export function meaningOfC(suits: string[], lang: string): Suit | null {
  const any = (names: string): boolean => suits.some((suit) => names.split("|").includes(suit));
  if (any("k|ca") !== any("co")) return any("co") ? "D" : "H";
  return any("s|h|d") || (lang === "en" && !any("p|t|k|ca")) ? "C" : null;
}
