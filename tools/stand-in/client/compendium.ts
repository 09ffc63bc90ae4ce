// Types, client/documents/collections/compendium-collection.
import { CONFIGURATION, configurationIn, indexEntry, isLocked, ownershipOf, packLevel } from "../common/compendia.ts";
import { asData, asText, merge, type Data } from "../common/data.ts";
import { LEVELS, type Person } from "../common/permissions.ts";
import type { Change, DocumentName, PackListing, PackMetadata } from "../common/protocol.ts";
import { Collection } from "./collection.ts";
import type { Document } from "./documents/document.ts";
import { classOf, collectionOf, me, stores } from "./documents/registry.ts";
import { label } from "./i18n.ts";
import { ask } from "./socket.ts";
import { notBefore } from "./state.ts";
import { onlyOptions, strictInstances } from "./strict.ts";

const configuration = (): Data => configurationIn(collectionOf("Setting").map(({ _source }) => _source));

async function request<T>(event: string, payload: Data): Promise<T> {
  const reply = await ask<{ result: T } | { error: string }>(event, payload);
  if ("error" in reply) throw new Error(reply.error);
  return reply.result;
}

/** An index at hand, and documents on request. */
export class CompendiumCollection {
  readonly collection: string;
  readonly documentName: DocumentName;
  readonly metadata: PackMetadata;
  readonly index = new Collection<Data>();
  /** The documents that this page has fetched. */
  readonly #held = new Collection<Document>();

  constructor({ metadata, index }: PackListing) {
    this.collection = metadata.id;
    this.documentName = metadata.type;
    this.metadata = { flags: {}, ...metadata };
    for (const entry of index) this.index.set(asText(entry._id), entry);
    stores.set(metadata.id, {
      held: this.#held,
      isLocked: () => this.locked,
      levelOf: (user) => this.getUserLevel(user),
      follow: (change) => this.#follow(change),
    });
  }

  static async createCompendium(metadata: Data): Promise<CompendiumCollection> {
    notBefore("ready", "Creating a compendium");
    onlyOptions("createCompendium", metadata, ["type", "label", "name", "ownership", "package"]);
    return addPack(await request("createPack", metadata));
  }

  get title(): string {
    return label(this.metadata.label);
  }

  get locked(): boolean {
    return isLocked(this.metadata, configuration());
  }

  get ownership(): Data {
    return ownershipOf(this.metadata, configuration());
  }

  get visible(): boolean {
    return this.testUserPermission(me(), "OBSERVER");
  }

  getUserLevel(user: Person = me()): number {
    return packLevel(user.role, this.ownership);
  }

  testUserPermission(user: Person, level: keyof typeof LEVELS | number): boolean {
    return this.getUserLevel(user) >= (typeof level === "string" ? LEVELS[level] : level);
  }

  /** It is a world setting, so only a GM may. */
  async configure(changes: Data): Promise<void> {
    onlyOptions("configure", changes, ["locked", "ownership"]);
    const all = configuration();
    const value = JSON.stringify({ ...all, [this.collection]: { ...asData(all[this.collection]), ...changes } });
    const stored = collectionOf("Setting").find(({ _source }) => _source.key === CONFIGURATION);
    await (stored?.update({ value }) ?? classOf("Setting").create({ key: CONFIGURATION, value }));
  }

  async getIndex(options: { fields?: string[] } = {}): Promise<Collection<Data>> {
    onlyOptions("getIndex", options, ["fields"]);
    const { fields = [] } = options;
    if (fields.length > 0) for (const entry of await this.#read({ fields })) this.#note(entry);
    return this.index;
  }

  async getDocuments(query = {}): Promise<Document[]> {
    onlyOptions("getDocuments", query, []);
    return (await this.#read({})).map((source) => this.#hold(source));
  }

  async getDocument(id: string): Promise<Document | null> {
    const held = this.#held.get(id);
    if (held) return held;
    const [source] = await this.#read({ id: asText(id) });
    return source ? this.#hold(source) : null;
  }

  #read(query: Data): Promise<Data[]> {
    return request("readPack", { ...query, pack: this.collection });
  }

  /** No source says that fields asked of `getIndex` follow a write, so only the default ones do. */
  #follow({ action, data }: Change): void {
    for (const entry of data) {
      if (action === "delete") this.index.delete(asText(entry._id));
      else this.#note(indexEntry(this.metadata, entry));
    }
  }

  #note(entry: Data): void {
    const id = asText(entry._id);
    this.index.set(id, merge(this.index.get(id) ?? {}, entry));
  }

  #hold(source: Data): Document {
    const id = asText(source._id);
    const document = this.#held.get(id) ?? new (classOf(this.documentName))(source, { pack: this.collection });
    this.#held.set(id, document);
    return document;
  }
}
strictInstances(CompendiumCollection);

export const packs = new Collection<CompendiumCollection>();

export function addPack(listing: PackListing): CompendiumCollection {
  const pack = new CompendiumCollection(listing);
  packs.set(pack.collection, pack);
  return pack;
}
