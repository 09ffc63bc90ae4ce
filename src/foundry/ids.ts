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
export const cardId = (card: number): string => `rnvpCard${String(card).padStart(8, "0")}`;
export const messageId = (gameId: string, rev: number, index: number): string => digest("message", gameId, rev, index);
