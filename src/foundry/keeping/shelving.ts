// A GM's tab moves old games out of what every browser loads. Nothing is deleted until the server has its copy.
import { digest } from "../../story/digest.ts";
import type { Evening } from "../../story/evening.ts";
import { cardOf } from "../../story/game-card.ts";
import { readStored, writeStored } from "../../table/save/format.ts";
import { bulletin } from "../../table/save/save-schema.ts";
import type { Save } from "../../table/save/save.ts";
import { gameName } from "../../views/chronicle/chronicle.ts";
import { flagsOf } from "../data/actor-flags.ts";
import { archiveOf, gameIn } from "../data/archives.ts";
import { type CharacterActor, characters, isCharacter, madeFor, ownedBy, seatOfActor } from "../data/characters.ts";
import { castFolder, isFree } from "../data/folders.ts";
import { chronicleDocument, chroniclePages } from "../data/shared-documents.ts";
import {
  SHELVES,
  type Pack,
  type ShelfKind,
  shelfId,
  shelfOf,
  shelfTrouble,
  shelvedCards,
  shelvedEntry,
} from "../data/shelf.ts";
import { storedSay } from "../data/stored-language.ts";
import { LAST_PLACE, SYSTEM_ID, castFolderId, pageId } from "../ids.ts";
import { amendPages } from "../mirrors/journal.ts";
import { liveSave } from "../mirrors/mirrors.ts";
import { placeOf } from "../mirrors/pages.ts";
import { tellProblems } from "../setup/problems.ts";
import { afterAWhile } from "../../window/base/tasks.ts";

/** How many past games stay in the journal, with their characters and their chat. */
const AT_HAND = 3;
/** Lets the table open first. */
const SETTLE_MS = 2000;

type Page = JournalEntryPage.Implementation;

/** A game's own pages, and none that the host wrote or copied. */
const pagesOf = (gameId: string): Page[] =>
  chroniclePages().filter((page) => page.flags[SYSTEM_ID]?.game === gameId && placeOf(page) !== undefined);

async function openShelf<Kind extends ShelfKind>(type: Kind): Promise<Pack<Kind> | undefined> {
  if (!shelfOf(type) && game.user.role === CONST.USER_ROLES.GAMEMASTER) {
    const label = (await storedSay())(type === "Actor" ? "Shelf.Actor" : "Shelf.JournalEntry");
    await foundry.documents.collections.CompendiumCollection.createCompendium({ type, name: SHELVES[type], label });
  }
  return shelfOf(type);
}

/** Only a character that is just as the system left it: not moved, assigned, shared out, seated, or its user's last. */
function mayMove(save: Save, actor: CharacterActor, gameId: string): boolean {
  const { user = "", game: played, filed } = flagsOf(actor);
  const owner = game.users.get(user);
  const shared = Object.keys(actor.ownership).some(
    (id) => id !== "default" && id !== user && game.users.get(id)?.isGM === false,
  );
  return (
    played === gameId &&
    filed === castFolderId(gameId) &&
    actor.folder?.id === filed &&
    actor.ownership.default === CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER &&
    !shared &&
    !game.users.some(({ character }) => character?.id === actor.id) &&
    !save.story.people.some((person) => person.actor === actor.id) &&
    seatOfActor(save, actor) === null &&
    (!owner || madeFor(owner).length > 1)
  );
}

const contentOf = ({ name, img, system }: CharacterActor): string =>
  JSON.stringify([name, img, system.suit, system.problem, system.age, system.look, system.notes]);

async function moveCast(save: Save, gameId: string): Promise<void> {
  const cast = (): CharacterActor[] => characters().filter((actor) => mayMove(liveSave() ?? save, actor, gameId));
  const pack = cast().length > 0 ? await openShelf("Actor") : undefined;
  if (!pack) return;
  const uncopied = cast().filter(({ id }) => !pack.index.has(id));
  const sources = uncopied.map((actor) => ({ ...actor.toObject(), folder: null }));
  await Actor.implementation.createDocuments(sources, { pack: pack.collection, keepId: true });
  const copies = new Map<string, string>();
  for (const { id } of cast()) {
    const copy = (await pack.getDocument(id)) ?? undefined;
    if (isCharacter(copy)) copies.set(id, contentOf(copy));
  }
  const safe = cast().filter((actor) => copies.get(actor.id) === contentOf(actor));
  await Actor.implementation.deleteDocuments(safe.map(({ id }) => id));
  const folder = game.folders.get(castFolderId(gameId));
  const holds = (one: { folder?: { id: string | null } | null }): boolean => one.folder?.id === folder?.id;
  if (folder && !game.actors.some(holds) && !game.folders.some(holds)) await folder.delete();
}

/** Takes a game's pages out of the journal, and its cards out of the chat. A card that cannot be read stays. */
export async function clearAway(gameId: string): Promise<void> {
  const cards = game.messages.filter(({ flags }) => {
    const payload = flags[SYSTEM_ID]?.bulletin;
    return String(payload).includes(`"${gameId}"`) && readStored("bulletin", payload, bulletin).kind === "read";
  });
  await ChatMessage.implementation.deleteDocuments(cards.map(({ id }) => id));
  const ids = pagesOf(gameId).flatMap(({ id }) => id ?? []);
  await chronicleDocument()?.deleteEmbeddedDocuments("JournalEntryPage", ids);
}

