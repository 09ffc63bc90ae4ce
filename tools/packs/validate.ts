import { existsSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import manifest from "../../system.json" with { type: "json" };
import { SYSTEM_PATH, keyOf, uuidOf, RULES_PAGES } from "./ids.ts";
import { type Pack, SCHEMAS } from "./schema.ts";

interface Entry {
  uuid: string;
  expectedKey: string;
  data: { _key: string };
}

/** Every document of a pack, the embedded ones included. */
function entriesOf({ name, type, documents }: Pack): Entry[] {
  const entry = (data: { _id: string; _key: string }, parent?: string): Entry => ({
    uuid: uuidOf(name, type, data._id, parent),
    expectedKey: keyOf(type, data._id, parent),
    data,
  });
  return documents.flatMap((parent) => {
    const children =
      "pages" in parent ? parent.pages : "results" in parent ? parent.results : "cards" in parent ? parent.cards : [];
    return [entry(parent), ...children.map((child) => entry(child, parent._id))];
  });
}

function shapeFaults({ name, type, documents }: Pack): string[] {
  return documents.flatMap((document) =>
    (v.safeParse(SCHEMAS[type], document).issues ?? []).map(
      (issue) => `${name}, ${document.name}: ${v.getDotPath(issue) ?? "document"} ${issue.message}`,
    ),
  );
}

function keyFaults(entries: Entry[]): string[] {
  const seen = new Set<string>();
  return entries.flatMap(({ uuid, expectedKey, data }) => {
    if (seen.has(uuid)) return [`${uuid}: id used twice`];
    seen.add(uuid);
    return data._key === expectedKey ? [] : [`${uuid}: _key should be ${expectedKey}`];
  });
}

function* stringsOf(value: unknown, field = ""): Generator<[field: string, text: string]> {
  if (typeof value === "string") yield [field, value];
  else if (typeof value === "object" && value !== null) {
    for (const [name, inner] of Object.entries(value)) yield* stringsOf(inner, name);
  }
}

const captures = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => match[1] ?? "");

function referenceFaults({ name, documents }: Pack, uuids: Set<string>, system: string): string[] {
  const shipped = (file: string): boolean =>
    file.startsWith(SYSTEM_PATH) && existsSync(path.join(system, file.slice(SYSTEM_PATH.length)));
  return documents.flatMap((document) =>
    [...stringsOf(document)]
      .flatMap(([field, text]) => [
        ...captures(text, /@UUID\[([^\]]*)\]/g).flatMap((uuid) => (uuids.has(uuid) ? [] : `dead link ${uuid}`)),
        ...(field === "img" ? [text] : captures(text, /<img[^>]* src="([^"]*)"/g)).flatMap((file) =>
          shipped(file) ? [] : `missing picture ${file}`,
        ),
        ...captures(text, /(\{\{|\}\}|\]\()/g).map((markup) => `leftover markup ${markup}`),
      ])
      .map((fault) => `${name}, ${document.name}: ${fault}`),
  );
}

function rulesButtonFaults({ name, type }: Pack, uuids: Set<string>): string[] {
  if (type !== "JournalEntry") return [];
  return Object.entries(RULES_PAGES)
    .filter(([, { journal, page }]) => !uuids.has(uuidOf(name, type, page, journal)))
    .map(([topic]) => `${name}: no page for the Rules button's topic ${topic}`);
}

function manifestFaults(packs: Pack[]): string[] {
  const built = packs.map(({ name, type }) => `${name} (${type}, packs/${name})`);
  const declared = manifest.packs.map((pack) => `${pack.name} (${pack.type}, ${pack.path})`);
  return [
    ...built.filter((pack) => !declared.includes(pack)).map((pack) => `${pack} is not in system.json`),
    ...declared.filter((pack) => !built.includes(pack)).map((pack) => `${pack} is in system.json but not built`),
  ];
}

/** Everything wrong with these packs, given the folder of the built system that must hold their pictures. */
export function findFaults(packs: Pack[], system: string): string[] {
  // The other checks walk the documents, so they need sound shapes.
  const shapes = packs.flatMap(shapeFaults);
  if (shapes.length > 0) return shapes;
  const entries = packs.flatMap(entriesOf);
  const uuids = new Set(entries.map(({ uuid }) => uuid));
  return [
    ...keyFaults(entries),
    ...packs.flatMap((pack) => [...referenceFaults(pack, uuids, system), ...rulesButtonFaults(pack, uuids)]),
    ...manifestFaults(packs),
  ];
}
