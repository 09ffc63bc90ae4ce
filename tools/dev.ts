import { existsSync } from "node:fs";
import path from "node:path";
import { DIST, ROOT } from "./build/paths.ts";
import { buildFiles, buildSystem, STATIC } from "./build/system.ts";
import { changes } from "./build/watch.ts";

console.log("Rebuilding dist/ on change. To refresh the packs, close the world and run `npm run build`.");

const edits = changes(["src", "styles", ...STATIC].map((name) => path.join(ROOT, name)));
while (!(await edits.next()).done) {
  try {
    // Packs that exist may be open in Foundry.
    await (existsSync(path.join(DIST, "packs")) ? buildFiles(DIST) : buildSystem(DIST));
    console.log(`Built at ${new Date().toLocaleTimeString()}.`);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
}
