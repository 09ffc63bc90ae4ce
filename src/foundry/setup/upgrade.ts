// Opens a world of format 1 or 2: its past games get records, and its characters come back from their compendium.
// Nothing is deleted, and each step looks only at what is missing, so it can be cut short or run by two tabs.
import { isEqual } from "es-toolkit";
import { digest } from "../../story/digest.ts";
import { hasAmendments, takeInOldGames } from "../../table/keeping/old-games.ts";
import type { Save } from "../../table/save/save.ts";
import type { Session } from "../../table/sync/session.ts";
import { oneAtATime } from "../../window/base/tasks.ts";
import { flagsOf } from "../data/actor-flags.ts";
import { type CharacterActor, isCharacter, ownedBy } from "../data/characters.ts";
import { castFolder, isFree, topFolder } from "../data/folders.ts";
import { oldGamesInJournal, oldGamesInPack, oldPack } from "../data/old-games.ts";
import { claimant } from "../data/table-document.ts";
import { SYSTEM_ID } from "../ids.ts";
import { say } from "../language.ts";
import { notify } from "../notices.ts";

const HIDDEN = { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER", GAMEMASTER: "OWNER" } as const;

const oldPacks = (): NonNullable<ReturnType<typeof oldPack>>[] =>
  game.settings.get(SYSTEM_ID, "compendiaCopied")
    ? []
    : [oldPack("JournalEntry"), oldPack("Actor")].flatMap((pack) => pack ?? []);

const contentOf = ({ name, img, system }: CharacterActor): unknown[] => [name, img, system.notes, system.look];

/** Throws if the world's copy is not the same. */
async function copyBack(save: Save, old: CharacterActor): Promise<void> {
  const { user, game: gameId = "" } = flagsOf(old);
  const namesake = game.actors.get(old.id);
  // A user's first character has the id that a blank one is given, which may have been made since.
  const _id = namesake && flagsOf(namesake).game !== gameId ? digest("character", gameId, old.id) : old.id;
  const card = save.past.records.get(gameId)?.header.card;
  if (!gameId || !isFree(game.actors, _id)) return;
  const folder = await (card ? castFolder(card) : topFolder("Actor"));
  const source = old.toObject();
  const flags = { ...source.flags, [SYSTEM_ID]: { ...flagsOf(old), self: _id } };
  if (!isFree(game.actors, _id)) return;
  await Actor.implementation.create({ ...source, _id, flags, folder, ownership: ownedBy(user) }, { keepId: true });
  const copy = game.actors.get(_id);
  if (!isCharacter(copy) || !isEqual(contentOf(copy), contentOf(old)))
    throw new Error(`The character ${old.id} was not copied back from its compendium`);
}

export class Upgrade {
  #due = true;
  #takenIn = false;
  #led = false;

  constructor(private readonly session: Session) {}

  /** For each change. It costs nothing once this tab has done what it can. */
  review(): void {
    if (this.#due) this.#run();
  }

  readonly #run = oneAtATime(async () => {
    const { session } = this;
    const { save, entries } = session;
    if (!this.#due || !save || !entries || session.link !== "ready") return;
    this.#due = oldPacks().length > 0 || hasAmendments(entries) || oldGamesInJournal(save).size > 0;
    if (!this.#due || !(await this.#isInCharge())) return;
    this.#takenIn ||= await this.#takeIn(save);
    const now = session.save;
    // Only once the games are safe in their store.
    if (!this.#takenIn || !now || (game.user.isGM && now.past.waiting.length > 0)) return;
    this.#due = false;
    if (game.user.isGM) await this.#leavePacks(now);
  });

  /** A player may not be able to read the compendia, and can make no Actor, so a GM takes over from one. */
  async #isInCharge(): Promise<boolean> {
    const other = claimant();
    if (game.user.isGM && !this.#led && other?.active && !other.isGM) {
      this.#led = true;
      await this.session.lead();
    }
    return this.session.isAuthority;
  }

  async #takeIn(save: Save): Promise<boolean> {
    const packs = oldPacks();
    const games = new Map([...(packs.length > 0 ? await oldGamesInPack(save) : []), ...oldGamesInJournal(save)]);
    const all = game.user.isGM && packs.every(({ visible }) => visible);
    const authority = this.session.isAuthority && (await this.session.lead());
    return authority ? authority.chore((change, entries) => takeInOldGames(change, entries, games, all)) : false;
  }

  async #leavePacks(save: Save): Promise<void> {
    const packs = oldPacks();
    if (packs.length === 0 || packs.some(({ visible }) => !visible)) return;
    for (const actor of (await oldPack("Actor")?.getDocuments()) ?? []) {
      if (!this.session.isAuthority || oldPacks().length === 0) return;
      if (isCharacter(actor)) await copyBack(save, actor);
    }
    for (const pack of packs) await pack.configure({ ownership: { ...HIDDEN } });
    await game.settings.set(SYSTEM_ID, "compendiaCopied", true);
    // Reading each game back is what finds one that is damaged.
    const whole = save.past.kept.every((record) => record.game);
    notify(say()(whole ? "World.Upgraded" : "World.UpgradedInPart"), true);
  }
}
