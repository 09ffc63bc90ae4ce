/** Asks for a file, by default a playset's or a game's. Null if the choice is called off. */
export function chooseFile(owner: Document, accept = ".json,application/json"): Promise<File | null> {
  const input = Object.assign(owner.createElement("input"), { type: "file", accept });
  return new Promise((resolve) => {
    for (const event of ["change", "cancel"]) input.addEventListener(event, () => resolve(input.files?.[0] ?? null));
    input.click();
  });
}

/** More than any text that the table takes, so a file that is cut here is still refused as too long. */
const MOST_BYTES = 2_000_000;

export const textOf = (file: Blob): Promise<string> => file.slice(0, MOST_BYTES).text();
