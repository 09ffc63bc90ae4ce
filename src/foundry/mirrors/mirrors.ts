import type { Save } from "../../table/save/save.ts";
import { session } from "../connection.ts";
import { chronicleDocument } from "../data/shared-documents.ts";
import { claimant } from "../data/table-document.ts";
import { warn } from "../notices.ts";
import { oneAtATime } from "../../window/base/tasks.ts";
import { mirrorChat } from "./chat.ts";
import { mirrorJournal, mirrorPages } from "./journal.ts";
import { mirrorStacks } from "./stacks.ts";

/** How long a GM leaves a write to the user whose job it is. */
const OVERDUE_MS = 2000;

/** The save, while this tab is in step with the world. */
export function liveSave(): Save | null {
  const current = session();
  return current?.link === "ready" || current?.link === "needsGM" ? current.save : null;
}

/** Each mirror runs by itself on the latest save: one that is slow or fails holds up neither play nor the others. */
const asAuthority = (mirror: (save: Save) => Promise<void>): (() => void) =>
  oneAtATime(async () => {
    const current = session();
    if (current?.isAuthority && current.save) await mirror(current.save);
  });

/** Set while a page is out of date and this user may not change it. */
let stuck: ReturnType<typeof setTimeout> | undefined;

async function keepJournal(save: Save): Promise<void> {
  if (await mirrorJournal(save)) {
    clearTimeout(stuck);
    stuck = undefined;
    return;
  }
  // A GM who is really connected writes it meanwhile. One who only looks so does not.
  stuck ??= setTimeout(() => session()?.isAuthority && warn("World.PageStuck"), 2 * OVERDUE_MS);
}

const shared = [asAuthority(mirrorChat), asAuthority((save) => mirrorStacks(save.head.game)), asAuthority(keepJournal)];

export function updateMirrors(): void {
  for (const mirror of shared) mirror();
}

/** Tells the pages of the chronicle that the authority may not write. Null if it may write them all. */
function lockedPages(): ((id: string) => boolean) | null {
  const [journal, authority] = [chronicleDocument(), claimant()];
  if (!journal || !authority) return null;
  const locked = (id: string): boolean => !(journal.pages.get(id) ?? journal).testUserPermission(authority, "OWNER");
  return locked("") || journal.pages.some(({ id }) => locked(id ?? "")) ? locked : null;
}

/** A GM writes what the authority may not, since what was struck must leave a locked page too. */
export const updateLockedPages = oneAtATime(async () => {
  const [save, locked] = [liveSave(), game.user.isGM && lockedPages()];
  if (save && locked) await mirrorPages(save, locked);
});
