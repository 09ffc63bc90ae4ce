import { cp, mkdir } from "node:fs/promises";
import path from "node:path";
import { build } from "vite";
import { buildCards } from "./cards.ts";
import { DIST, ROOT } from "./paths.ts";
import { buildSounds } from "./sounds.ts";

export { DIST, ROOT };

/** Copied as they are. */
const STATIC = ["system.json", "lang", "templates", "assets"];

/** Builds the system into `out`, as Foundry loads it. The folder is not emptied: a running Foundry holds packs open. */
export async function buildSystem(out: string = DIST): Promise<void> {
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
          // Foundry names render hooks and sheet ids after classes.
          keepNames: true,
          minify: true,
          assetFileNames: ({ names }) =>
            names[0]?.endsWith(".css") ? "styles/rien-ne-va-plus.css" : "fonts/[name][extname]",
        },
      },
    },
  });
  await Promise.all(STATIC.map((name) => cp(path.join(ROOT, name), path.join(out, name), { recursive: true })));
  await buildCards(out);
  await buildSounds(out);
}
