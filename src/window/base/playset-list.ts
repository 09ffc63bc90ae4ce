import { type Playset, playset as shape } from "../../story/playset.ts";
import { type Stored, faultOf, readStored } from "../../table/save/format.ts";
import { SYSTEM_PATH } from "../../views/common/labels.ts";
import type { Say } from "../../views/common/say.ts";
import type { ListedPlayset } from "../../views/common/screen.ts";
import { report, start } from "./tasks.ts";

const SHIPPED = ["vegas", "deauville", "chinatown"];

/** `read` is null for something that turned out to hold no playset. */
export type FoundPlayset = Omit<ListedPlayset, "playset"> & { read: Stored<Playset> | null };

const readable = ({ read, ...place }: FoundPlayset): ListedPlayset[] =>
  read?.kind === "read" ? [{ ...place, playset: read.value }] : [];

export const shippedPlaysets = (t: Say, address: (path: string) => string): Promise<FoundPlayset[]>[] =>
  SHIPPED.map(async (key) => {
    const response = await fetch(address(`${SYSTEM_PATH}/assets/playsets/${key}.json`));
    if (!response.ok) throw new Error(`The playset ${key} did not load.`);
    return [{ read: readStored("playset", await response.text(), shape), key, source: t("Title"), editable: false }];
  });

interface Sources {
  own(): FoundPlayset[];
  others(): Promise<FoundPlayset[]>[];
  /** One did not load, or cannot be read. */
  missing(): void;
  changed(): void;
}

/** A host's own playsets, and those that are only looked for once someone wants the list. */
export class PlaysetList {
  #others: ListedPlayset[] = [];
  #searched = false;

  constructor(private readonly sources: Sources) {}

  /** What is known so far. The host's own version of a playset hides any other. */
  get all(): ListedPlayset[] {
    if (!this.#searched) start(this.#search());
    const own = this.sources.own().flatMap(readable);
    return [...own, ...this.#others.filter((one) => !own.some(({ playset }) => playset.id === one.playset.id))];
  }

  searchAgain(): void {
    this.#searched = false;
  }

  /** One source that fails keeps none of the others off the list. */
  async #search(): Promise<void> {
    const { sources } = this;
    this.#searched = true;
    const results = await Promise.allSettled(sources.others());
    const found = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
    this.#others = found.flatMap(readable);
    const failed = results.find((result) => result.status === "rejected");
    if (failed) report(failed.reason);
    if (failed || [...found, ...sources.own()].some(({ read }) => faultOf(read))) sources.missing();
    sources.changed();
  }
}
