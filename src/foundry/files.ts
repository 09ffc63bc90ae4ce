import { SYSTEM_PATH } from "../views/common/labels.ts";
import { SYSTEM_ID } from "./ids.ts";

/** Asks for a playset's or a game's file. Null if the choice is called off. */
export function chooseFile(owner: Document): Promise<File | null> {
  const input = Object.assign(owner.createElement("input"), { type: "file", accept: ".json,application/json" });
  return new Promise((resolve) => {
    for (const event of ["change", "cancel"]) input.addEventListener(event, () => resolve(input.files?.[0] ?? null));
    input.click();
  });
}

export const saveJson = (name: string, text: string): void =>
  foundry.utils.saveDataToFile(text, "application/json", `${name}.json`);

/** Stored data just as it is, whether or not it can be read. */
export const saveRaw = (name: string, data: unknown): void =>
  saveJson(`${SYSTEM_ID}-${name}`, JSON.stringify(data, null, 2));

/** One of the system's own files, under any route prefix. */
export const fetchOwn = (path: string): Promise<Response> => fetch(foundry.utils.getRoute(`${SYSTEM_PATH}/${path}`));
