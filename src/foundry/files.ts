import { SYSTEM_PATH } from "../views/common/labels.ts";
import { SYSTEM_ID } from "./ids.ts";

/** Stored data just as it is, whether or not it can be read. */
export const saveRaw = (name: string, data: unknown): void =>
  foundry.utils.saveDataToFile(JSON.stringify(data, null, 2), "application/json", `${SYSTEM_ID}-${name}.json`);

/** One of the system's own files, under any route prefix. */
export const fetchOwn = (path: string): Promise<Response> => fetch(foundry.utils.getRoute(`${SYSTEM_PATH}/${path}`));
