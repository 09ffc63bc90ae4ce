import type { Refusal } from "../commands/refusals.ts";
import { localPicture, writeBrought } from "../save/brought-file.ts";
import { type Place, destinationOf } from "../save/destination.ts";
import { type Asked, type BroughtGame, arrived, gameFile } from "../save/game-file.ts";
import { gameOf } from "../save/save.ts";
import type { Session } from "../sync/session.ts";
import type { Evening } from "../../story/evening.ts";
import { isPicturePath } from "../commands/declared/people.ts";

/** Another tab may take the authority back, or the table may change, while a game is on its way. */
const MOST_TRIES = 3;

export interface Imported {
  gameId: string;
  /** `known`: this world had it already. */
  became: Place | "known";
  /** Whether pictures on other servers were left out. */
  lostPictures: boolean;
}

export type NotImported =
  | { refusal: Refusal }
  | { obstacle: "unreadable" | "notBegun" }
  | { obstacle: "parted"; own: Evening; file: Evening; atTable: boolean };

/** A world's games as files. Renaming, resuming and deleting one are plain commands. */
export class Games {
  constructor(
    private readonly session: Pick<Session, "save" | "stop" | "refusalOf" | "send"> & { lead(): Promise<unknown> },
  ) {}

  /** The text of a game's file. `unnamed` names a seat whose character has no name. */
  export(gameId: string, asked: Asked, unnamed: (seat: number) => string): { text: string } | { refusal: Refusal } {
    const { save, stop } = this.session;
    if (!save || stop === "x-card") return { refusal: save ? "stopped" : "noTable" };
    const game = gameOf(save, gameId);
    return game ? { text: writeBrought("game", gameFile(save, game, asked, unnamed)) } : { refusal: "noSuchGame" };
  }

  /** `pathOf` gives the path that this host would store for a picture's address. */
  async import(read: BroughtGame, pathOf = (address: string): string => address): Promise<Imported | NotImported> {
    let lostPictures = false;
    const file = arrived(read, (address) => {
      const wanted = pathOf(address);
      const kept = isPicturePath(wanted) ? localPicture(wanted) : "";
      lostPictures ||= kept !== wanted;
      return kept;
    });
    const { session } = this;
    const { gameId } = file;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      // Without its file, the command is refused as `movedOn` unless something else forbids it.
      const forbidden = session.refusalOf({ type: "importGame", gameId, toTable: false });
      const { save } = session;
      if (forbidden !== "movedOn" || !save) return { refusal: forbidden ?? "noTable" };
      const to = destinationOf(save, file);
      if (to === "known") return { gameId, became: to, lostPictures: false };
      if (to === "parted")
        return { obstacle: to, own: gameOf(save, gameId) ?? file, file, atTable: gameId === save.head.gameId };
      if (typeof to === "string") return { obstacle: to };
      if (!(await session.lead())) continue;
      const refusal = await session.send({ type: "importGame", gameId, toTable: to.place === "table" }, file);
      if (!refusal) return { gameId, became: to.place, lostPictures };
      if (refusal === "busy") return { refusal };
    }
    return { refusal: "notSaved" };
  }
}
