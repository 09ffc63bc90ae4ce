// Finds the language keys that the code asks for. The compiler says which values each `${part}` of a key can take.
import ts from "typescript";
import { filesIn, read } from "./files.ts";

/** Stands for a part of a key whose type allows any text. */
export const ANY = "*";

export interface Use {
  key: string;
  /** The names of the values that go with it, where the call shows them. */
  values?: string[];
}

const SAYS = /(^|\.)(t|say|say\(\)|word)$|^warn$/;

export function keysInCode(namespaces: string[]): Use[] {
  const files = ["src", "tools/packs", "tools/build"].flatMap((folder) => filesIn(folder, ".ts"));
  // Foundry's own types take long to load, and no key depends on them.
  const program = ts.createProgram(
    files.filter((file) => !file.endsWith(".d.ts")),
    {
      strict: true,
      types: [],
      lib: ["lib.es2023.d.ts"],
      module: ts.ModuleKind.Preserve,
      target: ts.ScriptTarget.ES2023,
    },
  );
  const checker = program.getTypeChecker();

  function spell(node: ts.Expression): string[] {
    if (ts.isStringLiteralLike(node)) return [node.text];
    if (ts.isConditionalExpression(node)) return [...spell(node.whenTrue), ...spell(node.whenFalse)];
    if (ts.isTemplateExpression(node)) {
      return node.templateSpans.reduce(
        (starts, { expression, literal }) =>
          starts.flatMap((start) => spell(expression).map((part) => start + part + literal.text)),
        [node.head.text],
      );
    }
    const type = checker.getNonNullableType(checker.getTypeAtLocation(node));
    // A parameter that takes any key asks for none in particular.
    if (type.isUnion() && type.types.length > 300) return [ANY];
    return (type.isUnion() ? type.types : [type]).map((one) => (one.isLiteral() ? String(one.value) : ANY));
  }

  const uses: Use[] = [];
  const add = (node: ts.Expression, values?: string[], endings = [""]) => {
    const keys = spell(node).map((key) => key.replace(/^RNVP\./, ""));
    for (const key of keys.filter((one) => !one.startsWith(ANY)))
      uses.push(...endings.map((ending) => ({ key: key + ending, values })));
  };
  function namesIn(node?: ts.Expression): string[] {
    if (!node) return [];
    const type = checker.getTypeAtLocation(node);
    return (type.isUnion() ? type.types : [type]).flatMap((one) => one.getProperties().map(({ name }) => name));
  }
  const isKey = new RegExp(`^["\`](RNVP|${namespaces.join("|")})\\.`);

  function visit(node: ts.Node): void {
    let key: ts.Expression | undefined;
    if (ts.isCallExpression(node)) {
      const [first, second, , fourth] = node.arguments;
      const callee = node.expression.getText();
      if (first && SAYS.test(callee)) add((key = first), namesIn(second));
      else if (second && callee === "count") add((key = second), ["n", ...namesIn(fourth)], [".one", ".other"]);
    } else if ((ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) && isKey.test(node.getText())) add(node);
    node.forEachChild((child) => void (child !== key && visit(child)));
  }
  for (const source of program.getSourceFiles())
    if (program.getRootFileNames().includes(source.fileName)) visit(source);
  return uses;
}

export function keysInTexts(): Use[] {
  const templates = filesIn("templates", ".hbs").flatMap((file) =>
    [...read(file).matchAll(/localize ["']RNVP\.([\w.-]+)["']([^})]*)/g)].map(([, key, rest]) => ({
      key: key!,
      values: rest!.match(/\w+(?==)/g) ?? [],
    })),
  );
  const pages = [...filesIn("packs", ".md"), ...filesIn("packs", ".js")].flatMap(
    (file) => read(file).match(/(?<=\{\{)[A-Z][\w.-]*(?=\}\})/g) ?? [],
  );
  return [...templates, ...pages.map((key) => ({ key, values: [] }))];
}
