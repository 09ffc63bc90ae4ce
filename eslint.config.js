import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

/** Imports run one way: foundry -> window -> views -> table -> story -> engine. */
const layer = (name, forbidden) => ({
  files: [`src/${name}/**`],
  rules: {
    "no-restricted-imports": ["error", { patterns: [...forbidden, "tools"].map((other) => `**/${other}/**`) }],
    ...(name !== "foundry" && {
      "no-restricted-globals": ["error", "game", "foundry", "Hooks", "ui", "CONFIG", "document", "window", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    }),
  },
});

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
  layer("engine", ["story", "table", "views", "window", "foundry"]),
  layer("story", ["table", "views", "window", "foundry"]),
  layer("table", ["views", "window", "foundry"]),
  layer("views", ["window", "foundry"]),
  layer("foundry", []),
  {
    files: ["src/window/**"],
    rules: {
      "no-restricted-imports": ["error", { patterns: ["**/foundry/**", "**/tools/**"] }],
      "no-restricted-globals": ["error", "game", "foundry", "Hooks", "ui", "CONFIG"],
    },
  },
);
