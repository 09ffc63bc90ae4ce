import { FACES, RANKS, SUITS, suitOf } from "../../src/engine/cards.ts";
import { DEBT_EVENTS } from "../../src/engine/debt.ts";
import { TABLE_IDS } from "../../src/foundry/pack-ids.ts";
import { READABLE, idOf, identity } from "./ids.ts";
import type { Table } from "./schema.ts";
import { CARD_BACK, type Words, cardImage, cardName, paragraphs } from "./words.ts";

interface Entry {
  name: string;
  /** What the entry shows under its name. */
  detail: string;
  img?: string;
}

function rollTable({ say }: Words, table: keyof typeof TABLE_IDS, entries: Entry[]): Table {
  const id = TABLE_IDS[table];
  return {
    ...identity("RollTable", id),
    name: say(`Pack.Table.${table}.Name`),
    img: CARD_BACK,
    description: paragraphs(say(`Pack.Table.${table}.Description`)),
    formula: `1d${entries.length}`,
    replacement: true,
    displayRoll: true,
    sort: Object.keys(TABLE_IDS).indexOf(table),
    ownership: READABLE,
    results: entries.map(({ name, detail, img = CARD_BACK }, index) => ({
      ...identity("RollTable", idOf(`result${String(index + 1).padStart(6, "0")}`), id),
      type: "text",
      name,
      img,
      description: paragraphs(detail),
      weight: 1,
      range: [index + 1, index + 1],
      drawn: false,
    })),
  };
}

export function rollTables(words: Words): Table[] {
  const { say } = words;
  const profiles = SUITS.map((suit) => ({ name: say(`Profile.${suit}`), detail: say(`Card.Suit.${suit}`) }));
  const problems = RANKS.map((rank) => ({ name: say(`Problem.${rank}`), detail: say(`Card.Rank.${rank}`) }));
  const themes = FACES.map((face) => ({
    name: say(`Theme.${face}.Label`),
    detail: `${cardName(words, face)} · ${say(`Suit.${suitOf(face)}`)}`,
    img: cardImage(words, face),
  }));
  const debts = DEBT_EVENTS.map((event) => ({ name: say(`Debt.${event}.Title`), detail: say(`Debt.${event}.Text`) }));
  return [
    rollTable(words, "profiles", profiles),
    rollTable(words, "problems", problems),
    rollTable(words, "themes", themes),
    rollTable(words, "debts", debts),
  ];
}
