import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../../tools/common/paths.ts";

type Graph = Map<string, string[]>;

/** What each file of a folder imports from the project, types included. */
function importsIn(folder: string): Graph {
  const files = readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => path.posix.join(folder, ...file.split(path.sep)));
  const imported = (file: string) =>
    [...readFileSync(path.join(ROOT, file), "utf8").matchAll(/\b(?:from |import\(?\s?)"(\.[^"]+)"/g)].map(
      ([, target]) => path.posix.join(file, "..", target),
    );
  return new Map(files.map((file) => [file, imported(file)]));
}

function circlesIn(graph: Graph): string[][] {
  const circles: string[][] = [];
  const done = new Set<string>();
  function visit(node: string, trail: string[]) {
    if (trail.includes(node)) return void circles.push(trail.slice(trail.indexOf(node)));
    if (done.has(node)) return;
    for (const next of new Set(graph.get(node))) visit(next, [...trail, node]);
    done.add(node);
  }
  for (const node of graph.keys()) visit(node, []);
  return circles;
}

it("finds a circle, and takes no diamond for one", () => {
  const diamond = { a: ["b", "c"], b: ["d"], c: ["d"], d: [] };
  expect(circlesIn(new Map(Object.entries(diamond)))).toEqual([]);
  expect(circlesIn(new Map(Object.entries({ ...diamond, d: ["b"] })))).toEqual([["b", "d"]]);
});

it.each(["src", "tools"])("no files of %s import each other in a circle", (folder) => {
  const graph = importsIn(folder);
  expect([...graph.values()].flat()).toContain("src/engine/cards.ts");
  // As in Foundry, the store of documents names the type of the class that calls it.
  const documents = "tools/stand-in/client/documents";
  for (const file of [`${documents}/database.ts`, `${documents}/registry.ts`]) {
    expect(readFileSync(path.join(ROOT, file), "utf8")).toMatch(/import type .* from "\.\/document\.ts"/);
    graph.set(file, graph.get(file)?.filter((target) => target !== `${documents}/document.ts`) ?? []);
  }
  expect(circlesIn(graph)).toEqual([]);
});

it("no folders of tools import each other in a circle", () => {
  const folderOf = (file: string) => file.split("/").slice(0, 2).join("/");
  const folders: Graph = new Map();
  for (const [file, targets] of importsIn("tools")) {
    const others = targets.map(folderOf).filter((folder) => folder !== folderOf(file));
    folders.set(folderOf(file), [...(folders.get(folderOf(file)) ?? []), ...others]);
  }
  expect(folders.get("tools/party")).toContain("tools/common");
  expect(circlesIn(folders)).toEqual([]);
});

it("neither a practice game nor an intent that it shares can reach what changes the real table", () => {
  const graph = importsIn("src");
  const reached = new Set(["src/window/tables/practice-table.ts", "src/window/intents/table-intents.ts"]);
  for (const file of reached) for (const next of graph.get(file) ?? []) reached.add(next);
  expect(reached).toContain("src/window/intents/writing.ts");
  expect([...reached].filter((file) => /^src\/(foundry|window\/.*(real-table|keeping|playsets))/.test(file))).toEqual(
    [],
  );
});
