/** Asks for a playset's or a game's file. Null if the choice is called off. */
export function chooseFile(owner: Document): Promise<File | null> {
  const input = Object.assign(owner.createElement("input"), { type: "file", accept: ".json,application/json" });
  return new Promise((resolve) => {
    for (const event of ["change", "cancel"]) input.addEventListener(event, () => resolve(input.files?.[0] ?? null));
    input.click();
  });
}
