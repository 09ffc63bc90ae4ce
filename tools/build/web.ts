import { readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import Handlebars from "handlebars";
import { type Plugin, build, preview } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { SYSTEM_PATH } from "../../src/views/common/labels.ts";
import { buildAssets } from "./assets.ts";
import { BUNDLED_FOR_WEB, copyLicenses } from "./licenses.ts";
import { ROOT } from "./paths.ts";

/** What only Foundry shows. */
const LEFT_OUT = ["assets/background.webp", "assets/setup.jpg", "assets/macros"];

const NIGHT = "#090c0e";
const TITLE = "Rien ne va plus !";

const templates: Plugin = {
  name: "templates",
  async load(file) {
    if (!file.endsWith(".hbs")) return null;
    const compiled: unknown = Handlebars.precompile(await readFile(file, "utf8"));
    return `export default ${String(compiled)};`;
  },
};

/** The system's chip, in gold on the night. */
async function appIcon(): Promise<string> {
  const chip = await readFile(path.join(ROOT, "assets/icon.svg"), "utf8");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 28 28" fill="#e6c477"><rect x="-4" y="-4" width="28" height="28" rx="5" fill="${NIGHT}"/>${chip}</svg>`;
}

/**
 * Builds the web edition into `out`, which is emptied first. Its pictures have the same paths as in Foundry, so a game
 * or a playset shows the same in both.
 */
export async function buildWeb(out: string): Promise<void> {
  await rm(out, { recursive: true, force: true });
  const shared = path.join(out, SYSTEM_PATH);
  await buildAssets(shared);
  for (const name of LEFT_OUT) await rm(path.join(shared, name), { recursive: true });
  await copyLicenses(shared, BUNDLED_FOR_WEB);
  // A browser shows a text file, and would download a Markdown one. The mark tells it the encoding.
  await writeFile(path.join(shared, "LICENSE.txt"), `\uFEFF${await readFile(path.join(ROOT, "LICENSE.md"), "utf8")}`);
  await writeFile(path.join(out, "icon.svg"), await appIcon());
  await build({
    root: path.join(ROOT, "src/web"),
    base: "./",
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    css: { postcss: ROOT },
    plugins: [
      templates,
      VitePWA({
        injectRegister: false,
        manifest: {
          name: TITLE,
          short_name: TITLE,
          description: undefined,
          lang: undefined,
          theme_color: NIGHT,
          background_color: NIGHT,
          icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
        },
        // Claiming the page lets the very first visit go on offline.
        workbox: { globPatterns: ["**/*"], globIgnores: ["sw.js"], clientsClaim: true, inlineWorkboxRuntime: true },
      }),
    ],
    build: {
      outDir: out,
      emptyOutDir: false,
      target: "es2023",
      assetsInlineLimit: 4096,
      chunkSizeWarningLimit: 1000,
      modulePreload: false,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: {
          // A downloaded chronicle looks for its fonts there.
          assetFileNames: ({ names }) =>
            names[0]?.endsWith(".woff2") ? `${SYSTEM_PATH}/fonts/[name][extname]` : "assets/[name]-[hash][extname]",
        },
      },
    },
  });
}

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** A plain file server, on this machine alone. If the port is taken, it takes the next. */
export async function serveWeb(folder: string, port = 0, base = "/"): Promise<Site> {
  const server = await preview({
    root: path.dirname(folder),
    base,
    configFile: false,
    appType: "mpa",
    logLevel: "warn",
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port },
  });
  return { url: server.resolvedUrls?.local[0] ?? "", close: () => server.close() };
}
