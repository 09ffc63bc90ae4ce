// Worlds of formats 1 and 2 could take their words from roll tables. Those become a playset, once.
import * as v from "valibot";
import { FACES, RANKS } from "../../engine/cards.ts";
import { DEBT_EVENTS } from "../../engine/debt.ts";
import { BOUNDS, fits } from "../../story/bounds.ts";
import { type Playset, playset as shape, textIn } from "../../story/playset.ts";
import {
  OWN_TABLES_ID,
  type OwnWords,
  hasWords,
  withOwnWords,
} from "../../table/save/migrations/format-3/own-tables.ts";
import type { Save } from "../../table/save/save.ts";
import { flagsOn } from "../data/flags.ts";
import { isFree } from "../data/folders.ts";
import { publicText, withoutLinks } from "../data/public-text.ts";
import { storedSay } from "../data/stored-language.ts";
import { OWN_TABLES_PLAYSET_ID, SYSTEM_ID } from "../ids.ts";
import { say } from "../language.ts";
import { inform } from "../notices.ts";
import { playsetOn, storePlayset } from "./library.ts";
import { Session } from "../../table/sync/session.ts";

const TABLES = ["themes", "problems", "debts"] as const;
type Table = (typeof TABLES)[number];

const chosenId = (table: Table): string => game.settings.get(SYSTEM_ID, `${table}Table`);

export function registerOwnTables(): void {
  const hidden = { scope: "world", config: false } as const;
  for (const table of TABLES)
    game.settings.register(SYSTEM_ID, `${table}Table`, { ...hidden, type: String, default: "" });
  // Each only ever turns true, so a slow tab cannot undo what a quick one did.
  for (const step of ["tablesCopied", "tablesChosen"] as const)
    game.settings.register(SYSTEM_ID, step, { ...hidden, type: Boolean, default: false });
}

/** What the GM wrote under each number of the table's die. What is unchanged, blank or too long was never played. */
function edited(table: Table, keys: readonly (string | number)[]): [string, OwnWords["debts"][string]][] {
  const rows = (game.tables.get(chosenId(table))?.results.contents ?? []).map((result) => {
    const [from = 0, to = from] = result.range.flat();
    const title = withoutLinks(result.name);
    const text = table === "debts" ? publicText(result.description) : "";
    const imported = flagsOn("TableResult", result);
    const moved = imported?.entry !== undefined && (imported.entry !== from || imported.entry !== to);
    return { from, to, title, text, standard: !moved && imported?.name === title && imported.text === text };
  });
  return keys.flatMap((key, index) => {
    const { title = "", text = "" } =
      rows.find((row) => !row.standard && row.from <= index + 1 && index < row.to) ?? {};
    const whole = title && fits(title, BOUNDS.label) && (table !== "debts" || (text && fits(text, BOUNDS.scene)));
    return whole ? [[String(key), { title, text }]] : [];
  });
}

function readWords(): OwnWords {
  const titles = (table: Table, keys: readonly string[]): Record<string, string> =>
    Object.fromEntries(edited(table, keys).map(([key, { title }]) => [key, title]));
  return {
    themes: titles("themes", FACES),
    problems: titles("problems", RANKS),
    debts: Object.fromEntries(edited("debts", DEBT_EVENTS)),
  };
}

/** The tables won over the evening's playset, so the new one is that playset with their words in it. */
async function copyTables(evening: Playset | null): Promise<void> {
  const t = await storedSay();
  const words = readWords();
  if (hasWords(words) && isFree(game.journal, OWN_TABLES_PLAYSET_ID)) {
    const base = evening?.id === OWN_TABLES_ID ? null : evening;
    const name = textIn(t.lang, base?.title).slice(0, 100);
    const title = name ? t("Playset.OwnTablesOver", { name }) : t("Playset.OwnTables");
    const made = v.parse(shape, { ...withOwnWords(base, words), id: OWN_TABLES_ID, title });
    await storePlayset(made, OWN_TABLES_PLAYSET_ID);
    inform(say()("Playset.OwnTablesCopied", { name: title }));
  }
  await game.settings.set(SYSTEM_ID, "tablesCopied", true);
}

const isWaiting = (): boolean => TABLES.some(chosenId) && !game.settings.get(SYSTEM_ID, "tablesChosen");

/** A game under way keeps the words that it began with, so the playset is chosen in the first lobby that a GM sees. */
export const ownTablesDue = ({ head }: Save): boolean => head.game.phase.name === "lobby" && !head.stop && isWaiting();

export async function adoptOwnTables(session: Session): Promise<void> {
  const live = (): Save | null => session.live;
  const before = live();
  if (!before || !isWaiting()) return;
  if (!game.settings.get(SYSTEM_ID, "tablesCopied")) await copyTables(before.story.playset);
  const save = live();
  if (!save || !ownTablesDue(save) || !game.settings.get(SYSTEM_ID, "tablesCopied")) return;
  const read = playsetOn(game.journal.get(OWN_TABLES_PLAYSET_ID) ?? {});
  if (read?.kind === "read" && (await session.send({ type: "playset", playset: read.value }))) return;
  await game.settings.set(SYSTEM_ID, "tablesChosen", true);
}
