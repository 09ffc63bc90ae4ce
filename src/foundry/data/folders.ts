import { ACTOR_FOLDER_ID, FOLDER_ID, JOURNAL_FOLDER_ID, castFolderId } from "../ids.ts";
import { storedSay } from "./stored-language.ts";

/** Foundry sets an invalid document aside, where it looks absent. Creating one with its id would overwrite it. */
export const isFree = (among: { has(id: string): boolean; invalidDocumentIds: Set<string> }, id: string): boolean =>
  !among.has(id) && !among.invalidDocumentIds.has(id);

async function folderAt(data: Folder.CreateData & { _id: string }): Promise<string | null> {
  if (isFree(game.folders, data._id)) await Folder.implementation.create(data, { keepId: true });
  return game.folders.has(data._id) ? data._id : null;
}

const FOLDER_IDS = {
  Actor: ACTOR_FOLDER_ID,
  Cards: FOLDER_ID,
  JournalEntry: JOURNAL_FOLDER_ID,
};

/** The system's folder in one of the sidebar's tabs. One that the host deleted comes back only with something new in it. */
export const topFolder = async (type: keyof typeof FOLDER_IDS): Promise<string | null> =>
  folderAt({ _id: FOLDER_IDS[type], type, name: (await storedSay())("Title"), sorting: "m" });

/** The folder of one game's characters. */
export async function castFolder({ gameId, number }: { gameId: string; number: number }): Promise<string | null> {
  const _id = castFolderId(gameId);
  if (game.folders.has(_id)) return _id;
  const name = (await storedSay())("Chronicle.Game", { n: number });
  return folderAt({ _id, type: "Actor", name, sort: number, folder: await topFolder("Actor") });
}
