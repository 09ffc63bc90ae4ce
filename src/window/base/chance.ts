/** Sixteen letters and digits. `crypto.randomUUID` is missing from a page served over plain HTTP. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => (byte % 36).toString(36)).join("");

export const random = (): number => Math.random();

export const roll = (dice: number): number[] => Array.from({ length: dice }, () => 1 + Math.floor(6 * random()));
