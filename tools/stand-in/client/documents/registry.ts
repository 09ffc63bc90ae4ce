import type { Person } from "../../common/permissions.ts";
import type { Change, DocumentName } from "../../common/protocol.ts";
import { Collection } from "../collection.ts";
import { session } from "../state.ts";
import { unmodelled } from "../strict.ts";
import type { Document } from "./document.ts";

export interface Sheet {
  render(options?: Record<string, unknown>): Promise<unknown>;
  close(): Promise<unknown>;
}

/** What documents need of the compendium that holds them. No system sees it. */
export interface PackStore {
  /** The documents that this page has fetched. */
  held: Collection<Document>;
  isLocked(): boolean;
  levelOf(user: Person): number;
  follow(change: Change): void;
}

// Filled at start-up, so that documents, their classes and their sheets need not import each other.
export const classes = new Map<DocumentName, typeof Document>();
export const collections = new Map<DocumentName, Collection<Document>>();
export const stores = new Map<string, PackStore>();
export const sheets = new Map<string, new (options: { document: Document }) => Sheet>();

export const classOf = (name: DocumentName): typeof Document => classes.get(name) ?? unmodelled(`The document ${name}`);

export const collectionOf = (name: DocumentName): Collection<Document> =>
  collections.get(name) ?? unmodelled(`A world collection of ${name}`);

export function me(): Person {
  return { id: session.userId, role: Number(collectionOf("User").get(session.userId)?._source.role ?? 0) };
}

export function worldCollection<T extends Document>(name: DocumentName): Collection<T> {
  const collection = new Collection<T>();
  collections.set(name, collection);
  return collection;
}
