// Old games and their characters are kept in two of the world's compendia, which a browser reads only when asked.
import * as v from "valibot";
import { digest } from "../../story/digest.ts";
import type { Evening } from "../../story/evening.ts";
import { gameCard } from "../../story/game-card.ts";
import { type Stored, faultOf, readStored } from "../../table/save/format.ts";
import type { Save } from "../../table/save/save.ts";
import type { Shelf, ShelfTrouble } from "../../views/common/screen.ts";
import { SYSTEM_ID } from "../ids.ts";
import { report } from "../../window/base/tasks.ts";
import { archiveOf, archiveOn, gameIn } from "./archives.ts";
import { type CharacterActor, isCharacter } from "./characters.ts";
import type { Unread } from "./flags.ts";
import { writesTo } from "./write-hooks.ts";

export const SHELVES = { JournalEntry: "rnvp-past-games", Actor: "rnvp-past-characters" } as const;
export type ShelfKind = keyof typeof SHELVES;
export type Pack<Kind extends ShelfKind> = foundry.documents.collections.CompendiumCollection<Kind>;

export function shelfOf<Kind extends ShelfKind>(kind: Kind): Pack<Kind> | undefined {
  const pack = game.packs.get(`world.${SHELVES[kind]}`);
  // The types do not narrow a pack by the kind of its documents.
  return pack?.documentName === kind ? (pack as unknown as Pack<Kind>) : undefined;
}

export const shelfId = (gameId: string): string => digest("shelf", gameId);
export const isShelved = (gameId: string): boolean => shelfOf("JournalEntry")?.index.has(shelfId(gameId)) ?? false;

/** `amended` is the digest of the amendment that the entry's pages show. */
const shelfCard = v.object({ ...gameCard.entries, amended: v.string() });
export type ShelfCard = v.InferOutput<typeof shelfCard>;
const CARD_FIELD = `flags.${SYSTEM_ID}.shelf`;

/** Null for an entry that the host put there. */
const readCard = (card: unknown): Stored<ShelfCard> | null => (card ? readStored("flags", card, shelfCard) : null);

export async function shelvedCards(): Promise<ShelfCard[]> {
  const pack = shelfOf("JournalEntry");
  if (!pack?.visible) return [];
  // The types allow no dotted path here.
  const index = await pack.getIndex({ fields: [CARD_FIELD as "flags"] });
  const cards: ShelfCard[] = [];
  for (const entry of index.contents) {
    const read = readCard(foundry.utils.getProperty(entry, CARD_FIELD));
    if (read?.kind === "read" && entry._id === shelfId(read.value.gameId)) cards.push(read.value);
    // Fetched whole, so that it can be reported and downloaded.
    else if (faultOf(read)) await entryAt(entry._id);
  }
  return cards;
}

async function fetched<Kind extends ShelfKind>(
  kind: Kind,
  id: string,
): Promise<Awaited<ReturnType<Pack<Kind>["getDocument"]>> | undefined> {
  const pack = shelfOf(kind);
  // The compiler cannot follow the kind through `await`.
  return pack?.visible && pack.index.has(id) ? ((await pack.getDocument(id)) as never) : undefined;
}

/** By their ids, the entries that this tab fetched and could not read. */
export const unreadOnShelf = new Map<string, Unread>();

async function entryAt(id: string): Promise<JournalEntry.Stored | undefined> {
  const entry = (await fetched("JournalEntry", id)) ?? undefined;
  if (!entry) return undefined;
  const parts = [readCard(entry.flags[SYSTEM_ID]?.shelf), ...entry.pages.contents.map(archiveOn)];
  const fault = parts.map(faultOf).find(Boolean);
  if (fault) unreadOnShelf.set(id, { name: entry.name, fault, documents: [entry] });
  else unreadOnShelf.delete(id);
  return entry;
}

export const shelvedEntry = (gameId: string): Promise<JournalEntry.Stored | undefined> => entryAt(shelfId(gameId));

/** An earlier game as it was filed, wherever it is now. */
export const pastGame = async (save: Save, gameId: string): Promise<Evening | undefined> =>
  save.finished.find((past) => past.gameId === gameId) ??
  archiveOf(gameId) ??
  gameIn(await shelvedEntry(gameId), gameId);

/** A character's Actor, wherever it is now. */
export async function pastActor(id: string): Promise<CharacterActor | undefined> {
  const actor = game.actors.get(id) ?? (await fetched("Actor", id)) ?? undefined;
  return isCharacter(actor) ? actor : undefined;
}

/** What the host has done to the compendia that keeps the system from using them. */
export function shelfTrouble(): ShelfTrouble | null {
  const games = shelfOf("JournalEntry");
  if (!games) return game.settings.get(SYSTEM_ID, "shelved") ? "deleted" : null;
  const packs = [games, shelfOf("Actor")].flatMap((pack) => pack ?? []);
  const readers = game.user.isGM ? game.users.filter(({ role }) => role !== CONST.USER_ROLES.NONE) : [game.user];
  if (game.user.isGM && packs.some(({ locked }) => locked)) return "locked";
  return packs.some((pack) => readers.some((user) => !pack.testUserPermission(user, "OBSERVER"))) ? "hidden" : null;
}

let arrived = (): void => undefined;
let generation = 0;

/** For a screen, which cannot wait: it gives what it has, and has the screen drawn again once the rest has come. */
function onDemand<T>(fetch: (key: string) => Promise<T>): (key: string) => T | undefined {
  const known = new Map<string, { generation: number; value?: T }>();
  return (key) => {
    const held = known.get(key);
    if (held?.generation === generation) return held.value;
    const asked = { ...held, generation };
    known.set(key, asked);
    fetch(key).then((value) => {
      asked.value = value;
      arrived();
    }, report);
    return asked.value;
  };
}

const cardsNow = onDemand(shelvedCards);
const gameNow = onDemand(async (gameId) => gameIn(await shelvedEntry(gameId), gameId));

export const shelf: Shelf = {
  cards: () => (shelfOf("JournalEntry")?.visible ? (cardsNow("") ?? []) : []),
  game: (gameId) => (isShelved(gameId) ? gameNow(gameId) : undefined),
  trouble: shelfTrouble,
};

export function watchShelf(redraw: () => void): void {
  arrived = redraw;
  for (const hook of writesTo("JournalEntry"))
    Hooks.on(hook, ({ pack, id }: JournalEntry.Implementation) => {
      if (!pack || pack !== shelfOf("JournalEntry")?.collection) return;
      unreadOnShelf.delete(id ?? "");
      generation += 1;
      redraw();
    });
  for (const hook of ["createJournalEntryPage", "deleteJournalEntryPage"] as const)
    Hooks.on(hook, (page: JournalEntryPage.Implementation) => {
      if (page.flags[SYSTEM_ID]?.archive) redraw();
    });
}
