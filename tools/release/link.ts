import { existsSync } from "node:fs";
import { lstat, mkdir, readlink, realpath, symlink } from "node:fs/promises";
import path from "node:path";

/** Accepts Foundry's user data folder, the Data folder in it, or Data/systems. */
export function systemsFolder(dataDir: string): string {
  const { dir, base } = path.parse(path.resolve(dataDir));
  if (!existsSync(dataDir)) throw new Error(`${dataDir} does not exist.`);
  if (existsSync(path.join(dataDir, "Data"))) return path.join(dataDir, "Data", "systems");
  if (base === "Data" || existsSync(path.join(dataDir, "systems"))) return path.join(dataDir, "systems");
  if (base === "systems" && path.basename(dir) === "Data") return dataDir;
  throw new Error(`${dataDir} has no Data folder. Give the "User Data Path" shown in Foundry's configuration.`);
}

async function leadsTo(link: string, target: string): Promise<boolean> {
  return existsSync(link) && (await realpath(link)) === (await realpath(target));
}

/** Makes `link` lead to the folder `build`. Nothing is ever removed: whatever else is in the way is an error. */
export async function linkBuild(build: string, link: string): Promise<void> {
  await mkdir(build, { recursive: true });
  if (await leadsTo(link, build)) return;
  const existing = await lstat(link).catch(() => undefined);
  if (existing) {
    const what = existing.isSymbolicLink() ? `is a link to ${await readlink(link)}` : "already exists";
    throw new Error(`${link} ${what}. It was left as it is: move it away or uninstall it, then try again.`);
  }
  await mkdir(path.dirname(link), { recursive: true });
  // On Windows a junction needs no administrator's rights. Elsewhere the type is ignored.
  await symlink(path.resolve(build), link, "junction");
}
