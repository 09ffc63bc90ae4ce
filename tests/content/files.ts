import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../../tools/build/paths.ts";
import { flatten, placeholdersIn } from "../../tools/common/phrase-types.ts";

export const read = (file: string) => readFileSync(path.resolve(ROOT, file), "utf8");

export const filesIn = (folder: string, extension: string) =>
  readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(extension))
    .map((file) => path.join(ROOT, folder, file));

/** Every string of a language file by its whole key, such as `RNVP.Dock.Hit`. */
export const stringsOf = (lang: string) => new Map(flatten(JSON.parse(read(`lang/${lang}.json`))));

export { placeholdersIn };
