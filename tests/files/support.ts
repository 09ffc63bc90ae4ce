import * as v from "valibot";
import { playset } from "../../src/story/playset.ts";
import { localPicture, readBrought, writeBrought } from "../../src/table/save/brought-file.ts";
import { type BroughtGame, arrived, broughtGame, gameFile } from "../../src/table/save/game-file.ts";
import { eveningOf } from "../../src/table/save/save.ts";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";
import { read } from "../content/files.ts";

export const NOTHING = { withLimits: false, withPlayers: false };
export const EVERYTHING = { withLimits: true, withPlayers: true };

/** An empty world, whose first user is its GM. */
export const newWorld = (name: string, seed = 1, users = 3) =>
  new Rehearsal(
    someUsers(users).map((user, index) => ({ ...user, id: `${name}${index}`, isGM: index === 0 })),
    seed,
  );

export const exported = (game: Rehearsal, asked = NOTHING) =>
  writeBrought("game", gameFile(game.save, eveningOf(game.save), asked, String));

export function opened(text: string): BroughtGame {
  const file = readBrought("game", text, broughtGame);
  if ("fault" in file) throw new Error(JSON.stringify(file));
  return arrived(file.value, localPicture);
}

export const deauville = () => v.parse(playset, JSON.parse(read("assets/playsets/deauville.json")));
