import type { Save } from "../../table/save/save.ts";
import { chronicleDocument } from "../data/shared-documents.ts";
import { claimant } from "../data/table-document.ts";
import { warn } from "../notices.ts";
import { oneAtATime } from "../../window/base/tasks.ts";
import type { Session } from "../../table/sync/session.ts";
import { ChatMirror } from "./chat.ts";
import { StackMirror } from "./stacks.ts";
import { JournalMirror } from "./journal.ts";

/** How long a GM leaves a write to the user whose job it is. */
const OVERDUE_MS = 2000;

/** Tells the pages of the chronicle that the authority may not write. Null if it may write them all. */
function lockedPages(): ((id: string) => boolean) | null {
  const [journal, authority] = [chronicleDocument(), claimant()];
  if (!journal || !authority) return null;
  const locked = (id: string): boolean => !(journal.pages.get(id) ?? journal).testUserPermission(authority, "OWNER");
  return locked("") || journal.pages.some(({ id }) => locked(id ?? "")) ? locked : null;
}

/** What the world's documents show of the save. Each runs by itself: one that is slow or fails holds up nothing else. */
export class Mirrors {
  readonly chat = new ChatMirror();
  readonly stacks = new StackMirror();
  readonly journal = new JournalMirror();
  /** Set while a page is out of date and this user may not change it. */
  #stuck: ReturnType<typeof setTimeout> | undefined;

  readonly #shared = [
    (save: Save) => this.chat.update(save),
    (save: Save) => this.stacks.update(save.head.game),
    (save: Save) => this.#keepJournal(save),
  ].map((mirror) =>
    oneAtATime(async () => {
      if (this.session.isAuthority && this.session.save) await mirror(this.session.save);
    }),
  );

  constructor(private readonly session: Session) {}

  /** A GM writes what the authority may not, since what was struck must leave a locked page too. */
  readonly updateLockedPages = oneAtATime(async () => {
    const [save, locked] = [this.session.live, game.user.isGM && lockedPages()];
    if (save && locked) await this.journal.updateOnly(save, locked);
  });

  readonly update = (): void => this.#shared.forEach((mirror) => mirror());

  /** After a change that was not a mirror's own. */
  readonly refill = (): void => {
    this.journal.doubt();
    this.update();
    this.updateLockedPages();
  };

  async #keepJournal(save: Save): Promise<void> {
    if (await this.journal.update(save)) {
      clearTimeout(this.#stuck);
      this.#stuck = undefined;
      return;
    }
    // A GM who is really connected writes it meanwhile. One who only looks so does not.
    this.#stuck ??= setTimeout(() => this.session.isAuthority && warn("World.PageStuck"), 2 * OVERDUE_MS);
  }
}
