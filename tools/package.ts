import path from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "./build/paths.ts";
import { runCommand } from "./release/command.ts";
import { packageSystem } from "./release/package.ts";

const USAGE = `Usage: npm run package -- --base-url URL [--tag TAG]
URL is the GitHub repository, or the folder of a static host, where the release will be published.`;

await runCommand(async () => {
  const { values } = parseArgs({ options: { "base-url": { type: "string" }, tag: { type: "string" } } });
  const baseUrl = values["base-url"];
  if (!baseUrl) throw new Error(USAGE);
  const release = await packageSystem({ baseUrl, tag: values.tag, out: path.join(ROOT, "release") });
  console.log(`Wrote ${path.relative(ROOT, release.zipFile)} (${release.bytes} bytes) and system.json beside it.`);
  console.log(`Manifest: ${release.manifest}\nDownload: ${release.download}`);
});
