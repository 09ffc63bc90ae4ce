import { SaveReader } from "../../table/save/read-save.ts";
import { type Table, firstEntries, freshTable, readTable } from "../../table/sync/terms.ts";
import type { Check } from "./trial.ts";
import { SCRATCH } from "../ids.ts";

export const sharedScratch = (): { name: string; ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS } } => ({
  name: SCRATCH,
  ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
});

export function tableIn(stored: unknown): Table {
  const read = readTable(stored, new SaveReader());
  if (read.kind !== "table") throw new Error(JSON.stringify(read));
  return read;
}

/** A table that nobody has sat at. */
export const newTable = (): ReturnType<typeof freshTable> =>
  freshTable(foundry.utils.randomID(), firstEntries(foundry.utils.randomID()));

const leftovers = (): { delete(): Promise<unknown> }[] => [
  ...[...game.cards.contents, ...game.journal.contents, ...game.actors.contents].filter(({ name }) => name === SCRATCH),
  ...game.messages.contents.filter(({ alias }) => alias === SCRATCH),
];

/** Deleting a stack posts to the chat, perhaps after the deletion has settled, so this stays on. */
export function hush(): void {
  Hooks.on("preCreateChatMessage", ({ content }) => !content.includes(SCRATCH));
}

/** One at a time, since deleting a stack also writes to the others. A failure does not spare the rest. */
export async function sweep(): Promise<void> {
  const failures: unknown[] = [];
  for (const document of leftovers()) await document.delete().catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}

export const checkCleanup: Check = async (trial) => {
  await sweep();
  trial.expect("leftovers", leftovers().length === 0, leftovers().length);
};
