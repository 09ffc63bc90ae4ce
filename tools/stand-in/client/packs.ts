import { expand, merge, type Data } from "../common/data.ts";
import { WORLD_DOCUMENTS } from "../common/protocol.ts";
import { type CompendiumCollection, packs } from "./compendium.ts";
import type { Options } from "./documents/database.ts";
import { Document } from "./documents/document.ts";
import { classOf, collectionOf } from "./documents/registry.ts";
import { boot } from "./state.ts";

/**
 * The copy has no folder and no ownership, and remembers its source (API, WorldCollection). In v14 it keeps its id unless
 * told not to, and so replaces an earlier copy (foundryvtt issues 13098 and 14415).
 */
export async function importFromCompendium(
  pack: CompendiumCollection,
  id: string,
  updateData: Data = {},
  options: Options = {},
): Promise<Document | undefined> {
  const original = await pack.getDocument(id);
  if (!original) throw new Error(`${pack.collection} has no document ${id}.`);
  const source = { ...original.toObject(), folder: null, sort: 0 };
  const data = merge({ ...source, _stats: { compendiumSource: original.uuid } }, expand(updateData));
  // Even an ownership given in `updateData` is cleared (foundryvtt/crucible, pull request 1100).
  if (options.clearOwnership !== false) delete data.ownership;
  return (await classOf(pack.documentName).createDocuments([data], { keepId: boot.generation >= 14, ...options }))[0];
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
