// Wiki, api/settings.
import { asText } from "../common/data.ts";
import { CONFIG } from "./data-model.ts";
import { watchers } from "./documents/database.ts";
import type { Document } from "./documents/document.ts";
import { classOf, collectionOf, type Sheet } from "./documents/registry.ts";
import { Hooks } from "./hooks.ts";
import { clientKey } from "./identity.ts";
import { session } from "./state.ts";
import { onlyOptions, strict, unmodelled } from "./strict.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: (value: unknown) => unknown;
  choices?: Record<string, string>;
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown) => unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => Sheet;
}

export const registeredSettings = new Map<string, SettingConfig>();
export const registeredMenus = new Map<string, MenuConfig>();

const KNOWN = ["name", "hint", "scope", "config", "type", "choices", "default", "requiresReload", "onChange"];

function configOf(id: string): SettingConfig {
  const config = registeredSettings.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  return config;
}

const stored = (id: string): Document | undefined => collectionOf("Setting").find(({ _source }) => _source.key === id);

export function getSetting(id: string): unknown {
  const { scope, type, default: initial } = configOf(id);
  const json =
    scope === "world" ? asText(stored(id)?._source.value) : localStorage.getItem(clientKey(session.userId, id));
  if (!json) return initial;
  const value: unknown = JSON.parse(json);
  return type ? type(value) : value;
}

/** A world setting is a document, which only a GM may write. Setting one never reloads the page. */
export async function setSetting(id: string, value: unknown): Promise<unknown> {
  const config = configOf(id);
  const json = JSON.stringify(value);
  if (config.scope === "world") {
    await (stored(id)?.update({ value: json }) ?? classOf("Setting").create({ key: id, value: json }));
  } else {
    localStorage.setItem(clientKey(session.userId, id), json);
    config.onChange?.(getSetting(id));
    Hooks.callAll("clientSettingChanged", id, value, {});
  }
  return value;
}

export function watchWorldSettings(): void {
  watchers.add(({ documentName }, documents) => {
    if (documentName !== "Setting") return;
    for (const id of documents.map(({ _source }) => asText(_source.key))) {
      try {
        registeredSettings.get(id)?.onChange?.(getSetting(id));
      } catch (error) {
        console.error(error);
      }
    }
  });
}

export const settings = strict("game.settings", {
  menus: registeredMenus,
  register(namespace: string, key: string, config: SettingConfig): void {
    onlyOptions("a setting", config, KNOWN);
    const { scope = "client", type } = config;
    if (!["world", "client"].includes(scope)) unmodelled(`The setting scope "${scope}"`);
    if (type && type !== Boolean && type !== String && type !== Number) unmodelled("That type of setting");
    registeredSettings.set(`${namespace}.${key}`, config);
  },
  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    onlyOptions("a settings menu", config, ["name", "label", "hint", "icon", "restricted", "type"]);
    if (!("DEFAULT_OPTIONS" in config.type)) throw new Error("The type of a menu must extend ApplicationV2.");
    registeredMenus.set(`${namespace}.${key}`, config);
  },
  get: (namespace: string, key: string): unknown => getSetting(`${namespace}.${key}`),
  async set(namespace: string, key: string, value: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    // Types, SettingConfig["core.language"].
    if (id === "core.language" && !(String(value) in CONFIG.supportedLanguages))
      throw new Error(`"${String(value)}" is not one of CONFIG.supportedLanguages.`);
    return setSetting(id, value);
  },
});
