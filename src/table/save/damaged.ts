export class DamagedSave extends Error {
  constructor(readonly part: string) {
    super(`Unreadable part of the save: ${part}`);
  }
}
