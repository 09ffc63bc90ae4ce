import * as v from "valibot";
import { whole } from "../engine/schema.ts";
import { hasEntered, seatsWhere } from "../engine/state.ts";
import type { Evening } from "./evening.ts";
import { accountOf } from "./owner.ts";
import { playset } from "./playset.ts";
import { roundsPlayed } from "./tellings.ts";

/** Enough of a game to list it without reading it. It holds nothing that was told. */
export const gameCard = v.object({
  gameId: v.string(),
  number: whole,
  title: v.string(),
  playset: playset.entries.title,
  started: whole,
  rounds: whole,
  running: v.boolean(),
  cast: v.array(v.object({ name: v.string(), user: v.string() })),
});
export type GameCard = v.InferOutput<typeof gameCard>;

/** A game can be played on until its last epilogue is told. */
export const isRunning = ({ game }: Pick<Evening, "game">): boolean => game.phase.name !== "closing";

export function cardOf(evening: Evening): GameCard {
  const { gameId, number, title = "", started, game, people } = evening;
  return {
    gameId,
    number,
    title,
    playset: evening.playset?.title ?? "",
    started,
    rounds: roundsPlayed(evening),
    running: isRunning(evening),
    cast: seatsWhere(game, hasEntered).flatMap((seat) => {
      const person = people[seat];
      return person ? { name: person.name || person.userName, user: accountOf(person) } : [];
    }),
  };
}
