// The compiler cannot see inside a template, so this follows each one through the type of the data that it is given.
import path from "node:path";
import Handlebars from "handlebars";
import ts from "typescript";
import { expect, it } from "vitest";
import { ROOT } from "../../tools/common/paths.ts";
import { filesIn, read } from "./files.ts";

const DATA = ["src/foundry/templates.ts", "src/web/page/templates.ts"].map((file) => path.join(ROOT, file));
const PANELS = path.join(ROOT, "src/views/table/panels/panels.ts");

const program = ts.createProgram(DATA, {
  strict: true,
  types: [],
  lib: ["lib.es2023.d.ts"],
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  resolveJsonModule: true,
});
const checker = program.getTypeChecker();

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Handlebars' types do not narrow a node by its `type`
type Node = any;

/** What a template is reading from: Node of these types, and the values that a partial was called with. */
interface Context {
  types: ts.Type[];
  given?: Record<string, Context>;
}

const either = (types: ts.Type[]): Context => ({ types: types.flatMap((one) => (one.isUnion() ? one.types : one)) });
const itemOf = ({ types }: Context) => either(types.flatMap((one) => one.getNumberIndexType() ?? []));

function fieldOf({ types, given }: Context, name: string): Context {
  const fields = types.flatMap((one) => checker.getApparentType(one).getProperty(name) ?? []);
  return given?.[name] ?? either(fields.map((field) => checker.getTypeOfSymbol(field)));
}

function declared(file: string, name: string) {
  const all = checker.getSymbolsInScope(
    program.getSourceFile(file)!,
    ts.SymbolFlags.Interface | ts.SymbolFlags.Variable,
  );
  return checker.getExportSymbolOfSymbol(all.find((symbol) => symbol.name === name)!);
}

const hosts = DATA.map((file) => checker.getDeclaredTypeOfSymbol(declared(file, "Data")));
const panels = checker.getTypeAtLocation(
  (declared(PANELS, "PANELS").valueDeclaration as ts.VariableDeclaration).initializer!,
);

/** Each name that the templates read and that is in none of the data they are given, as `template:line name`. */
function strayNames(sources: Map<string, string>): string[] {
  const partials = new Map<string, Node>();
  for (const [name, text] of sources) partials.set(name, Handlebars.parse(text, { srcName: name }));
  const found = new Map<string, boolean>();
  const reached = new Set<string>();

  function valueOf(node: Node, stack: Context[]): Context {
    const values = [...(node.params ?? []), ...(node.hash?.pairs.map(({ value }: Node) => value) ?? [])];
    for (const value of values) valueOf(value, stack);
    if (node.path && values.length === 0) return valueOf(node.path, stack);
    if (node.type !== "PathExpression" || node.data) return either([checker.getStringType()]);
    const value: Context = node.parts.reduce(fieldOf, stack[node.depth]);
    const place = `${node.loc.source}:${node.loc.start.line} ${node.original}`;
    found.set(place, found.get(place) || value.types.length > 0);
    return value;
  }

  function call(name: string, context: Context) {
    reached.add(name);
    walk(partials.get(name), [context]);
  }

  function callPartial(node: Node, stack: Context[]) {
    if (node.name.type === "SubExpression") {
      for (const panel of panels.getProperties()) {
        const content = checker.getTypeOfSymbol(panel).getCallSignatures()[0].getReturnType();
        call(`rnvp-${panel.name}-panel`, fieldOf(either([content]), "body"));
      }
      return;
    }
    const { types, given } = node.params[0] ? valueOf(node.params[0], stack) : stack[0];
    const named = node.hash?.pairs.map(({ key, value }: Node) => [key, valueOf(value, stack)]) ?? [];
    call(node.name.original, { types, given: { ...given, ...Object.fromEntries(named) } });
  }

  function walk(block: Node, stack: Context[]) {
    const body: Node[] = block?.body ?? [];
    for (const node of body) if (node.type === "DecoratorBlock") partials.set(node.params[0].value, node.program);
    for (const node of body) {
      if (node.type === "MustacheStatement") valueOf(node, stack);
      if (node.type === "PartialStatement") callPartial(node, stack);
      if (node.type !== "BlockStatement") continue;
      const value = valueOf(node.params[0], stack);
      const inner = { each: [itemOf(value)], with: [value] }[node.path.original as string] ?? [];
      walk(node.program, [...inner, ...stack]);
      walk(node.inverse, stack);
    }
  }

  for (const pages of hosts)
    for (const { name } of pages.getProperties()) call(`rnvp-${name}`, fieldOf(either([pages]), name));
  // Foundry draws `part`, which only holds what `sheet` drew.
  expect([...sources.keys()].filter((name) => !reached.has(name))).toEqual(["rnvp-part"]);
  return [...found].flatMap(([place, isThere]) => (isThere ? [] : place));
}

const TEMPLATES = new Map(
  filesIn("templates", ".hbs").map((file) => [`rnvp-${path.basename(file, ".hbs")}`, read(file)]),
);

it("every name that a template reads is in the type of its data", () => {
  expect(strayNames(TEMPLATES)).toEqual([]);
});

it.each([
  ["rnvp-button", "{{label}}{{lable}}", "lable"],
  ["rnvp-games-panel", "{{#each games}}{{cast}}{{../trouble}}{{#if trouble}}{{/if}}{{/each}}", "trouble"],
])("a wrong name in %s is found", (name, text, stray) => {
  expect(strayNames(new Map([...TEMPLATES, [name, text + TEMPLATES.get(name)]]))).toContain(`${name}:1 ${stray}`);
});
