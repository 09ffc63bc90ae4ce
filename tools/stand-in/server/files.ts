import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import type { Package } from "../common/packages.ts";

/** Matches each name against its folder's listing: letter case counts on every disk, and `..` finds nothing. */
export async function readExactly(root: string, relative: string): Promise<Buffer> {
  let file = root;
  for (const name of relative.split("/")) {
    if (!(await readdir(file)).includes(name)) throw new Error(`No ${name} in ${file}`);
    file = path.join(file, name);
  }
  return readFile(file);
}

/** Reads a file of the system or of a module, by its route. */
export type PackageFiles = (route: string) => Promise<Buffer>;

export const packageFiles =
  (packages: Package[], folders: Map<string, string>): PackageFiles =>
  async (route) => {
    const owner = packages.find((one) => route.startsWith(`${one.route}/`));
    const folder = owner && folders.get(owner.id);
    if (!folder) throw new Error(`No route ${route}`);
    return readExactly(folder, route.slice(owner.route.length + 1));
  };
