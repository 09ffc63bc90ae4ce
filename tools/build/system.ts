import { cp, mkdir } from "node:fs/promises";
import path from "node:path";
import { build } from "vite";
import { buildPacks } from "../packs/build.ts";
import { SHARED, buildAssets } from "./assets.ts";
import { copyLicenses } from "./licenses.ts";
import { DIST, ROOT } from "./paths.ts";

export { DIST, ROOT };

const OWN = ["system.json", "LICENSE.md", "templates"];

/** Copied as they are. */
export const STATIC = [...OWN, ...SHARED];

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
  const filter = (file: string): boolean => file !== path.join(ROOT, "templates/web");
  await Promise.all(OWN.map((name) => cp(path.join(ROOT, name), path.join(out, name), { recursive: true, filter })));
  await buildAssets(out);
  await copyLicenses(out);
}

/** Builds the system into `out`, as Foundry loads it. */
export async function buildSystem(out: string = DIST): Promise<void> {
  await buildFiles(out);
  await buildPacks(out);
}
