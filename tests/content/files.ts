import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../../tools/build/paths.ts";

export const read = (file: string) => readFileSync(path.resolve(ROOT, file), "utf8");

export const filesIn = (folder: string, extension: string) =>
  readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(extension))
    .map((file) => path.join(ROOT, folder, file));

function flatten(node: object, prefix = ""): [string, string][] {
  return Object.entries(node).flatMap(([name, value]) =>
    typeof value === "string" ? [[prefix + name, value] as [string, string]] : flatten(value, `${prefix}${name}.`),
  );
}

/** Every string of a language file by its whole key, such as `RNVP.Dock.Hit`. */
export const stringsOf = (lang: string) => new Map(flatten(JSON.parse(read(`lang/${lang}.json`))));

export const placeholdersIn = (text: string) => [...new Set(text.match(/(?<=\{)\w+(?=\})/g))].sort();
