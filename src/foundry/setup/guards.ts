// A past game or a playset is erased only when someone asks for it by name, at the table.
import type { Session } from "../../table/sync/session.ts";
import { confirmation } from "../../views/common/confirmation.ts";
import type { Panel } from "../../views/common/local.ts";
import { list } from "../../views/common/say.ts";
import { gameName } from "../../views/chronicle/chronicle.ts";
import { titleOfPlayset } from "../../views/playset/shelf.ts";
import { start } from "../../window/base/tasks.ts";
import { isFree } from "../data/folders.ts";
import { holdsRecords, recordsOn } from "../data/records.ts";
import { wasAsked } from "../data/write-hooks.ts";
import { TABLE_ID } from "../ids.ts";
import { say } from "../language.ts";
import { inform, notify, warn } from "../notices.ts";
import { playsetOn } from "../playsets/library.ts";

type Entry = JournalEntry.Implementation;

/** Past games beyond these are counted in the warning, and named in the panel that it opens. */
const MOST_NAMED = 5;

const hasRecords = (entry: Entry): boolean => holdsRecords(entry) && Object.keys(recordsOn(entry)).length > 0;
const isKept = (entry: Entry): boolean => entry.id === TABLE_ID || holdsRecords(entry) || playsetOn(entry) !== null;

const isWithin = (inner: Folder.Implementation | null | undefined, outer: Folder.Implementation): boolean =>
  Boolean(inner) && (inner?.id === outer.id || isWithin(inner?.folder, outer));

const keptIn = (folder: Folder.Implementation): JournalEntry.Stored[] =>
  game.journal.filter((entry) => isWithin(entry.folder, folder) && isKept(entry));

async function deleteAround(folder: Folder.Implementation, options: object): Promise<void> {
  const kept = keptIn(folder);
  await JournalEntry.implementation.updateDocuments(
    kept.map(({ id }) => ({ _id: id, folder: folder.folder?.id ?? null })),
  );
  if (keptIn(folder).length > 0) return;
  await folder.delete(options);
  const t = say();
  inform(
    t("World.MovedOut", {
      names: list(
        t,
        kept.map(({ name }) => t("World.Named", { name })),
      ),
    }),
  );
}

/** The server empties a folder without asking about each document in it, so what must be kept is moved out first. */
function guardFolder(folder: Folder.Implementation, options: object): boolean {
  if (folder.pack || !Reflect.get(options, "deleteContents") || keptIn(folder).length === 0) return true;
  start(
    deleteAround(folder, { deleteContents: true, deleteSubfolders: Reflect.get(options, "deleteSubfolders") === true }),
  );
  return false;
}

/** For a deletion that went round the guards. The save and the records are put back by whoever remembers them. */
async function restorePlayset(entry: Entry, options: object, userId: string): Promise<void> {
  const forced = userId === game.user.id && !entry.pack && !wasAsked(options) && playsetOn(entry)?.kind === "read";
  if (!forced || !game.user.isGM || !isFree(game.journal, entry.id ?? "")) return;
  await JournalEntry.implementation.create(
    { ...entry.toObject(), folder: null },
    { keepId: true, keepEmbeddedIds: true },
  );
  notify(say()("World.PlaysetKept", { name: entry.name }));
}

/** `show` opens the table's window on that panel. */
export function guardStories(session: Session, show: (panel: Panel) => void): void {
  function guardRecords(): void {
    const t = say();
    const cards = (session.save?.past.kept ?? []).flatMap(({ header }) => header.card ?? []).reverse();
    const names = cards.slice(0, MOST_NAMED).map((card) => t("World.Named", { name: gameName(t, card) }));
    if (cards.length > MOST_NAMED) names.push(t("World.MoreGames"));
    notify(names.length > 0 ? t("World.GamesKept", { names: list(t, names) }) : t("World.RecordsKept"));
    if (game.user.isGM && names.length > 0) show({ name: "games" });
  }

  Hooks.on("preDeleteJournalEntry", (entry, options) => {
    if (entry.pack || wasAsked(options)) return true;
    const read = playsetOn(entry);
    if (entry.id === TABLE_ID) warn("Notice.KeepTable");
    else if (hasRecords(entry)) guardRecords();
    else if (read?.kind !== "read") return true;
    else if (!game.user.isGM) notify(say()("Refusal.notGM"));
    else {
      const intent = { type: "playsets", does: "delete", key: entry.id ?? "" } as const;
      show(confirmation("deletePlayset", intent, titleOfPlayset(say(), read.value)));
    }
    return false;
  });
  Hooks.on("preDeleteFolder", guardFolder);
  Hooks.on("deleteJournalEntry", (entry, options, userId) => start(restorePlayset(entry, options, userId)));
}