const isFiled = ({ head, finished }: Save, gameId: string): boolean =>
  ![head, ...finished].some((other) => other.gameId === gameId);

async function shelve(save: Save, past: Evening): Promise<void> {
  const { gameId } = past;
  const pages = pagesOf(gameId).map((page) => page.toObject());
  const pack = await openShelf("JournalEntry");
  if (!pack || pages.length === 0) return;
  const card = cardOf(past);
  const flags = { [SYSTEM_ID]: { shelf: writeStored({ ...card, amended: "" }) } };
  const data = { _id: shelfId(gameId), name: gameName(await storedSay(), card), sort: past.number, pages, flags };
  // What an interrupted move left there may be older than the journal's.
  await (await shelvedEntry(gameId))?.delete();
  const options = { pack: pack.collection, keepId: true, keepEmbeddedIds: true };
  const copy = await JournalEntry.implementation.create(data, options);
  const whole = copy?.pages.size === pages.length && JSON.stringify(gameIn(copy, gameId)) === JSON.stringify(past);
  if (!whole) {
    await copy?.delete();
    throw new Error(`The copy of game ${past.number} is not whole, so the game stays in the journal`);
  }
  if (!game.settings.get(SYSTEM_ID, "shelved")) await game.settings.set(SYSTEM_ID, "shelved", true);
  await moveCast(save, gameId);
  const now = liveSave();
  if (now && isFiled(now, gameId)) await clearAway(gameId);
}

/** The games that are due, told by their pages' flags alone. One whose pages the host has hidden or locked stays. */
function oldGames(save: Save): string[] {
  const { INHERIT, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  if (!game.settings.get(SYSTEM_ID, "shelve") || (chronicleDocument()?.ownership.default ?? 0) < OBSERVER) return [];
  const filed = chroniclePages().flatMap(({ id, flags, sort }) => {
    const { game: gameId = "", archive, number = Math.floor(sort / (LAST_PLACE + 1)) } = flags[SYSTEM_ID] ?? {};
    return archive && id === pageId(gameId, LAST_PLACE) && isFiled(save, gameId) ? { gameId, number } : [];
  });
  return filed
    .sort((a, b) => a.number - b.number)
    .slice(0, -AT_HAND)
    .filter(({ number }) => number <= game.settings.get(SYSTEM_ID, "sheetsMade"))
    .map(({ gameId }) => gameId)
    .filter((gameId) => pagesOf(gameId).every(({ ownership }) => (ownership.default ?? INHERIT) === INHERIT));
}

/** What was noted, struck or renamed since a game was put away reaches its copy. */
async function amendShelved(save: Save): Promise<void> {
  if (!Object.keys(save.amendments).some((gameId) => isFiled(save, gameId))) return;
  for (const card of await shelvedCards()) {
    const amendment = save.amendments[card.gameId];
    const amended = digest(JSON.stringify(amendment ?? null));
    const entry = amendment && card.amended !== amended && (await shelvedEntry(card.gameId));
    const past = entry && gameIn(entry, card.gameId);
    if (!entry || !past || !(await amendPages(entry, save, past))) continue;
    const named = { ...card, title: amendment.title ?? card.title, amended };
    const name = named.title === card.title ? entry.name : gameName(await storedSay(), named);
    await entry.update({ name, flags: { [SYSTEM_ID]: { shelf: writeStored(named) } } });
  }
}

const tidySoon = afterAWhile(SETTLE_MS, async () => {
  const trouble = shelfTrouble();
  if (trouble) tellProblems();
  const first = liveSave();
  if (!first || game.users.activeGM?.id !== game.user.id) return;
  for (const gameId of trouble === "locked" || trouble === "hidden" ? [] : oldGames(first)) {
    const [save, past] = [liveSave(), archiveOf(gameId)];
    if (save && past && isFiled(save, gameId)) await shelve(save, past);
  }
  const save = liveSave();
  if (save && shelfOf("JournalEntry")?.locked === false) await amendShelved(save);
});

let seen: unknown[] = [];

/** For each move. It does something only when a game was filed or amended. */
export function tidyShelfIfNeeded(): void {
  const save = game.user.isGM && liveSave();
  if (!save) return;
  const { head, finished, amendments } = save;
  const made = game.settings.get(SYSTEM_ID, "sheetsMade");
  const now = [head.gameId, finished.length, made, game.users.activeGM?.id, ...Object.values(amendments)];
  const same = now.length === seen.length && now.every((one, index) => one === seen[index]);
  seen = now;
  if (!same && (head.number > AT_HAND || head.games !== undefined || shelfOf("JournalEntry"))) tidySoon();
}

/** For a game that is played again: its characters come back with their private details. */
export async function recallCast(past: Evening, ids: string[]): Promise<void> {
  const pack = shelfOf("Actor");
  for (const id of ids.filter((one) => pack?.index.has(one) && isFree(game.actors, one))) {
    const copy = (await pack?.getDocument(id)) ?? undefined;
    if (!isCharacter(copy)) continue;
    const ownership = ownedBy(flagsOf(copy).user);
    const data = { ...copy.toObject(), ownership, folder: await castFolder(past) };
    if (await Actor.implementation.create(data, { keepId: true })) await copy.delete();
  }
}
