import { playset as shape } from "../../story/playset.ts";
import type { Host, Playsets } from "../../window/host.ts";
import { StoredTexts } from "./texts.ts";
import type { Say } from "../../views/common/say.ts";
import { once } from "../../story/once.ts";
import { type FoundPlayset, PlaysetList, shippedPlaysets } from "../../window/base/playset-list.ts";
import { readStored, writeStored } from "../../table/save/format.ts";
import { randomId } from "../../window/base/chance.ts";

/** The playsets of this browser, and those that come with the game. */
export function storedPlaysets(texts: StoredTexts, t: Say, notices: Host["notices"], changed: () => void): Playsets {
  // An open list asks at every drawing.
  const own = once((all: ReadonlyMap<string, string>): FoundPlayset[] =>
    [...all].map(([key, text]) => ({
      read: readStored("playset", text, shape),
      key,
      source: t("Playset.Own"),
      editable: true,
    })),
  );
  const list = new PlaysetList({
    own: () => own(texts.all),
    others: () => shippedPlaysets(t, (path) => path),
    missing: () => notices.warn(t("Playset.SomeMissing")),
    changed,
  });
  return {
    all: () => list.all,
    async store(playset, key = randomId()) {
      await texts.set(key, writeStored(playset));
      return key;
    },
    delete: (key) => texts.set(key, null),
  };
}
