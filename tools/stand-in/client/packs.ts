import { asData, asText, expand, merge, type Data } from "../common/data.ts";
import { LEVELS, ROLES } from "../common/permissions.ts";
import { WORLD_DOCUMENTS, type DocumentName, type PackManifest, type Snapshot } from "../common/protocol.ts";
import { Collection } from "./collection.ts";
import type { Options } from "./documents/database.ts";
import { Document } from "./documents/document.ts";
import { classOf, collectionOf, me } from "./documents/registry.ts";
import { label } from "./i18n.ts";
import { packages } from "./packages.ts";
import { ask } from "./socket.ts";
import { onlyOptions, strictInstances } from "./strict.ts";

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** A system's compendium: locked, with an index at hand and documents on request (API, CompendiumCollection). */
export class Pack {
  readonly collection: string;
  readonly documentName: DocumentName;
  readonly metadata: PackManifest & { id: string; packageName: string };
  readonly index = new Collection<Data>();
  readonly locked = true;
  #documents: Promise<Document[]> | undefined;

  constructor(packageName: string, manifest: PackManifest, index: Data[]) {
    this.collection = `${packageName}.${manifest.name}`;
    this.documentName = manifest.type;
    this.metadata = { flags: {}, ...manifest, id: this.collection, packageName };
    for (const entry of index) {
      const id = asText(entry._id);
      this.index.set(id, { ...entry, uuid: `Compendium.${this.collection}.${manifest.type}.${id}` });
    }
  }

  get title(): string {
    return label(this.metadata.label);
  }

  /** `ownership` maps role names to level names, and a role also has what the lower ones have. */
  get visible(): boolean {
    const { role } = me();
    const granted = Object.entries(this.metadata.ownership ?? DEFAULT_OWNERSHIP).some(
      ([name, level]) => role >= Number(asData(ROLES)[name]) && Number(asData(LEVELS)[level]) >= LEVELS.OBSERVER,
    );
    return granted || role === ROLES.GAMEMASTER;
  }

  getIndex(options = {}): Promise<Collection<Data>> {
    onlyOptions("getIndex", options, []);
    return Promise.resolve(this.index);
  }

  async getDocuments(query = {}): Promise<Document[]> {
    onlyOptions("getDocuments", query, []);
    if (!this.visible) throw new Error(`You lack permission to view the compendium ${this.collection}.`);
    this.#documents ??= ask<Data[]>("pack", this.collection).then((sources) =>
      sources.map((source) => new (classOf(this.documentName))(source, { pack: this.collection })),
    );
    return [...(await this.#documents)];
  }

  async getDocument(id: string): Promise<Document | null> {
    return (await this.getDocuments()).find((document) => document.id === id) ?? null;
  }
}
strictInstances(Pack);

export const packs = new Collection<Pack>();

export function loadPacks(snapshot: Snapshot): void {
  for (const { id, packs: declared = [] } of packages) {
    for (const manifest of declared) {
      const collection = `${id}.${manifest.name}`;
      packs.set(collection, new Pack(id, manifest, snapshot.packs[collection] ?? []));
    }
  }
}

/** The copy gets a new id, no folder and no ownership, and remembers its source (API, WorldCollection). */
export async function importFromCompendium(
  pack: Pack,
  id: string,
  updateData: Data = {},
  options: Options = {},
): Promise<Document | undefined> {
  const original = await pack.getDocument(id);
  if (!original) throw new Error(`${pack.collection} has no document ${id}.`);
  const source = { ...original.toObject(), folder: null, sort: 0, ownership: undefined };
  const data = merge({ ...source, _stats: { compendiumSource: original.uuid } }, expand(updateData));
  return (await classOf(pack.documentName).createDocuments([data], options))[0];
}

/** A world document, or the index entry of one in a compendium (types, client/utils/helpers). */
export function fromUuidSync(uuid: string): Document | Data | null {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [type, id = "", , childId] = parts;
  if (pack !== undefined && childId) throw new Error(`${uuid} cannot be retrieved synchronously.`);
  if (pack !== undefined) return packs.get(pack)?.index.get(id) ?? null;
  const name = WORLD_DOCUMENTS.find((known) => known === type);
  const document = name && collectionOf(name).get(id);
  return (document && childId ? Document.childrenOf(document).get(childId) : document) ?? null;
}

export async function fromUuid(uuid: string): Promise<Document | null> {
  const parts = uuid.replace(/#.*/, "").split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [type, id = "", , childId] = parts;
  const name = WORLD_DOCUMENTS.find((known) => known === type);
  if (!name) return null;
  const document = pack === undefined ? collectionOf(name).get(id) : await packs.get(pack)?.getDocument(id);
  if (document?.documentName !== name) return null;
  return childId === undefined ? document : (Document.childrenOf(document).get(childId) ?? null);
}
