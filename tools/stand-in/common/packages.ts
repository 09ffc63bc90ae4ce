import type { Boot, Manifest, PackageType } from "./protocol.ts";

export interface Package extends Manifest {
  type: PackageType;
  /** Where its files are served, such as `modules/its-id`. */
  route: string;
}

/** The system, then the modules: the order in which their translations are merged (article "Localization"). */
export function packagesOf({ manifest, modules }: Pick<Boot, "manifest" | "modules">): Package[] {
  const as = (type: PackageType, one: Manifest): Package => ({ ...one, type, route: `${type}s/${one.id}` });
  return [as("system", manifest), ...modules.map((module) => as("module", module))];
}

export const channelOf = ({ type, id }: Package): string => `${type}.${id}`;
