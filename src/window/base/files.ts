/** Asks for a file, by default a playset's or a game's. Null if the choice is called off. */
export function chooseFile(owner: Document, accept = ".json,application/json"): Promise<File | null> {
  const input = Object.assign(owner.createElement("input"), { type: "file", accept });
  return new Promise((resolve) => {
    for (const event of ["change", "cancel"]) input.addEventListener(event, () => resolve(input.files?.[0] ?? null));
    input.click();
  });
}
