import { strictInstances } from "./strict.ts";

/** Unlike a Map, it iterates over its values, in insertion order (API, Collection). */
export class Collection<T> {
  readonly #entries = new Map<string, T>();

  readonly #invalid = new Map<string, T>();
  /** Documents that failed validation, which look absent to everything else (types, DocumentCollection). */
  readonly invalidDocumentIds = new Set<string>();

  static setAside<T>(collection: Collection<T>, id: string, entry: T): void {
    collection.#invalid.set(id, entry);
    collection.invalidDocumentIds.add(id);
  }

  getInvalid(id: string): T {
    const entry = this.#invalid.get(id);
    if (!entry || !this.invalidDocumentIds.has(id)) throw new Error(`The id ${id} is not that of an invalid document.`);
    return entry;
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  get(id: string, { strict = false } = {}): T | undefined {
    if (strict && !this.has(id)) throw new Error(`The id ${id} does not exist in this collection.`);
    return this.#entries.get(id);
  }

  getName(name: string): T | undefined {
    return this.find((entry) => entry instanceof Object && Reflect.get(entry, "name") === name);
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  set(id: string, entry: T): void {
    this.#entries.set(id, entry);
  }

  delete(id: string): boolean {
    return this.#entries.delete(id);
  }

  find(test: (entry: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (entry: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (entry: T) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(change: (entry: T) => U): U[] {
    return this.contents.map(change);
  }

  forEach(visit: (entry: T) => void): void {
    this.contents.forEach(visit);
  }

  keys(): Iterator<string> {
    return this.#entries.keys();
  }

  values(): Iterator<T> {
    return this.#entries.values();
  }

  [Symbol.iterator](): Iterator<T> {
    return this.values();
  }
}
strictInstances(Collection);
