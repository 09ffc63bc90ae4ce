import { type FileFault, MOST_MEGABYTES } from "../../table/save/brought-file.ts";
import type { Say } from "./say.ts";

export const fileFaultText = (t: Say, { fault, part }: FileFault): string =>
  t(`File.${fault}`, { part, n: MOST_MEGABYTES });
