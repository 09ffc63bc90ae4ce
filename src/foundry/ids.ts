import { MAX_PLAYERS } from "../engine/state.ts";
import { digest } from "../story/digest.ts";

export const SYSTEM_ID = "rien-ne-va-plus";
export const CHANNEL = `system.${SYSTEM_ID}` as const;

// The shared documents have fixed ids, so that every tab finds them and none makes them twice.
export const TABLE_ID = "rnvpTable0000000";
export const CHRONICLE_ID = "rnvpChronicle000";
export const FOLDER_ID = "rnvpStacks000000";
export const SHOE_ID = "rnvpShoe00000000";
export const BANK_ID = "rnvpBank00000000";
export const DISCARDS_ID = "rnvpDiscards0000";
export const handId = (chair: number): string => `rnvpHand0000000${chair + 1}`;
export const STACK_IDS = [SHOE_ID, BANK_ID, DISCARDS_ID, ...Array.from({ length: MAX_PLAYERS }, (_, n) => handId(n))];
export const cardId = (card: number): string => `rnvpCard${String(card).padStart(8, "0")}`;
export const messageId = (gameId: string, rev: number, index: number): string => digest("message", gameId, rev, index);
export const JOURNAL_FOLDER_ID = "rnvpJournals0000";
export const ACTOR_FOLDER_ID = "rnvpActors000000";
export const OWN_TABLES_PLAYSET_ID = "rnvpOwnTables000";
export const castFolderId = (gameId: string): string => digest("folder", gameId);

/** A game's pages have places: 0 for its opening, then its rounds, and this one for its close. */
export const LAST_PLACE = 9999;
export const pageId = (gameId: string, place: number): string => digest("page", gameId, place);

/** The name of every document that the self-check makes. So a run also finds what an interrupted one left. */
export const SCRATCH = "rnvp-self-check";
