// Everything in which Foundry 13 and 14 differ here, and everything deprecated in either. Deprecations are errors.
import { isData, type Data } from "../common/data.ts";
import { boot } from "./state.ts";
import { strict } from "./strict.ts";

const RELEASES = { 13: { generation: 13, build: 351 }, 14: { generation: 14, build: 370 } };

export const release = (): { generation: number; build: number } => strict("game.release", RELEASES[boot.generation]);

function deprecated(what: string): never {
  throw new Error(`${what} is deprecated or gone in Foundry v${boot.generation}.`);
}

/** From v14 `localize` fills placeholders as `format` does (release notes 14.353). */
export function checkLocalizeData(): void {
  if (boot.generation === 13) throw new Error("game.i18n.localize takes no data in Foundry v13: use format.");
}

/** v14 replaces `-=key` and `==key` with operators (release notes 14.349), which are not modelled. */
export function checkUpdateKeys(changes: Data): void {
  if (boot.generation === 13) return;
  for (const [key, value] of Object.entries(changes)) {
    if (/^(-=|==)/.test(key)) deprecated(`The update key "${key}"`);
    if (isData(value)) checkUpdateKeys(value);
  }
}

/** v14 renames `rollMode` to `messageMode` (release notes 14.355), so neither works on both. */
export function checkMessageOptions(options: Data): void {
  for (const key of ["rollMode", "messageMode"]) {
    if (key in options) throw new Error(`The option ${key} exists in one generation only: set whisper yourself.`);
  }
}

const OLD_HOOKS = ["renderChatMessage", "renderSidebarTab", "renderApplication", "renderActorSheet"];

export function checkHookName(name: string): void {
  if (OLD_HOOKS.includes(name)) deprecated(`The hook ${name}`);
}

const OLD_FIELDS: Record<string, string[]> = { ChatMessage: ["user"], TableResult: ["text"] };

export function checkFieldNames(documentName: string, data: Data): void {
  for (const key of OLD_FIELDS[documentName] ?? []) if (key in data) deprecated(`${documentName}#${key}`);
}

const OLD_GLOBALS =
  `renderTemplate loadTemplates getTemplate Application FormApplication Dialog ActorSheet DocumentSheet
  CompendiumCollection readTextFromFile Actors Journal CardStacks RollTables TextEditor FilePicker DocumentSheetConfig FormDataExtended AudioHelper Die
  saveDataToFile mergeObject duplicate deepClone randomID getProperty setProperty getRoute`.split(/\s+/);

export function forbidOldGlobals(): void {
  for (const name of OLD_GLOBALS) {
    Object.defineProperty(globalThis, name, { get: () => deprecated(`The global ${name}`), configurable: true });
  }
}
