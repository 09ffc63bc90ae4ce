import { packagesOf, type Package } from "../common/packages.ts";
import { Collection } from "./collection.ts";
import { boot } from "./state.ts";
import { strict } from "./strict.ts";

export const packages = packagesOf(boot);

/** `game.system`, or an entry of `game.modules`. A package may put its own `api` there. */
function describe({ type, id, title, version, languages, socket = false }: Package): object {
  const own = { id, title, version, socket, languages: new Set(languages), api: undefined };
  return type === "system" ? strict("game.system", own) : strict(`The module ${id}`, { ...own, active: true });
}

const described = packages.map((one) => ({ id: one.id, description: describe(one) }));

export const system = described[0]?.description;
export const modules = new Collection<object>();
for (const { id, description } of described.slice(1)) modules.set(id, description);

/** Libraries load first, then the system, then the other modules. */
export async function loadScripts(): Promise<void> {
  for (const { route, esmodules = [] } of packages.toSorted((a, b) => Number(!a.library) - Number(!b.library))) {
    // A script that fails is reported, and the others still load.
    for (const file of esmodules) await import(/* @vite-ignore */ `${boot.prefix}/${route}/${file}`).catch(reportError);
  }
}
