import path from "node:path";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

/** Imports run one way: a host -> window -> views -> table -> story -> engine. */
const LAYERS = ["engine", "story", "table", "views", "window"];
const HOSTS = ["foundry", "web"];

/** And one way inside each layer: a folder imports only those before it. */
const FOLDERS = {
  table: ["save", "commands", "sync", "keeping"],
  views: [
    "common",
    "api",
    "chat",
    "chronicle",
    "character",
    "writing",
    "guests",
    "keeping",
    "playset",
    "practice",
    "table",
  ],
  window: ["base", "drawing", "intents", "tables"],
  foundry: ["data", "mirrors", "playsets", "applications", "setup", "self-check"],
  web: ["storage", "page"],
};

const FOUNDRY_GLOBALS = ["game", "foundry", "Hooks", "ui", "CONFIG", "CONST"];

/** Refuses an import that leads into one of these folders of the project, or to Foundry's types. */
const oneWay = {
  meta: { schema: false },
  create: (context) => ({
    "ImportDeclaration, ImportExpression, ExportNamedDeclaration[source], ExportAllDeclaration"({ source }) {
      const { filename, options } = context;
      const name = String(source.value);
      const target = name.startsWith(".")
        ? path.relative(import.meta.dirname, path.resolve(filename, "..", name))
        : name;
      const folder = options[0].find((one) => target.replaceAll(path.sep, "/").startsWith(`${one}/`));
      if (folder)
        context.report({ node: source, message: `Imports run one way, and this file may not import from ${folder}.` });
    },
  }),
};

function layer(name) {
  const isHost = HOSTS.includes(name);
  const above = [...(isHost ? [] : LAYERS.slice(LAYERS.indexOf(name) + 1)), ...HOSTS.filter((host) => host !== name)];
  const outside = ["tools", "tests", ...above.map((other) => `src/${other}`)];
  if (name !== "foundry") outside.push("@league-of-foundry-developers");
  const isPure = !isHost && name !== "window";
  const rules = {
    "project/one-way": ["error", outside],
    "no-restricted-syntax": [
      "error",
      {
        selector: ":matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration[kind!='const']",
        message: "A module keeps no state. Make it in one place, and hand it over.",
      },
    ],
    ...(name !== "foundry" && {
      "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS, ...(isPure ? ["document", "window", "Date"] : [])],
    }),
    ...(isPure && { "no-restricted-properties": ["error", { object: "Math", property: "random" }] }),
  };
  const folders = (FOLDERS[name] ?? []).map((folder) => `src/${name}/${folder}`);
  return [
    { files: [`src/${name}/**`], rules },
    ...folders.map((folder, place) => ({
      files: [`${folder}/**`],
      rules: { "project/one-way": ["error", [...outside, ...folders.slice(place + 1)]] },
    })),
  ];
}

export default defineConfig(
  { ignores: ["dist", "dist-web", "release", ".data"] },
  js.configs.recommended,
  { rules: { "no-duplicate-imports": "error" } },
  {
    files: ["src/**/*.ts", "tools/**/*.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  { files: ["tests/**/*.ts", "*.ts"], extends: [ts.configs.recommended] },
  // Foundry's stored documents are typed in a way that this rule takes for plain objects.
  { files: ["src/foundry/**"], rules: { "@typescript-eslint/no-unsafe-class-instance-assignment": "off" } },
  {
    files: ["packs/macros/*.js"],
    languageOptions: { globals: { game: false, ui: false, Hooks: false, console: false } },
  },
  { plugins: { project: { rules: { "one-way": oneWay } } } },
  [...LAYERS, ...HOSTS].flatMap(layer),
);
