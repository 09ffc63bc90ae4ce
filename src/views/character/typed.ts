// What is typed in a character's fields, as a command carries it.
import type { Character } from "../../story/evening.ts";

/** Not a number becomes one that every check refuses, so that the user is told what is expected. */
export const wholeNumber = (text: string): number => (/^\s*\d{1,9}\s*$/.test(text) ? Number(text) : -1);

export function editOf(field: "name" | "age" | "look", text: string): Partial<Character> {
  return field === "age" ? { age: text.trim() === "" ? null : wholeNumber(text) } : { [field]: text };
}
