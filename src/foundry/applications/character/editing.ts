import type { Character } from "../../../story/evening.ts";
import { showInFront } from "../page/front.ts";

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
