import type { Command } from "../../table/commands/commands.ts";
import type { Character, Head } from "../../table/save/save.ts";
import { DRAFTS } from "../../views/common/screen.ts";
import { showInFront } from "./front.ts";
import { dropDraft, setDraft } from "./tab-memory.ts";

/** Not a number becomes one that every check refuses, so that the user is told what is expected. */
export const wholeNumber = (text: string): number => (/^\s*\d{1,9}\s*$/.test(text) ? Number(text) : -1);

export function editOf(field: "name" | "age" | "look", text: string): Partial<Character> {
  return field === "age" ? { age: text.trim() === "" ? null : wholeNumber(text) } : { [field]: text };
}

export const canBrowse = (): boolean => game.user.can("FILES_BROWSE");

export async function browsePortrait(
  from: foundry.applications.api.ApplicationV2.Any,
  chosen: (portrait: string) => void,
): Promise<void> {
  await showInFront(new foundry.applications.apps.FilePicker.implementation({ type: "image", callback: chosen }), from);
}

/** A draft is dropped only once the table has saved it, so a refusal or a reload loses nothing. */
export function dropSavedDrafts({ gameId }: Head, command: Command): void {
  if (command.type === "note") dropDraft(DRAFTS.note(gameId, command.speech), command.text);
  if (command.type === "addLine") dropDraft(DRAFTS.line, command.text);
  if (command.type !== "describe" && command.type !== "correct") return;
  const owner = DRAFTS.seat(gameId, command.seat);
  if (command.type === "correct")
    for (const field of ["chips", "debts"] as const) setDraft(DRAFTS.field(owner, field), null);
  else {
    for (const field of ["name", "age", "look"] as const) {
      if (field in command.character) dropDraft(DRAFTS.field(owner, field), String(command.character[field] ?? ""));
    }
  }
}
