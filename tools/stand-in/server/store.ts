import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { asData, asList, asText, randomID, type Data } from "../common/data.ts";
import { ROLES } from "../common/permissions.ts";
import { WORLD_DOCUMENTS, type PackMetadata } from "../common/protocol.ts";
import { byId, type Pack } from "./packs.ts";

export interface NewUser {
  name: string;
  /** 1 player (the default), 2 trusted, 3 assistant, 4 gamemaster. */
  role?: number;
  color?: string;
}

export const DEFAULT_USERS: NewUser[] = [
  { name: "Gamemaster", role: ROLES.GAMEMASTER },
  ...[1, 2, 3, 4, 5, 6, 7].map((n) => ({ name: `Player ${n}` })),
];

const COLORS = ["#cc8a28", "#2878cc", "#cc2851", "#28cc6f", "#9b51e0", "#28c2cc", "#e070b8", "#a8cc28", "#8c6d55"];
const SAVE_DELAY_MS = 1000;

/** The world's documents, in memory and in one file. */
export class Store {
  /** Every compendium, by id. Only the world's own are saved. */
  readonly packs = new Map<string, Pack>();
  readonly #file: string;
  readonly #collections = new Map(
    WORLD_DOCUMENTS.map((name): [string, Map<string, Data>] => [name, new Map<string, Data>()]),
  );
  #timer: NodeJS.Timeout | undefined;

  constructor(folder: string, users: NewUser[], shipped: Pack[]) {
    mkdirSync(folder, { recursive: true });
    this.#file = path.join(folder, "world.json");
    const saved: Data = existsSync(this.#file) ? this.#read() : { User: users.map(newUser) };
    for (const [name, collection] of this.#collections) {
      for (const source of asList(saved[name])) collection.set(asText(source._id), source);
    }
    // The stand-in wrote this metadata itself.
    const own = asList(saved.packs).map((pack) => ({
      metadata: pack.metadata as PackMetadata,
      documents: byId(asList(pack.documents)),
    }));
    for (const pack of [...shipped, ...own]) this.packs.set(pack.metadata.id, pack);
    this.flush();
  }

  #read(): Data {
    try {
      return asData(JSON.parse(readFileSync(this.#file, "utf8")));
    } catch (cause) {
      throw new Error(`${this.#file} cannot be read. Move it away to start a new world.`, { cause });
    }
  }

  collection(name: string): Map<string, Data> {
    const collection = this.#collections.get(name);
    if (!collection) throw new Error(`${name} is not a world document that the stand-in models.`);
    return collection;
  }

  all(): Record<string, Data[]> {
    return Object.fromEntries([...this.#collections].map(([name, collection]) => [name, [...collection.values()]]));
  }

  saveSoon(): void {
    this.#timer ??= setTimeout(() => this.flush(), SAVE_DELAY_MS);
  }

  /** Renaming is atomic, so a crash leaves either the old world or the new one. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const packs = [...this.packs.values()]
      .filter(({ metadata }) => metadata.packageType === "world")
      .map(({ metadata, documents }) => ({ metadata, documents: [...documents.values()] }));
    writeFileSync(`${this.#file}.tmp`, JSON.stringify({ ...this.all(), packs }));
    renameSync(`${this.#file}.tmp`, this.#file);
  }
}

function newUser({ name, role = ROLES.PLAYER, color }: NewUser, index: number): Data {
  return { _id: randomID(), name, role, color: color ?? COLORS[index % COLORS.length], flags: {}, _stats: {} };
}
