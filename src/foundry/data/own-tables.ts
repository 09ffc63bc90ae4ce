import type { MissingEntry, Words } from "../../table/save/save.ts";
import { OWN_TABLES, type Row, ownWords } from "../../views/common/own-words.ts";
import type { OwnTable } from "../../views/common/screen.ts";
import { SYSTEM_ID } from "../ids.ts";
import { say, warn } from "../language.ts";
import { TABLE_IDS } from "../pack-ids.ts";

const chosenId = (table: keyof Words): string => game.settings.get(SYSTEM_ID, `${table}Table`);
const tidy = (text: string): string => text.replace(/[ \t\r\n]+/g, " ").trim();

/** A result's description is HTML, and the table shows text. A parsed document runs and loads nothing. */
const textOf = (html: string): string =>
  tidy(new DOMParser().parseFromString(html.replace(/<(br|\/p|\/li|\/div)\b/gi, " $&"), "text/html").body.textContent);

function rowsOf(table: keyof Words): Row[] | null | undefined {
  if (!chosenId(table)) return undefined;
  const results = game.tables.get(chosenId(table))?.results.contents;
  if (!results) return null;
  return results.map((result) => {
    const [from = 0, to = from] = result.range.flat();
    const name = tidy(result.name);
    const text = table === "debts" ? textOf(result.description) : "";
    const imported = result.flags[SYSTEM_ID];
    return { from, to, name, text, standard: imported?.name === name && imported.text === text };
  });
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
        .filter((one) => (one.flags[SYSTEM_ID]?.table ?? table) === table)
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

/** Copies a standard table into the world, picks it for the next game, and opens it for editing. */
export async function importTable(table: keyof Words): Promise<void> {
  const pack = game.packs.get(`${SYSTEM_ID}.tables-${say().lang}`);
  // The types cannot tell which kind of document a pack holds from its name.
  const copy =
    pack &&
    (await game.tables.importFromCompendium(
      pack as foundry.documents.collections.CompendiumCollection<"RollTable">,
      TABLE_IDS[table],
    ));
  if (!copy) {
    warn("Notice.NoPack");
    return;
  }
  await useTable(table, copy.id);
  if (copy.sheet instanceof foundry.applications.api.ApplicationV2) await copy.sheet.render({ force: true });
}
