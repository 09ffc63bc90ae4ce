import path from "node:path";
import { parseArgs } from "node:util";
import { DIST, ROOT } from "./build/paths.ts";
import { buildSystem } from "./build/system.ts";
import { runCommand } from "./release/command.ts";
import { linkBuild, systemsFolder } from "./release/link.ts";
import { readManifest } from "./release/manifest.ts";

const USAGE = `Usage: npm run link -- DATA_DIR
DATA_DIR is Foundry's user data folder, which holds Config, Data and Logs.`;

await runCommand(async () => {
  const [dataDir, ...others] = parseArgs({ allowPositionals: true }).positionals;
  if (!dataDir || others.length > 0) throw new Error(USAGE);
  // npm runs scripts from the project's root, and keeps the caller's folder in INIT_CWD.
  const systems = systemsFolder(path.resolve(process.env["INIT_CWD"] ?? ".", dataDir));
  const link = path.join(systems, (await readManifest(ROOT)).id);
  await linkBuild(DIST, link);
  await buildSystem(DIST);
  console.log(`${link} leads to ${DIST}. Restart Foundry to see the system.`);
});
