import { asData, asList, asText, expand, freeze, getProperty, merge, type Data } from "../../common/data.ts";
import { isAllowed, levelOf, LEVELS, ROLES, type Person } from "../../common/permissions.ts";
import { EMBEDDED, type Action, type DocumentName } from "../../common/protocol.ts";
import { Collection } from "../collection.ts";
import { packages } from "../packages.ts";
import { onlyOptions, strict, strictInstances, unmodelled } from "../strict.ts";
import { createDocuments, deleteDocuments, updateDocuments, type Options } from "./database.ts";
import { classOf, collectionOf, me, sheets, stores, type Sheet } from "./registry.ts";
import { clean } from "./schemas.ts";

export interface Context {
  parent?: Document | null;
  pack?: string | null;
}

/** What all documents share (wiki, api/document). Plain fields get their getters in `world.ts`. */
export class Document {
  declare static documentName: DocumentName;

  readonly documentName: DocumentName;
  readonly parent: Document | null;
  readonly pack: string | null;
  /** Open windows that redraw when the document changes. */
  readonly apps: Record<string, Sheet> = {};
  readonly #children = new Collection<Document>();
  #own: Data;
  #sheet: Sheet | undefined;

  constructor(data: Data, { parent = null, pack = null }: Context = {}) {
    this.documentName = new.target.documentName;
    this.parent = parent;
    this.pack = pack;
    const source = clean(this.documentName, data);
    const embedded = EMBEDDED[this.documentName];
    if (embedded) {
      for (const [index, one] of asList(source[embedded.field]).entries()) {
        const child = new (classOf(embedded.name))(one, { parent: this, pack });
        this.#children.set(child.id || String(index), child);
      }
      Reflect.deleteProperty(source, embedded.field);
    }
    this.#own = freeze(source);
  }

  // The stand-in's own way in, which keeps these off the instances that a system sees.
  static ownSource = (document: Document): Data => document.#own;
  static childrenOf = (document: Document): Collection<Document> => document.#children;
  static applyChanges(document: Document, changes: Data): void {
    document.#own = freeze(merge(document.#own, changes));
  }

  static get implementation(): typeof Document {
    return this;
  }

  static async create(data: Data | Data[], options: Options = {}): Promise<Document | Document[] | undefined> {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data: Data[], options: Options = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, options);
  }

  static updateDocuments(updates: Data[], options: Options = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, options);
  }

  static deleteDocuments(ids: string[], options: Options = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, options);
  }

  /** Runs on the requesting client, on each source about to be created. */
  static beforeCreate(source: Data): Promise<Data> {
    return Promise.resolve(source);
  }

  /** Runs on the requesting client, once no hook has vetoed the deletion. */
  static beforeDelete: ((document: Document) => Promise<void>) | undefined = undefined;

  get _source(): Data {
    const field = EMBEDDED[this.documentName]?.field;
    return field ? { ...this.#own, [field]: this.#children.map((child) => child._source) } : this.#own;
  }

  get id(): string {
    return asText(this.#own._id);
  }

  get name(): string {
    return asText(this.#own.name);
  }

  get uuid(): string {
    const within = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${within ? `${within}.` : ""}${this.documentName}.${this.id}`;
  }

  get folder(): Document | null {
    return collectionOf("Folder").get(asText(this.#own.folder)) ?? null;
  }

  get isOwner(): boolean {
    return this.testUserPermission(me(), "OWNER");
  }

  get visible(): boolean {
    return this.testUserPermission(me(), "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return collectionOf("User").some(({ id, _source }) => {
      const role = Number(_source.role);
      return role < ROLES.ASSISTANT && this.testUserPermission({ id, role }, "OWNER");
    });
  }

  get sheet(): Sheet | null {
    const Class = sheets.get(`${this.documentName}.${asText(this.#own.type)}`) ?? sheets.get(this.documentName);
    // v14 has no default sheet for actors.
    return Class ? (this.#sheet ??= new Class({ document: this })) : null;
  }

  testUserPermission(user: Person, level: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const wanted = typeof level === "string" ? LEVELS[level] : level;
    // A pack's ownership stands for that of what is in it, even while it is locked.
    const held =
      stores.get(this.pack ?? "")?.levelOf(user) ??
      levelOf(user, this.#own, this.parent ? this.parent.#own : undefined);
    return exact ? held === wanted : held >= wanted;
  }

  canUserModify(user: Person, action: Action, changes: Data = {}): boolean {
    const parent = this.parent ? this.parent.#own : undefined;
    return isAllowed(user, { documentName: this.documentName, action, source: this.#own, parent, changes });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(asData(this.#own.flags)[checkScope(scope)], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ flags: { [checkScope(scope)]: { [key]: value } } });
  }

  toObject(): Data {
    return structuredClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }

  /** As the sidebar's Duplicate does: the flags, the ownership and the ids of what is embedded all go along. */
  async clone(changes: Data, options: { save: true; addSource?: boolean }): Promise<Document | undefined> {
    onlyOptions("Document#clone", options, ["save", "addSource"]);
    const _stats = options.addSource ? { duplicateSource: this.uuid } : {};
    const data = merge({ ...this.toObject(), _id: null, _stats }, expand(changes));
    return (await createDocuments(this.documentName, [data], this.#within({ keepEmbeddedIds: true })))[0];
  }

  async update(changes: Data, options: Options = {}): Promise<Document | undefined> {
    return (await updateDocuments(this.documentName, [{ ...changes, _id: this.id }], this.#within(options)))[0];
  }

  async delete(options: Options = {}): Promise<Document | undefined> {
    return (await deleteDocuments(this.documentName, [this.id], this.#within(options)))[0];
  }

  async createEmbeddedDocuments(name: DocumentName, data: Data[], options: Options = {}): Promise<Document[]> {
    return createDocuments(name, data, this.#asParent(name, options));
  }

  async updateEmbeddedDocuments(name: DocumentName, updates: Data[], options: Options = {}): Promise<Document[]> {
    return updateDocuments(name, updates, this.#asParent(name, options));
  }

  async deleteEmbeddedDocuments(name: DocumentName, ids: string[], options: Options = {}): Promise<Document[]> {
    return deleteDocuments(name, ids, this.#asParent(name, options));
  }

  /** Foundry writes into the options that it is given, so reusing them goes as wrong here. */
  #within(options: Options): Options {
    return Object.assign(options, { parent: this.parent, pack: this.pack });
  }

  #asParent(name: DocumentName, options: Options): Options {
    if (EMBEDDED[this.documentName]?.name !== name) unmodelled(`${name} inside ${this.documentName}`);
    return Object.assign(options, { parent: this, pack: this.pack });
  }
}
strictInstances(Document);
// `Object.create` is typed as giving `any`.
Object.setPrototypeOf(Document, strict("Document (static)", Object.create(Function.prototype) as object));

/** Any other scope throws (wiki, api/flags). */
function checkScope(scope: string): string {
  if (["core", "world", ...packages.map(({ id }) => id)].includes(scope)) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}
