import { at } from "../../src/engine/cards.ts";
import { SYSTEM_ID, TABLE_ID } from "../../src/foundry/ids.ts";
import { freshTable } from "../../src/table/sync/terms.ts";
import { type Rehearsal, type Snapshot, withHead } from "../common/rehearsal.ts";
import { LEVELS } from "../stand-in/common/permissions.ts";
import type { StandIn } from "../stand-in/server.ts";

const TABLE = { _id: TABLE_ID, name: "Table", pages: [], folder: null, sort: 0, ownership: { default: LEVELS.OWNER } };
const SPEAKER = { scene: null, actor: null, token: null, alias: "Rien ne va plus !" };
const MESSAGE = { type: "base", style: 0, flavor: "", speaker: SPEAKER, whisper: [], blind: false, rolls: [] };

/** Stores the table, which nobody has claimed, and the chat. The first GM to join makes the Actors, cards and journal. */
export function putRehearsal(server: StandIn, game: Rehearsal): void {
  // Its clock is not the browser's, so the pages must not take it for a game that has slept.
  const { entries, messages } = withHead(game.snapshot(), (head) => (head.movedAt = 0));
  const flags = { [SYSTEM_ID]: freshTable("rehearsal", entries) };
  server.put("JournalEntry", [{ ...TABLE, flags, _stats: {} }]);
  putMessages(server, at(game.users, 0).id, messages);
}

export function putMessages(server: StandIn, author: string, messages: Snapshot["messages"]): void {
  server.put(
    "ChatMessage",
    messages.map((message) => ({ ...MESSAGE, author, sound: null, _stats: {}, ...message })),
  );
}
