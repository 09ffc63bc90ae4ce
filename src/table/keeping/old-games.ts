// Gives a record to each game that formats 1 and 2 kept elsewhere. Nothing is taken from where it was found.
import { evening } from "../../story/evening.ts";
import type { Change } from "../commands/change.ts";
import { type Entries, readStored } from "../save/format.ts";
import { bareRecordText, recordText } from "../save/game-record.ts";
import { amended, amendmentKey, amendmentsIn } from "../save/migrations/format-3/past-games.ts";
import type { Save } from "../save/save.ts";

/** Each game as it was filed, by its id. Its number names it if its text cannot be read. */
export type OldGames = ReadonlyMap<string, { text: string; number: number }>;

/** A game that was deleted has a record too, so it is never taken in twice. */
export const isUnknown = ({ head, past }: Save, gameId: string): boolean =>
  gameId !== head.gameId && !past.records.has(gameId);

export const hasAmendments = (entries: Entries): boolean =>
  Object.keys(entries).some((key) => key.startsWith(amendmentKey("")) && entries[key]);

/**
 * A chore for the authority. With `all`, these are all the old games that there are, so an amendment that is left is
 * that of a game which was deleted, and only its strikes are kept.
 */
export function takeInOldGames(change: Change, entries: Entries, games: OldGames, all: boolean): void {
  const amendments = amendmentsIn(entries);
  for (const gameId of new Set([...games.keys(), ...(all ? amendments.keys() : [])])) {
    const { text, number } = games.get(gameId) ?? {};
    const later = amendments.get(gameId);
    if (later) change.set(amendmentKey(gameId), null);
    if (!isUnknown(change.save, gameId)) continue;
    const read = readStored("archive", text, evening);
    change.setRecord(
      gameId,
      read.kind === "read"
        ? recordText(amended(read.value, later))
        : bareRecordText({ number, strikes: later?.strikes }, text),
    );
  }
}
