// How commands write the records of past games.
import type { Evening } from "../../story/evening.ts";
import { charactersOf } from "../../story/past-characters.ts";
import { withoutStruck } from "../save/game-file.ts";
import { bareRecordText, recordText } from "../save/game-record.ts";
import { eveningOf } from "../save/save.ts";
import type { Change } from "./change.ts";

/** Does nothing for a game that has no record to read. */
export function editRecord(change: Change, gameId: string, edit: (game: Evening) => Evening): void {
  const record = change.save.past.records.get(gameId);
  if (record?.game) change.setRecord(gameId, recordText(edit(record.game), record.header.play));
}

export const strikeInRecord = (change: Change, gameId: string, marks: Evening["strikes"]): void =>
  editRecord(change, gameId, (game) => withoutStruck(game, marks));

/** Its characters stay, since they are their players'. */
export function eraseRecord(change: Change, gameId: string): void {
  const record = change.save.past.records.get(gameId);
  if (record && !record.isDeleted) change.setRecord(gameId, bareRecordText(record.header));
}

export function clearTable(change: Change): void {
  for (const key of change.save.gameKeys) change.set(key, null);
}

/** The present game leaves the save for its record, in the update that ends it. */
export function fileGame(change: Change): void {
  const { gameId, croupier, rotate, queued } = change.save.head;
  change.setRecord(gameId, recordText(eveningOf(change.save), { croupier, rotate, queued }));
}

/** For a new game. One in which nobody has played or written leaves nothing, since its characters go on to the next. */
export function endGame(change: Change): void {
  const { notes, writings } = change.save.story;
  if (charactersOf(eveningOf(change.save)).length + Object.keys({ ...notes, ...writings }).length > 0) fileGame(change);
  else eraseRecord(change, change.save.head.gameId);
  clearTable(change);
}
