import { asData, asList, asText, isId, merge, randomID, type Data } from "../common/data.ts";
import { isAllowed, LEVELS, type Person } from "../common/permissions.ts";
import { EMBEDDED, type Change, type Request } from "../common/protocol.ts";
import { isAllowedInPack, writableDocuments } from "./compendia.ts";
import { sanitize } from "./sanitize.ts";
import type { Store } from "./store.ts";

/** Applies one request whole, or throws and changes nothing. There is no version check: the last write wins. */
export function applyWrite(store: Store, userId: string, request: Request): Change {
  const { documentName, action } = request;
  const account = store.collection("User").get(userId);
  if (!account) throw new Error(`User [${userId}] does not exist.`);
  const user: Person = { id: userId, role: Number(account.role) };
  const { collection, parent, commit } = locate(store, request);

  const data = request.data.map((entry) => {
    const source = action === "create" ? newSource(user, request, entry) : collection.get(asText(entry._id));
    if (!source) throw new Error(`${documentName} "${asText(entry._id)}" does not exist!`);
    const attempt = { documentName, action, source, parent, changes: action === "update" ? entry : {} };
    if (!(request.pack ? isAllowedInPack(store, user, request.pack, attempt) : isAllowed(user, attempt))) {
      throw new Error(`User ${asText(account.name)} lacks permission to ${action} ${documentName}`);
    }
    if (action === "delete") return { _id: source._id };
    if (action === "create") return sanitize(documentName, source);
    return { ...sanitize(documentName, entry), _stats: { modifiedTime: Date.now(), lastModifiedBy: userId } };
  });

  for (const entry of data) {
    const id = asText(entry._id);
    // An embedded id that is taken is refused, as many packages report. A world document with the same id is
    // replaced without a word (foundryvtt issues 9223 and 14156).
    if (action === "create" && parent && collection.has(id)) {
      throw new Error(`The _id [${id}] already exists within the parent collection`);
    }
    if (action === "delete") collection.delete(id);
    else collection.set(id, action === "create" ? entry : merge(collection.get(id) ?? {}, entry));
  }
  commit();
  store.saveSoon();
  return { ...request, data, userId };
}

interface Place {
  collection: Map<string, Data>;
  parent?: Data;
  commit: () => void;
}

function locate(store: Store, { documentName, parent, pack }: Request): Place {
  const outermost = parent?.documentName ?? documentName;
  const parents = pack ? writableDocuments(store, pack, outermost) : store.collection(outermost);
  if (!parent) return { collection: parents, commit: () => undefined };
  const source = parents.get(parent.id);
  const embedded = EMBEDDED[parent.documentName];
  if (!source) throw new Error(`${parent.documentName} "${parent.id}" does not exist!`);
  if (embedded?.name !== documentName) throw new Error(`${documentName} is not embedded in ${parent.documentName}.`);
  const collection = new Map(asList(source[embedded.field]).map((one) => [asText(one._id), one]));
  const commit = (): void => void parents.set(parent.id, { ...source, [embedded.field]: [...collection.values()] });
  return { collection, parent: source, commit };
}

function newSource(user: Person, { documentName, options }: Request, entry: Data): Data {
  const now = Date.now();
  const stamp = (one: Data, keep: unknown): Data => ({
    ...one,
    _id: keep === true && isId(one._id) ? one._id : randomID(),
    _stats: { ...asData(one._stats), createdTime: now, modifiedTime: now, lastModifiedBy: user.id },
  });
  const source = stamp(entry, options.keepId);
  const embedded = EMBEDDED[documentName];
  // Embedded ids are kept only on request (types, client/documents/cards).
  if (embedded)
    source[embedded.field] = asList(entry[embedded.field]).map((one) => stamp(one, options.keepEmbeddedIds));
  // The creator of a page owns it too, whatever its default becomes (bularzik/campaign-record, on 13.351).
  if ("ownership" in source) source.ownership = { ...asData(source.ownership), [user.id]: LEVELS.OWNER };
  return source;
}
