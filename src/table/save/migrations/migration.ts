/** A save as it is stored: one JSON string a key, which Foundry neither merges nor cleans. A removed key has no text. */
export type Entries = Record<string, string | null>;

/** One step from a format to the next. Each is a pure function that may throw; one that is left out changes nothing. */
export interface Migration {
  save?(entries: Entries): Entries;
  /** A finished game. */
  archive?(data: object): object;
  /** A chat message's payload. */
  bulletin?(data: object): object;
  /** Our flags on any other document. */
  flags?(data: object): object;
  playset?(data: object): object;
  /** An exported game. */
  export?(data: object): object;
}
