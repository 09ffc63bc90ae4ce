// What the server and the page agree on about compendia (types, CompendiumCollection).
import { asData, asText, expand, getProperty, type Data } from "./data.ts";
import { LEVELS, ROLES } from "./permissions.ts";
import type { DocumentName, PackMetadata } from "./protocol.ts";

/** The world setting in which a GM's locks and ownership are kept, by pack id. */
export const CONFIGURATION = "core.compendiumConfiguration";

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

export function configurationIn(settings: Data[]): Data {
  return asData(JSON.parse(asText(settings.find(({ key }) => key === CONFIGURATION)?.value) || "{}"));
}

export function isLocked({ id, packageType }: PackMetadata, configuration: Data): boolean {
  const { locked = packageType !== "world" } = asData(configuration[id]);
  return locked === true;
}

export const ownershipOf = ({ id, ownership }: PackMetadata, configuration: Data): Data =>
  asData(asData(configuration[id]).ownership ?? ownership ?? DEFAULT_OWNERSHIP);

/** Ownership maps role names to level names, and a role also has what the lower ones have (foundryvtt issue 9318). */
export function packLevel(role: number, ownership: Data): number {
  const granted = Object.entries(ownership)
    .filter(([name]) => role >= Number(asData(ROLES)[name]))
    .map(([, level]) => Number(asData(LEVELS)[asText(level)]));
  return role === ROLES.GAMEMASTER ? LEVELS.OWNER : Math.max(LEVELS.NONE, ...granted);
}

/** Each type's `compendiumIndexFields`, beyond those that all have. Flags are never among them. */
const INDEXED: Partial<Record<DocumentName, string[]>> = {
  Cards: ["description", "img", "type"],
  Macro: ["img"],
  Playlist: ["description"],
  RollTable: ["description", "img"],
};

export function indexEntry({ id, type }: PackMetadata, source: Data, fields: string[] = []): Data {
  const values = ["_id", "name", "sort", "folder", ...(INDEXED[type] ?? []), ...fields]
    .map((path) => [path, getProperty(source, path)] as const)
    .filter(([, value]) => value !== undefined);
  return { ...expand(Object.fromEntries(values)), uuid: `Compendium.${id}.${type}.${asText(source._id)}` };
}
