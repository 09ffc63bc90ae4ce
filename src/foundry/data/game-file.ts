// Exporting a game, importing one, and putting a past one back on the table.
import { cardOf, isRunning } from "../../story/game-card.ts";
import type { Command } from "../../table/commands/commands.ts";
import { characterRefusal } from "../../table/commands/declared/people.ts";
import type { Refusal } from "../../table/commands/refusals.ts";
import { type Brought, localPicture, readBrought, writeBrought } from "../../table/save/brought-file.ts";
import { writeStored } from "../../table/save/format.ts";
import { type Asked, type BroughtGame, arrived, broughtGame, gameFile, reunited } from "../../table/save/game-file.ts";
import { type Save, actorIdOf, eveningOf, isUnderWay, noDraws, pastEvening } from "../../table/save/save.ts";
import type { Evening } from "../../story/evening.ts";
import { fileFaultText, partedText } from "../../views/common/file-fault.ts";
import { refusalText, seatLabel } from "../../views/common/labels.ts";
import { outcomeOf, session } from "../connection.ts";
import { SYSTEM_ID } from "../ids.ts";
import { clearAway, recallCast } from "../keeping/shelving.ts";
import { say } from "../language.ts";
import { liveSave } from "../mirrors/mirrors.ts";
import { report } from "../../window/base/tasks.ts";
import { portraitAt } from "../../views/common/portraits.ts";
import { unreadText } from "./flags.ts";
import { isShelved, pastGame, shelfId, shelfOf, shelvedEntry, unreadOnShelf } from "./shelf.ts";
import type { Failure, Imported, Outcome } from "../../window/host.ts";

const failure = (reason: string): Failure => ({ ok: false, reason });
const refused = (refusal: Refusal): Failure => failure(refusalText(say(), refusal));

/** Any game that this world has, with all that was noted or struck in it since. */
async function gameKnownAs(save: Save, gameId: string): Promise<Evening | undefined> {
  if (gameId === save.head.gameId) return eveningOf(save);
  const past = await pastGame(save, gameId);
  return past && pastEvening(session()?.save ?? save, past);
}

const NOTHING_ASKED: Asked = { withLimits: false, withPlayers: false };

/** The file's text, for the game at the table by default. It rejects with a sentence in the user's language. */
export async function exportGame(id?: string, asked = NOTHING_ASKED): Promise<string> {
  const t = say();
  const { save, stop } = session() ?? {};
  if (!save || stop === "x-card") throw new Error(refused(save ? "stopped" : "noTable").reason);
  const known = await gameKnownAs(save, id ?? save.head.gameId);
  if (!known) throw new Error(t("Games.Unknown"));
  return writeBrought(
    "game",
    gameFile(save, known, asked, (seat) => seatLabel(t, seat)),
  );
}

let busy = false;

/** One at a time, and only for a GM who is in step with the world. */
async function asHost<T>(work: (save: Save) => Promise<T | Failure>): Promise<T | Failure> {
  const save = liveSave();
  if (!game.user.isGM || !save || busy) return refused(!game.user.isGM ? "notGM" : busy ? "busy" : "noTable");
  busy = true;
  try {
    return await work(save);
  } catch (error) {
    report(error);
    return refused("notSaved");
  } finally {
    busy = false;
  }
}

/** Asked before anything is moved or deleted for that command. */
function obstacleTo(command: Command<"bring" | "letGo">): Failure | null {
  const refusal = session()?.refusalOf(command);
  if (refusal) return refused(refusal);
  return isShelved(command.gameId) && shelfOf("JournalEntry")?.locked ? failure(say()("Shelf.locked")) : null;
}

/** The authority may be another tab, and a game is too large for a message, so it waits in a setting meanwhile. */
async function bring(brought: BroughtGame, play: boolean): Promise<Outcome> {
  const { gameId, people } = brought;
  const command = { type: "bring", gameId, play } as const;
  const obstacle = obstacleTo(command);
  if (obstacle) return obstacle;
  const unread = unreadOnShelf.get(shelfId(gameId));
  if (unread) return failure(unreadText(say(), unread));
  const sheets = people.map((person, seat) => actorIdOf(gameId, person, seat));
  if (play && isShelved(gameId)) await recallCast(brought, sheets);
  await game.settings.set(SYSTEM_ID, "brought", writeStored(brought));
  const refusal = await outcomeOf(command);
  await dropBrought();
  if (refusal) return refused(refusal);
  await (await shelvedEntry(gameId))?.delete();
  return { ok: true };
}

/** Also for a GM who loads the world, in case a tab was closed in the middle of an import. */
export async function dropBrought(): Promise<void> {
  if (game.user.isGM && game.settings.get(SYSTEM_ID, "brought")) await game.settings.set(SYSTEM_ID, "brought", "");
}

export const importBrought = (read: Brought<BroughtGame>): Promise<Imported | Failure> =>
  asHost<Imported>(async (save) => {
    const t = say();
    if ("fault" in read) return failure(fileFaultText(t, read));
    let lostPictures = false;
    const file = arrived(read.value, (address) => {
      const wanted = portraitAt(address);
      const kept = characterRefusal({ portrait: wanted }) ? "" : localPicture(wanted);
      lostPictures ||= kept !== wanted;
      return kept;
    });
    const { gameId } = file;
    const own = await gameKnownAs(save, gameId);
    const brought = own ? reunited(own, file) : file;
    if (brought === "known") return { ok: true, gameId, became: "known", lostPictures: false };
    if (brought === "parted") return failure(partedText(t, own ?? file, file, gameId === save.head.gameId));
    const { head } = liveSave() ?? save;
    const play = gameId === head.gameId || (isRunning(brought) && !isUnderWay(head));
    if (!play && cardOf(brought).cast.length === 0) return failure(t("Games.NotBegun"));
    const outcome = await bring(brought, play);
    const became = play ? "table" : isRunning(brought) ? "waiting" : "past";
    return outcome.ok ? { ok: true, gameId, became, lostPictures } : outcome;
  });

/** A running game goes on the table if that is free. Any other joins the past games, so that none is ever displaced. */
export async function importGame(text: unknown): Promise<Outcome> {
  const outcome = await importBrought(readBrought("game", typeof text === "string" ? text : "", broughtGame));
  return outcome.ok ? { ok: true } : outcome;
}

/** Puts a past game back on the table, where the present one becomes a past game. */
export const takeUp = (gameId: string): Promise<Outcome> =>
  asHost(async (save) => {
    const past = await gameKnownAs(save, gameId);
    if (!past) return failure(say()("Games.Unknown"));
    const play = { croupier: null, rotate: false, queued: noDraws() };
    return gameId === save.head.gameId ? { ok: true } : bring({ ...past, play }, true);
  });

/** Its characters stay, since they are their players'. */
export const deleteGame = (gameId: string): Promise<Outcome> =>
  asHost<Outcome>(async () => {
    const command = { type: "letGo", gameId } as const;
    const obstacle = obstacleTo(command);
    if (obstacle) return obstacle;
    await clearAway(gameId);
    await (await shelvedEntry(gameId))?.delete();
    const refusal = await outcomeOf(command);
    return refusal ? refused(refusal) : { ok: true };
  });
