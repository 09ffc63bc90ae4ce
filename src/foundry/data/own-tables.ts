import { FACES, RANKS } from "../../engine/cards.ts";
import { DEBT_EVENTS } from "../../engine/debt.ts";
import type { MissingEntry } from "../../table/save/save.ts";
import type { Words } from "../../story/evening.ts";
import { OWN_TABLES, type Row, ownWords } from "../../views/common/own-words.ts";
import type { OwnTable } from "../../views/common/screen.ts";
import { SYSTEM_ID } from "../ids.ts";
import { warn } from "../notices.ts";
import { TABLE_IDS } from "../pack-ids.ts";
import { topFolder } from "./folders.ts";
import { publicText, withoutLinks } from "./public-text.ts";
import { storedSay } from "./stored-language.ts";
import { flagsOn } from "./flags.ts";

const SIZES = { themes: FACES.length, problems: RANKS.length, debts: DEBT_EVENTS.length };

const chosenId = (table: keyof Words): string => game.settings.get(SYSTEM_ID, `${table}Table`);

function rowsOf(table: keyof Words): Row[] | null | undefined {
  if (!chosenId(table)) return undefined;
  const results = game.tables.get(chosenId(table))?.results.contents;
  if (!results) return null;
  const rows = results.map((result) => {
    const [from = 0, to = from] = result.range.flat();
    const name = withoutLinks(result.name);
    const text = table === "debts" ? publicText(result.description) : "";
    const imported = flagsOn("TableResult", result);
    const moved = imported?.entry !== undefined && (imported.entry !== from || imported.entry !== to);
    return { from, to, name, text, standard: !moved && imported?.name === name && imported.text === text };
  });
  // A result that was added or duplicated onto a number prevails over the standard one there.
  return rows.sort((a, b) => Number(a.standard) - Number(b.standard));
}

/** The results of a table in use that can never come up: off the die, or under a number that another one has. */
export function unusedResults(table: keyof Words): string[] {
  const rows = rowsOf(table) ?? [];
  const used = Array.from({ length: SIZES[table] }, (_, n) => rows.find(({ from, to }) => from <= n + 1 && n < to));
  return rows.filter((row) => row.name && !row.standard && !used.includes(row)).map(({ name }) => name);
}

export const readWords = (): { words: Words; missing: MissingEntry[] } =>
  ownWords({ themes: rowsOf("themes"), problems: rowsOf("problems"), debts: rowsOf("debts") });

/** What a GM may choose from: the copies of each table, and any made by hand. */
export function ownTables(): OwnTable[] {
  if (!game.user.isGM) return [];
  const { missing } = readWords();
  return OWN_TABLES.map((table) => ({
    table,
    chosen: chosenId(table),
    choices: [
      ...game.tables.contents
        .filter((one) => (flagsOn("RollTable", one)?.table ?? table) === table)
        .map(({ id, name }) => ({ id, name })),
      // A deleted table keeps its place, or the standard one would look chosen already and could never be.
      ...(chosenId(table) && !game.tables.has(chosenId(table)) ? [{ id: chosenId(table), name: "—" }] : []),
    ],
    missing: missing.filter((entry) => entry.table === table),
  }));
}

export async function useTable(table: keyof Words, id: string): Promise<void> {
  await game.settings.set(SYSTEM_ID, `${table}Table`, id);
}

async function copyOf(table: keyof Words): Promise<RollTable.Stored | undefined> {
  const pack = game.packs.get(`${SYSTEM_ID}.tables-${(await storedSay()).lang}`);
  if (!pack) return undefined;
  const folder = await topFolder("RollTable");
  // The types cannot tell which kind of document a pack holds from its name.
  const tables = pack as foundry.documents.collections.CompendiumCollection<"RollTable">;
  return game.tables.importFromCompendium(tables, TABLE_IDS[table], { folder });
}

const copying = new Set<keyof Words>();

/** Opens the group's own table for editing and picks it for the next game. The first time, that is a new copy. */
export async function importTable(table: keyof Words): Promise<void> {
  if (copying.has(table)) return;
  copying.add(table);
  try {
    const earlier = game.tables.contents.findLast((one) => flagsOn("RollTable", one)?.table === table);
    const own = game.tables.get(chosenId(table)) ?? earlier ?? (await copyOf(table));
    if (!own) {
      warn("Notice.NoPack");
      return;
    }
    await useTable(table, own.id);
    if (own.sheet instanceof foundry.applications.api.ApplicationV2) await own.sheet.render({ force: true });
  } finally {
    copying.delete(table);
  }
}
