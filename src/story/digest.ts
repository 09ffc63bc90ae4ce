function fnv(text: string, seed: number): string {
  let hash = seed;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193) ^ (hash >>> 15);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** Sixteen letters and digits, always the same for the same parts: fit to be a Foundry id. Not for secrets. */
export function digest(...parts: (string | number)[]): string {
  const text = parts.join("\n");
  return fnv(text, 0x811c9dc5) + fnv(text, 0x2545f491);
}
