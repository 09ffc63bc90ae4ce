// The round trip of a write (wiki, api/document). Pre hooks run here only; post hooks run on every client.
import { asData, asText, difference, expand, merge, throughJson, type Data } from "../../common/data.ts";
import { LEVELS } from "../../common/permissions.ts";
import { EMBEDDED, type Action, type Change, type DocumentName, type Reply } from "../../common/protocol.ts";
import type { Collection } from "../collection.ts";
import { ValidationError } from "../fields.ts";
import { checkMessageOptions, checkUpdateKeys } from "../generations.ts";
import { Hooks } from "../hooks.ts";
import { showError } from "../notifications.ts";
import { connection } from "../socket.ts";
import { notBefore, session } from "../state.ts";
import { unmodelled } from "../strict.ts";
import type { Context, Document } from "./document.ts";
import { classOf, collectionOf, stores, type PackStore } from "./registry.ts";
import { clean, validate } from "./schemas.ts";

export type Options = Context & Data;

const UNMODELLED_OPTIONS = ["recursive", "temporary", "broadcast", "noHook", "deleteAll"];

/** The page's own listeners, told of each change before the system's hooks. */
export const watchers = new Set<(change: Change, documents: Document[]) => void>();

function collectionIn(name: DocumentName, { parent, pack }: Context): Collection<Document> {
  if (parent) return classOf(name).childrenOf(parent);
  return pack ? packOf(pack).held : collectionOf(name);
}

function packOf(id: string): PackStore {
  const pack = stores.get(id);
  if (!pack) throw new Error(`The compendium ${id} does not exist.`);
  return pack;
}

/** One that was set aside as invalid can still be updated or deleted, which is how worlds are mended. */
const found = (collection: Collection<Document>, id: string): Document | undefined =>
  collection.get(id) ?? (collection.invalidDocumentIds.has(id) ? collection.getInvalid(id) : undefined);

function existing(name: DocumentName, id: unknown, options: Options): Document {
  const document = found(collectionIn(name, options), asText(id));
  if (!document) throw new Error(`${name} "${asText(id)}" does not exist!`);
  return document;
}

function checkOptions(options: Options): void {
  notBefore("ready", "Writing a document");
  checkMessageOptions(options);
  if (options.pack && packOf(options.pack).isLocked()) throw new Error(`The compendium ${options.pack} is locked.`);
  for (const key of UNMODELLED_OPTIONS) if (key in options) unmodelled(`The write option "${key}"`);
}

/** Invalid data does not reject: it shows a notification and is left out. */
export function isValid(name: DocumentName, source: Data): boolean {
  try {
    validate(name, source);
    return true;
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    showError(error);
    return false;
  }
}

export async function createDocuments(name: DocumentName, data: Data[], options: Options): Promise<Document[]> {
  checkOptions(options);
  const Class = classOf(name);
  const sources: Data[] = [];
  for (const raw of data) {
    const source = clean(name, await Class.beforeCreate(expand(throughJson(raw))));
    if (!isValid(name, source)) continue;
    const draft = new Class(source, options);
    if (Hooks.call(`preCreate${name}`, draft, raw, options, session.userId)) sources.push(draft._source);
  }
  const created = await send(name, "create", sources, options);
  if (options.renderSheet === true) for (const document of created) void document.sheet?.render({ force: true });
  return created;
}

export async function updateDocuments(name: DocumentName, updates: Data[], options: Options): Promise<Document[]> {
  checkOptions(options);
  const differences = updates.flatMap((raw) => {
    const document = existing(name, raw._id, options);
    const own = classOf(name).ownSource(document);
    const changes = expand(throughJson(raw));
    checkUpdateKeys(changes);
    // Found on 13.351 by bularzik/campaign-record: a page may be created with INHERIT, but not updated to it.
    if (asData(changes.ownership).default === LEVELS.INHERIT) {
      showError("ownership.default: an update may not set it to INHERIT");
      return [];
    }
    const embedded = EMBEDDED[name]?.field;
    if (embedded && embedded in changes) unmodelled(`Updating ${embedded} through their ${name}`);
    if (!Hooks.call(`preUpdate${name}`, document, changes, options, session.userId)) return [];
    // The ownership window replaces the whole field, and v13 reports that under this key (foundryvtt issue 11952).
    const { "==ownership": ownership, ...merged } = changes;
    const cleaned = { ...clean(name, merged, own), ...(ownership !== undefined && { "==ownership": ownership }) };
    // The difference is taken from this client's own copy, and an empty one sends nothing.
    const sent = options.diff === false ? cleaned : difference(own, cleaned);
    return Object.keys(sent).length > 0 && isValid(name, merge(own, sent)) ? [{ ...sent, _id: document.id }] : [];
  });
  return send(name, "update", differences, options);
}

export async function deleteDocuments(name: DocumentName, ids: string[], options: Options): Promise<Document[]> {
  checkOptions(options);
  const doomed = ids
    .map((id) => existing(name, id, options))
    .filter((document) => Hooks.call(`preDelete${name}`, document, options, session.userId));
  for (const document of doomed) await classOf(name).beforeDelete?.(document);
  const data = doomed.map(({ id }) => ({ _id: id }));
  return send(name, "delete", data, options);
}

function send(documentName: DocumentName, action: Action, data: Data[], given: Options): Promise<Document[]> {
  if (data.length === 0) return Promise.resolve([]);
  const parent = given.parent ? { documentName: given.parent.documentName, id: given.parent.id } : undefined;
  const pack = given.pack ?? undefined;
  const options = { render: true, ...given, parent: undefined, pack: undefined };
  return new Promise((resolve, reject) => {
    // Applied inside the callback, so that it keeps its place among the changes of others.
    connection.emit("write", { documentName, action, parent, pack, data, options }, (reply: Reply) => {
      if ("change" in reply) {
        resolve(applyChange(reply.change));
        return;
      }
      showError(reply.error);
      reject(new Error(reply.error));
    });
  });
}

/** A change to something that this client never heard of is passed over: nothing is replayed. */
export function applyChange(change: Change): Document[] {
  const { documentName: name, action, pack, userId } = change;
  if (pack && !stores.has(pack)) return [];
  const parent = change.parent && collectionIn(change.parent.documentName, { pack }).get(change.parent.id);
  if (change.parent && !parent) return [];
  if (pack && !parent) packOf(pack).follow(change);
  const collection = collectionIn(name, { parent, pack });
  const Class = classOf(name);

  const touched = change.data.flatMap((entry) => {
    const document = action === "create" ? new Class(entry, { parent, pack }) : found(collection, asText(entry._id));
    if (!document) return [];
    if (action === "create") collection.set(document.id, document);
    else if (action === "delete") collection.delete(document.id);
    else Class.applyChanges(document, entry);
    return [{ document, entry }];
  });
  const documents = touched.map(({ document }) => document);

  for (const watcher of watchers) watcher(change, documents);
  const options = { ...asData(change.options), action, parent: parent ?? null, pack };
  for (const { document, entry } of touched) {
    Hooks.callAll(`${action}${name}`, document, ...(action === "update" ? [entry] : []), options, userId);
  }
  for (const app of (parent ? [parent] : documents).flatMap(({ apps }) => Object.values(apps))) {
    if (action === "delete" && !parent) void app.close();
    else if (change.options.render !== false) void app.render();
  }
  return documents;
}
