import { copyFile, mkdir } from "node:fs/promises";
import path from "node:path";
import { ROOT } from "./paths.ts";

/** Others' work that ends up in the bundle, and where its licence is under node_modules. */
const BUNDLED = {
  "eb-garamond": "@fontsource/eb-garamond/LICENSE",
  "es-toolkit": "es-toolkit/LICENSE",
  jost: "@fontsource/jost/LICENSE",
  limelight: "@fontsource/limelight/LICENSE",
  morphdom: "morphdom/LICENSE",
  papaparse: "papaparse/LICENSE",
  "playing-cards": "@letele/playing-cards/LICENSE",
  valibot: "valibot/LICENSE.md",
};

/** The same, in the web edition alone. */
export const BUNDLED_FOR_WEB = {
  handlebars: "handlebars/LICENSE",
  idb: "idb/LICENSE",
  "vite-plugin-pwa": "vite-plugin-pwa/LICENSE",
  workbox: "workbox-window/LICENSE",
};

/** Writes `licenses/<name>.txt`: the OFL and the MIT licence both have to travel with every copy. */
export async function copyLicenses(out: string, more: Record<string, string> = {}): Promise<void> {
  await mkdir(path.join(out, "licenses"), { recursive: true });
  for (const [name, file] of Object.entries({ ...BUNDLED, ...more })) {
    await copyFile(path.join(ROOT, "node_modules", file), path.join(out, "licenses", `${name}.txt`));
  }
}
