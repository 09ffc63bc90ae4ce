import { cp, mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { compile } from "sass";
import { build } from "vite";
import { buildPacks } from "../packs/build.ts";
import { buildCards } from "./cards.ts";
import { copyLicenses } from "./licenses.ts";
import { DIST, ROOT } from "./paths.ts";
import { buildSounds } from "./sounds.ts";

export { DIST, ROOT };

/** Copied as they are. */
export const STATIC = ["system.json", "LICENSE.md", "lang", "templates", "assets"];

/** Foundry names render hooks and sheet ids after classes. */
const CLASS_NAMES = { class: true, function: false };

/** Builds all but the packs, which a running Foundry holds open. For the same reason `out` is never emptied. */
export async function buildFiles(out: string): Promise<void> {
  await mkdir(out, { recursive: true });
  await build({
    root: ROOT,
    base: "./",
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: {
      outDir: out,
      emptyOutDir: false,
      target: "es2023",
      lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "rien-ne-va-plus.js" },
      rolldownOptions: {
        output: {
          minify: {
            compress: { keepNames: CLASS_NAMES },
            mangle: { toplevel: true, keepNames: CLASS_NAMES },
            codegen: true,
          },
          comments: false,
          assetFileNames: ({ names }) =>
            names[0]?.endsWith(".css") ? "styles/rien-ne-va-plus.css" : "fonts/[name][extname]",
        },
      },
    },
  });
  await Promise.all(STATIC.map((name) => cp(path.join(ROOT, name), path.join(out, name), { recursive: true })));
  // A downloaded chronicle takes these styles inside it.
  const { css } = compile(path.join(ROOT, "styles/export.scss"), { style: "compressed", charset: false });
  await writeFile(path.join(out, "styles/export.css"), css);
  await buildCards(out);
  await buildSounds(out);
  await copyLicenses(out);
}

/** Builds the system into `out`, as Foundry loads it. */
export async function buildSystem(out: string = DIST): Promise<void> {
  await buildFiles(out);
  await buildPacks(out);
}
