import { readFile } from "node:fs/promises";
import path from "node:path";
import * as v from "valibot";

const optionalText = v.optional(v.string());
const list = <Item extends v.GenericSchema>(item: Item): v.OptionalSchema<v.ArraySchema<Item, undefined>, undefined> =>
  v.optional(v.array(item));

/** Only the fields that the release reads. The others pass through. */
const Manifest = v.looseObject({
  id: v.string(),
  title: v.string(),
  version: v.pipe(v.string(), v.regex(/^\d+(\.\d+)*$/, 'Expected dotted numbers, such as "1.2.0"')),
  compatibility: v.looseObject({ minimum: v.string(), verified: optionalText }),
  esmodules: v.array(v.string()),
  styles: v.array(v.looseObject({ src: v.string() })),
  languages: v.array(v.looseObject({ path: v.string() })),
  packs: list(v.looseObject({ name: v.string(), path: optionalText, banner: optionalText })),
  media: list(v.looseObject({ url: optionalText, thumbnail: optionalText })),
  background: optionalText,
  license: optionalText,
  readme: optionalText,
  flags: v.optional(v.record(v.string(), v.unknown())),
});
export type Manifest = v.InferOutput<typeof Manifest>;

export async function readManifest(folder: string): Promise<Manifest> {
  const result = v.safeParse(Manifest, JSON.parse(await readFile(path.join(folder, "system.json"), "utf8")));
  if (!result.success) throw new Error(`system.json is not valid:\n${v.summarize(result.issues)}`);
  return result.output;
}

/** What the manifest names that is not among `files`. Case counts, as it does on a Linux server. */
export function missingFiles(manifest: Manifest, files: readonly string[]): string[] {
  const { id, esmodules, styles, languages, packs = [], media = [], background, license, readme } = manifest;
  const fromSystem = [
    ...esmodules,
    ...styles.map(({ src }) => src),
    ...languages.map((language) => language.path),
    // A pack is a LevelDB folder, which opens from its CURRENT file.
    ...packs.map((pack) => `${pack.path ?? `packs/${pack.name}`}/CURRENT`),
    license,
    readme,
  ];
  // Foundry looks for pictures from the root of its data folder.
  const fromData = [background, ...media.flatMap((m) => [m.url, m.thumbnail]), ...packs.map(({ banner }) => banner)];
  const absent = (names: (string | undefined)[], prefix: string): string[] =>
    names.filter((name): name is string => !!name && !URL.canParse(name) && !files.some((f) => prefix + f === name));
  return [...new Set([...absent(fromSystem, ""), ...absent(fromData, `systems/${id}/`)])];
}
