import * as v from "valibot";
import { SYSTEM_ID } from "../../ids.ts";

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

/** What has been typed at one table and not yet saved. */
export class DraftBox {
  #known: Record<string, string> | undefined;

  constructor(private readonly name: string) {}

  /** By field. */
  get all(): Record<string, string> {
    return (this.#known ??= v.parse(v.fallback(v.record(v.string(), v.string()), {}), recall(this.name)));
  }

  set(key: string, text: string | null): void {
    if (text === null) Reflect.deleteProperty(this.all, key);
    else this.all[key] = text;
    remember(this.name, this.all);
  }

  drop(keys: string[]): void {
    for (const key of keys) this.set(key, null);
  }
}

/** Those of the world's table and of its sheets. */
export const worldDrafts = new DraftBox("drafts");

export const drafts = (): Record<string, string> => worldDrafts.all;

export const setDraft = (key: string, text: string | null): void => worldDrafts.set(key, text);
export const dropDrafts = (keys: string[]): void => worldDrafts.drop(keys);

/** Drops a draft once it is saved, unless more has been typed since. */
export function dropDraft(key: string, saved: string): void {
  if (drafts()[key]?.trim() === saved.trim()) setDraft(key, null);
}
