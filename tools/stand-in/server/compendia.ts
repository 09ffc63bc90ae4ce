import { configurationIn, indexEntry, isLocked, ownershipOf, packLevel } from "../common/compendia.ts";
import { asData, asText, type Data } from "../common/data.ts";
import { isAllowed, LEVELS, ROLES, type Attempt, type Person } from "../common/permissions.ts";
import { WORLD_DOCUMENTS, type DocumentName, type PackListing, type PackMetadata } from "../common/protocol.ts";
import { PACK_KEYS, type Pack } from "./packs.ts";
import type { Store } from "./store.ts";

const configuration = (store: Store): Data => configurationIn([...store.collection("Setting").values()]);

function packIn(store: Store, id: string): Pack {
  const pack = store.packs.get(id);
  if (!pack) throw new Error(`The compendium ${id} does not exist.`);
  return pack;
}

const levelIn = (store: Store, user: Person, id: string): number =>
  packLevel(user.role, ownershipOf(packIn(store, id).metadata, configuration(store)));

export function listing({ metadata, documents }: Pack, fields: string[] = []): PackListing {
  return { metadata, index: [...documents.values()].map((source) => indexEntry(metadata, source, fields)) };
}

/** The index with `fields`, or else the documents: all of them, or the one with this `id`. */
export function readCompendium(store: Store, user: Person, { pack: name, id, fields }: Data): Data[] {
  const pack = packIn(store, asText(name));
  if (levelIn(store, user, pack.metadata.id) < LEVELS.LIMITED) {
    throw new Error(`You lack permission to view the compendium ${pack.metadata.id}.`);
  }
  if (Array.isArray(fields)) return listing(pack, fields.map(asText)).index;
  return [...pack.documents.values()].filter(({ _id }) => id === undefined || _id === id);
}

/** No source lets an assistant create one, so only a Gamemaster may. */
export function createCompendium(store: Store, user: Person, asked: Data): PackListing {
  if (user.role !== ROLES.GAMEMASTER) throw new Error("Only a Gamemaster may create a compendium.");
  const type = WORLD_DOCUMENTS.find((known) => known === asked.type && known in PACK_KEYS);
  const [name, label] = [asText(asked.name), asText(asked.label)];
  if (!type || !label || !/^[\w-]+$/.test(name)) throw new Error("A compendium needs a type, a label and a name.");
  const id = `world.${name}`;
  if (store.packs.has(id)) throw new Error(`The compendium ${id} already exists.`);
  const metadata: PackMetadata = { id, name, label, type, packageName: "stand-in", packageType: "world" };
  if (asked.ownership !== undefined) {
    const levels = Object.entries(asData(asked.ownership)).map(([role, level]) => [role, asText(level)] as const);
    metadata.ownership = Object.fromEntries(levels);
  }
  const pack = { metadata, documents: new Map<string, Data>() };
  store.packs.set(id, pack);
  store.saveSoon();
  return listing(pack);
}

/** The documents of a compendium that is about to be written. */
export function writableDocuments(store: Store, id: string, documentName: DocumentName): Map<string, Data> {
  const { metadata, documents } = packIn(store, id);
  if (isLocked(metadata, configuration(store))) throw new Error(`The compendium ${id} is locked.`);
  if (metadata.packageType !== "world") throw new Error("The stand-in does not model writing a package's compendium.");
  if (metadata.type !== documentName) throw new Error(`The compendium ${id} does not hold ${documentName} documents.`);
  return documents;
}

/** The pack's ownership stands for the document's. Creating also takes the right to create one in the world. */
export function isAllowedInPack(store: Store, user: Person, id: string, attempt: Attempt): boolean {
  const owned = { ownership: { default: LEVELS.OWNER } };
  return (
    levelIn(store, user, id) === LEVELS.OWNER &&
    isAllowed(user, { ...attempt, source: { ...attempt.source, ...owned }, parent: attempt.parent && owned })
  );
}
