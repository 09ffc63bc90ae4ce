// Where formats 1 and 2 kept past games: in a flag of each one's last page, in the chronicles or in a compendium.
import { digest } from "../../story/digest.ts";
import { type OldGames, isUnknown } from "../../table/keeping/old-games.ts";
import type { Save } from "../../table/save/save.ts";
import { LAST_PLACE, SYSTEM_ID, pageId } from "../ids.ts";
import { chroniclePages } from "./shared-documents.ts";

type Pack<Kind extends "JournalEntry" | "Actor"> = foundry.documents.collections.CompendiumCollection<Kind>;

export function oldPack<Kind extends "JournalEntry" | "Actor">(kind: Kind): Pack<Kind> | undefined {
  const pack = game.packs.get(kind === "Actor" ? "world.rnvp-past-characters" : "world.rnvp-past-games");
  // The types do not narrow a pack by the kind of its documents.
  return pack?.documentName === kind ? (pack as unknown as Pack<Kind>) : undefined;
}

function gamesOn(pages: JournalEntryPage.Implementation[], save: Save): OldGames {
  const games = new Map<string, { text: string; number: number }>();
  for (const { id, sort, flags } of pages) {
    const { game: gameId, archive: text } = flags[SYSTEM_ID] ?? {};
    if (!gameId || !text || !isUnknown(save, gameId)) continue;
    // A game's own page prevails over a copy made by the host.
    if (id === pageId(gameId, LAST_PLACE) || !games.has(gameId))
      games.set(gameId, { text, number: Math.floor((flags[SYSTEM_ID]?.number ?? sort / (LAST_PLACE + 1)) || 1) });
  }
  return games;
}

/** Those that have no record yet. */
export const oldGamesInJournal = (save: Save): OldGames => gamesOn(chroniclePages(), save);

export async function oldGamesInPack(save: Save): Promise<OldGames> {
  const pack = oldPack("JournalEntry");
  const known = new Set([save.head.gameId, ...save.past.records.keys()].map((gameId) => digest("shelf", gameId)));
  const pages: JournalEntryPage.Implementation[] = [];
  for (const { _id } of pack?.visible ? pack.index.contents : [])
    if (!known.has(_id)) pages.push(...((await pack?.getDocument(_id))?.pages.contents ?? []));
  return gamesOn(pages, save);
}
