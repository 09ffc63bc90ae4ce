import { copyFile, mkdir } from "node:fs/promises";
import path from "node:path";
import { ROOT } from "./paths.ts";

/** Others' work that ends up in the bundle, and where its licence is under node_modules. */
const BUNDLED = {
  "eb-garamond": "@fontsource/eb-garamond/LICENSE",
  jost: "@fontsource/jost/LICENSE",
  limelight: "@fontsource/limelight/LICENSE",
  morphdom: "morphdom/LICENSE",
  papaparse: "papaparse/LICENSE",
  "playing-cards": "@letele/playing-cards/LICENSE",
  valibot: "valibot/LICENSE.md",
};

/** Writes `licenses/<name>.txt`: the OFL and the MIT licence both have to travel with every copy. */
export async function copyLicenses(out: string): Promise<void> {
  await mkdir(path.join(out, "licenses"), { recursive: true });
  for (const [name, file] of Object.entries(BUNDLED)) {
    await copyFile(path.join(ROOT, "node_modules", file), path.join(out, "licenses", `${name}.txt`));
  }
}
