// The records of past games are flags on a journal entry of their own, which a move never touches.
import type { RecordStore } from "../../table/sync/ports.ts";
import { SYSTEM_ID } from "../ids.ts";

type Entry = Pick<JournalEntry.Implementation, "id" | "pack" | "flags">;

/** A copy takes the flags along, and is not one. */
export const holdsRecords = ({ id, pack, flags }: Entry): boolean => !pack && flags[SYSTEM_ID]?.recordsOf === id;

export const recordsOn = ({ flags }: Entry): Record<string, unknown> => flags[SYSTEM_ID]?.records ?? {};

/**
 * The entry has no fixed id, since creating a document replaces any other with that id: a slow tab's would wipe out
 * every game. If two GMs make one at the same moment, both are read.
 */
export const recordEntries = (): JournalEntry.Stored[] => game.journal.filter(holdsRecords);

const writable = (user: User.Stored | undefined): JournalEntry.Stored[] =>
  recordEntries().filter((entry) => user && entry.testUserPermission(user, "OWNER"));

export const recordStore: RecordStore = {
  read: () =>
    Object.fromEntries(
      recordEntries()
        .flatMap((entry) => Object.entries(recordsOn(entry)))
        // Where one entry has emptied a key and another has not, the text is still in the world.
        .sort(([, a], [, b]) => Number(Boolean(a)) - Number(Boolean(b))),
    ),
  canWrite: (user) => writable(game.users.get(user)).length > 0,
  async write(texts) {
    for (const [index, entry] of writable(game.user).entries()) {
      const own = Object.entries(texts).filter(([key, text]) => (text ? index === 0 : recordsOn(entry)[key]));
      const flags = { [SYSTEM_ID]: { records: Object.fromEntries(own) } };
      if (own.length > 0) await entry.update({ flags }, { diff: false, render: false });
    }
  },
};
