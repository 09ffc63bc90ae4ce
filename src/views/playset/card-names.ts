// Cards as people write them in a spreadsheet: "7♠", "QH", "Dame de cœur", "ten of clubs".
import { type Face, RANKS, type Rank, SUITS, type Suit } from "../../engine/cards.ts";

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
const FORMS = [`^${RANK}(?:of|de)?${SUIT}$`, `^(?=[^a-z])${SUIT}${RANK}$`].map((form) => new RegExp(form));

export interface WrittenCard {
  rank: Rank;
  /** In lower case, with no accent. */
  suit: string;
}

const isNamed = (names: string, written: string): boolean => new RegExp(`^(?:${names})$`).test(written);

/** Without case, accents, spaces or the marks that make a sign an emoji. */
export const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}\s._-]/gu, "")
    .toLowerCase();

export function cardIn(cell: string): WrittenCard | null {
  const text = plain(cell);
  const { rank: written = "", suit = "" } = FORMS.map((form) => form.exec(text)).find(Boolean)?.groups ?? {};
  const rank = RANKS.find((one) => isNamed(RANK_NAMES[one], written));
  return rank ? { rank, suit } : null;
}

/** "C" is clubs in English, and « cœur » or « carreau » in French. The other cards tell which, or else nothing does. */
export function meaningOfC(cards: WrittenCard[], lang: string): Suit | null {
  const any = (names: string): boolean => cards.some(({ suit }) => isNamed(names, suit));
  if (any("k|ca") !== any("co")) return any("co") ? "D" : "H";
  return any("s|h|d") || (lang === "en" && !any("p|t|k|ca")) ? "C" : null;
}

export function faceFrom({ rank, suit: written }: WrittenCard, c: Suit | null): Face | null {
  const suit = written === "c" ? c : SUITS.find((one) => isNamed(SUIT_NAMES[one], written));
  return suit ? `${rank}${suit}` : null;
}
