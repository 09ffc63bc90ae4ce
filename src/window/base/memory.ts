import * as v from "valibot";

/** Small values in one of the browser's two storages. A browser may forbid those, and play must go on without them. */
export class Memory {
  /** What the storage would not take. */
  readonly #known = new Map<string, string>();

  constructor(
    private readonly storage: "sessionStorage" | "localStorage",
    private readonly prefix: string,
  ) {}

  /** Null for what was never remembered, or no longer has this shape. */
  recall<T>(name: string, shape: v.GenericSchema<unknown, T>): T | null {
    try {
      const json = this.#known.get(name) ?? window[this.storage].getItem(`${this.prefix}.${name}`);
      return v.parse(shape, JSON.parse(json ?? "null"));
    } catch {
      return null;
    }
  }

  remember(name: string, value: unknown): void {
    const [key, json] = [`${this.prefix}.${name}`, JSON.stringify(value)];
    this.#known.set(name, json);
    try {
      // First, so that a storage that is full cannot bring back words that have since been changed or struck.
      window[this.storage].removeItem(key);
      window[this.storage].setItem(key, json);
      this.#known.delete(name);
    } catch {
      // It lasts until the page is left.
    }
  }
}

/** What has been typed at one table and not yet saved. */
export class DraftBox {
  /** By the keys of `DRAFTS`. */
  readonly all: Record<string, string>;

  constructor(
    private readonly memory: Memory,
    private readonly name: string,
  ) {
    this.all = memory.recall(name, v.record(v.string(), v.string())) ?? {};
  }

  set(key: string, text: string | null): void {
    if (text === null) Reflect.deleteProperty(this.all, key);
    else this.all[key] = text;
    this.memory.remember(this.name, this.all);
  }

  drop(keys: string[]): void {
    for (const key of keys) this.set(key, null);
  }

  /** Drops a draft once it is saved, unless more has been typed since. */
  dropSaved(key: string, saved: string): void {
    if (this.all[key]?.trim() === saved.trim()) this.set(key, null);
  }
}
