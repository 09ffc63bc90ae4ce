import { start } from "../../window/base/tasks.ts";
import type { Database } from "./database.ts";

/** One store of texts, held in memory for the screen, and kept the same in every tab. */
export class StoredTexts {
  all: ReadonlyMap<string, string> = new Map();
  readonly #tabs: BroadcastChannel;

  constructor(
    private readonly database: Database,
    private readonly name: "playsets",
    private readonly changed: () => void,
  ) {
    this.#tabs = new BroadcastChannel(`rien-ne-va-plus.${name}`);
    this.#tabs.addEventListener("message", () => start(this.load().then(changed)));
  }

  async load(): Promise<void> {
    const { store } = (await this.database.open()).transaction(this.name);
    const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
    this.all = new Map(keys.map((key, index) => [key, texts[index] ?? ""]));
  }

  /** Null removes it. Rejects if the browser did not store that. */
  async set(key: string, text: string | null): Promise<void> {
    const connection = await this.database.open();
    await (text === null ? connection.delete(this.name, key) : connection.put(this.name, text, key));
    await this.load();
    this.#tabs.postMessage(null);
    this.changed();
  }
}
