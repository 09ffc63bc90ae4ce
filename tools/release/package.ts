import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ROOT } from "../build/paths.ts";
import { buildSystem } from "../build/system.ts";
import { type Addresses, addressesOf, tagOf } from "./addresses.ts";
import { shippedFiles, zip } from "./archive.ts";
import { type Manifest, missingFiles, readManifest } from "./manifest.ts";

const MAX_ZIP_BYTES = 2_000_000;

export interface PackageOptions {
  readonly baseUrl: string;
  /** The folder that receives the zip and the manifest. */
  readonly out: string;
  /** The git tag being released, which has to match the manifest's version. */
  readonly tag?: string | undefined;
}

export interface Release extends Addresses {
  readonly zipFile: string;
  readonly bytes: number;
}

/** Builds in an empty folder, so that nothing stale or rewritten by Foundry in dist/ can ship. */
async function buildZip(manifest: Manifest, manifestText: string): Promise<Uint8Array> {
  const folder = await mkdtemp(path.join(tmpdir(), `${manifest.id}-`));
  try {
    await buildSystem(folder);
    await writeFile(path.join(folder, "system.json"), manifestText);
    const files = await shippedFiles(folder);
    const missing = missingFiles(manifest, files);
    if (missing.length > 0) throw new Error(`system.json names files that the build lacks: ${missing.join(", ")}.`);
    const bytes = await zip(folder, files);
    if (bytes.length > MAX_ZIP_BYTES) {
      throw new Error(`The zip would take ${bytes.length} bytes, over the limit of ${MAX_ZIP_BYTES}.`);
    }
    return bytes;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Writes `<id>.zip` and `system.json` into `out`, and a copy of both into `out/v<version>/`. */
export async function packageSystem({ baseUrl, out, tag }: PackageOptions): Promise<Release> {
  const source = await readManifest(ROOT);
  const expectedTag = tagOf(source.version);
  if (tag !== undefined && tag !== expectedTag) {
    throw new Error(`The tag is "${tag}", but system.json has version ${source.version}: expected "${expectedTag}".`);
  }
  const zipName = `${source.id}.zip`;
  const addresses = addressesOf(baseUrl, source.version, zipName);
  // Hot reload is for development: an installed system has nothing to watch.
  const manifest = { ...source, ...addresses, flags: { ...source.flags, hotReload: undefined } };
  const manifestText = `${JSON.stringify(manifest, null, 2)}\n`;
  const bytes = await buildZip(manifest, manifestText);

  // With the copy, `out` can be served as it is: both of a static host's addresses resolve.
  for (const folder of [out, path.join(out, expectedTag)]) {
    await mkdir(folder, { recursive: true });
    await writeFile(path.join(folder, zipName), bytes);
    await writeFile(path.join(folder, "system.json"), manifestText);
  }
  return { ...addresses, zipFile: path.join(out, zipName), bytes: bytes.length };
}
