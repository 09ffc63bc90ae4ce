import * as v from "valibot";
import { SYSTEM_ID } from "../ids.ts";

// Kept for this tab and user, across a reload. A browser may forbid storage, and play must go on without it.
const keyFor = (name: string): string => `${SYSTEM_ID}.${game.user.id}.${name}`;

const inMemory = new Map<string, string>();

export function recall(name: string): unknown {
  try {
    return JSON.parse(inMemory.get(name) ?? sessionStorage.getItem(keyFor(name)) ?? "null");
  } catch {
    return null;
  }
}

export function remember(name: string, value: unknown): void {
  const json = JSON.stringify(value);
  inMemory.set(name, json);
  try {
    // First, so that a storage that is full cannot bring back words that have since been changed or struck.
    sessionStorage.removeItem(keyFor(name));
    sessionStorage.setItem(keyFor(name), json);
  } catch {
    // It is still in memory.
  }
}

let known: Record<string, string> | undefined;

/** What has been typed and not yet saved, by field. */
export const drafts = (): Record<string, string> =>
  (known ??= v.parse(v.fallback(v.record(v.string(), v.string()), {}), recall("drafts")));

export function setDraft(key: string, text: string | null): void {
  if (text === null) Reflect.deleteProperty(drafts(), key);
  else drafts()[key] = text;
  remember("drafts", drafts());
}

export function dropDrafts(keys: string[]): void {
  for (const key of keys) setDraft(key, null);
}

/** Drops a draft once it is saved, unless more has been typed since. */
export function dropDraft(key: string, saved: string): void {
  if (drafts()[key]?.trim() === saved.trim()) setDraft(key, null);
}
