import { asData, type Data } from "./data.ts";
import type { Action, DocumentName } from "./protocol.ts";

// Values from the API documentation of CONST.
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** The least role that holds each permission by default (CONST.USER_PERMISSIONS). */
export const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  CARDS_CREATE: ROLES.ASSISTANT,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  FILES_UPLOAD: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  PLAYLIST_CREATE: ROLES.ASSISTANT,
};

export interface Person {
  id: string;
  role: number;
}

/** GMs own everything, and an embedded document follows its parent unless it says otherwise (article "Users"). */
export function levelOf(user: Person, source: Data, parent?: Data): number {
  if (user.role >= ROLES.ASSISTANT || source.author === user.id) return LEVELS.OWNER;
  const ownership = asData(source.ownership);
  const level = Number(ownership[user.id] ?? ownership.default ?? LEVELS.INHERIT);
  if (level !== LEVELS.INHERIT) return level;
  return parent ? levelOf(user, parent) : LEVELS.NONE;
}

export interface Attempt {
  documentName: DocumentName;
  action: Action;
  source: Data;
  parent?: Data;
  changes?: Data;
}

/** Default permissions, from the article "Users" and release notes 13.332. */
export function isAllowed(user: Person, { documentName, action, source, parent, changes = {} }: Attempt): boolean {
  if (documentName === "User") {
    if (user.role === ROLES.GAMEMASTER) return true;
    return action === "update" && source._id === user.id && !("role" in changes);
  }
  if (user.role >= ROLES.ASSISTANT) return true;
  if ("ownership" in changes || "author" in changes) return false;
  // The least level that moves a card is undocumented, so both stacks must be owned.
  if (parent) return levelOf(user, action === "create" ? {} : source, parent) === LEVELS.OWNER;
  if (action === "create") {
    if (documentName === "ChatMessage" || documentName === "Macro") return source.author === user.id;
    return documentName === "JournalEntry" && user.role >= ROLES.TRUSTED;
  }
  if (action === "delete" && documentName === "Actor") return false;
  return levelOf(user, source) === LEVELS.OWNER;
}
