import { writesTo } from "../data/write-hooks.ts";
import { CHRONICLE_ID, SHOE_ID, TABLE_ID } from "../ids.ts";
import { onMessageDeleted, recordDeleted } from "../mirrors/chat.ts";
import { doubtJournal } from "../mirrors/journal.ts";
import { liveSave, updateLockedPages, updateMirrors } from "../mirrors/mirrors.ts";
import { isOwnWrite } from "../mirrors/pages.ts";
import { oneAtATime } from "../../window/base/tasks.ts";
import { assignCharacters } from "./assignment.ts";
import { answerHost, changesOwnership } from "./by-hand.ts";
import { provisionSoon } from "./provision.ts";
import { tellProblems } from "./problems.ts";
import { holdsRecords } from "../data/records.ts";

export function refill(): void {
  doubtJournal();
  updateMirrors();
  updateLockedPages();
}

const recordChat = oneAtATime(async () => {
  const save = liveSave();
  if (save) await recordDeleted(save);
});

function onPage(page: JournalEntryPage.Implementation): void {
  if (page.parent?.id !== CHRONICLE_ID || isOwnWrite(page)) return;
  refill();
  tellProblems();
}

/** Whatever is deleted or unshared is made again, and the mirrors then refill it. */
export function watchWorld(changed: () => void): void {
  answerHost();
  const users = writesTo("User");
  const actors = writesTo("Actor");
  for (const hook of [...users, ...actors, "updateCards", "deleteCards", "deleteJournalEntry"] as const)
    Hooks.on(hook, provisionSoon);
  for (const hook of ["createActor", "deleteActor"] as const) Hooks.on(hook, changed);
  Hooks.on("updateActor", assignCharacters);
  for (const hook of ["createCards", "createJournalEntry"] as const) Hooks.on(hook, refill);
  Hooks.on("updateCards", updateMirrors);
  Hooks.on("updateJournalEntry", (entry, changes) => {
    if (!changesOwnership(changes) || (entry.id !== TABLE_ID && entry.id !== CHRONICLE_ID && !holdsRecords(entry)))
      return;
    provisionSoon();
    refill();
  });
  for (const hook of writesTo("JournalEntryPage")) Hooks.on(hook, onPage);
  Hooks.on("updateChatMessage", tellProblems);
  Hooks.on("createCard", (card) => {
    if (card.parent?.id === SHOE_ID) updateMirrors();
  });
  Hooks.on("deleteChatMessage", (message, _options, userId) => {
    onMessageDeleted(message);
    if (game.user.isGM && (userId === game.user.id || !game.users.get(userId)?.isGM)) recordChat();
  });
}
