import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzip } from "../../tools/release/archive.ts";
import { packageSystem } from "../../tools/release/package.ts";

/** Packages the system and unpacks the zip outside the checkout, into `dir`, as Foundry's installer would. */
export async function installRelease() {
  const temp = await mkdtemp(path.join(tmpdir(), "rnvp-release-"));
  const remove = () => rm(temp, { recursive: true, force: true });
  try {
    const out = path.join(temp, "release");
    const dir = path.join(temp, "Data", "systems", "rien-ne-va-plus");
    const { zipFile } = await packageSystem({ baseUrl: "https://example.org/rnvp", out });
    await unzip(zipFile, dir);
    return { dir, out, zipFile, remove };
  } catch (error) {
    await remove();
    throw error;
  }
}
