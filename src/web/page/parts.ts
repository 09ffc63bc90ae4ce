/** One of the boxes of `index.html`. */
export function part(name: "front" | "table" | "content" | "foot" | "notices"): HTMLElement {
  const found = document.getElementById(`rnvp-${name}`);
  if (!found) throw new Error(`The page has no ${name}.`);
  return found;
}
