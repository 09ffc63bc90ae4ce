/** Where stored data cannot be read, as a path of keys, and the limit that it passes if that is why. */
export interface Damage {
  part: string;
  excess?: { of: "characters" | "entries" | "megabytes"; most: number };
}

export class DamagedSave extends Error {
  constructor(readonly part: string) {
    super(`Unreadable part of the save: ${part}`);
  }
}
