import { readFile } from "node:fs/promises";
import path from "node:path";
import { ROOT } from "../common/paths.ts";
import { READABLE, SYSTEM_PATH, idOf, identity } from "./ids.ts";
import type { Macro } from "./schema.ts";
import type { Words } from "./words.ts";

const MACROS = ["open", "xCard", "music"] as const;

/** The scripts of `packs/macros/`, each `{{Key}}` replaced by its phrase. */
export function macros({ say }: Words): Promise<Macro[]> {
  return Promise.all(
    MACROS.map(async (slug, sort): Promise<Macro> => {
      const script = await readFile(path.join(ROOT, "packs", "macros", `${slug}.js`), "utf8");
      return {
        ...identity("Macro", idOf(slug)),
        name: say(`Pack.Macro.${slug}.Name`),
        type: "script",
        scope: "global",
        img: `${SYSTEM_PATH}assets/macros/${slug}.svg`,
        command: script.replace(/\{\{([\w.]+)\}\}/g, (_, key: string) => JSON.stringify(say(key)).slice(1, -1)),
        sort,
        ownership: READABLE,
      };
    }),
  );
}
