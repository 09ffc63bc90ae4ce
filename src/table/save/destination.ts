import { isRunning } from "../../story/game-card.ts";
import { type BroughtGame, reunited, withoutStruck } from "./game-file.ts";
import { type Save, gameOf, isUnderWay } from "./save.ts";

/** `waiting`: among the past games, though it is running, because another is under way. */
export type Place = "table" | "past" | "waiting";

/** `unreadable` is this world's own copy. `notBegun` is a lobby, which can only go on a free table. */
export type Destination = { place: Place; game: BroughtGame } | "known" | "parted" | "unreadable" | "notBegun";

/** Where a file's game would go now, and as what. It never displaces a game that is under way. */
export function destinationOf(save: Save, file: BroughtGame): Destination {
  const { head, past } = save;
  const { gameId } = file;
  const own = gameOf(save, gameId);
  if (!own && past.has(gameId)) return "unreadable";
  const game = own ? reunited(own, file) : withoutStruck(file, past.records.get(gameId)?.header.strikes ?? {});
  if (typeof game === "string") return game;
  if (gameId === head.gameId || (isRunning(game) && !isUnderWay(head))) return { place: "table", game };
  return game.game.phase.name === "lobby" ? "notBegun" : { place: isRunning(game) ? "waiting" : "past", game };
}
