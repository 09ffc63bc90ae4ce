// What a user does with Foundry's own tools either takes effect, or they are told why not.
import { at } from "../../engine/cards.ts";
import { seatAt } from "../../engine/state.ts";
import { type Save, gameOf, seatOf } from "../../table/save/save.ts";
import { submit } from "../connection.ts";
import { flagsOf } from "../data/actor-flags.ts";
import { chosenFor, isCharacter, madeFor, seatOfActor, sitCommand } from "../data/characters.ts";
import { CHRONICLE_ID, STACK_IDS, SYSTEM_ID, TABLE_ID, SCRATCH } from "../ids.ts";
import { say } from "../language.ts";
import { placeOf, wordsOn } from "../mirrors/pages.ts";
import { notify } from "../notices.ts";
import { start } from "../../window/base/tasks.ts";
import { sharedLevel } from "./provision.ts";
import { recordEntries } from "../data/records.ts";
import { wasAsked } from "../data/write-hooks.ts";
import { Session } from "../../table/sync/session.ts";
import { StackMirror } from "../mirrors/stacks.ts";
import { Problems } from "./problems.ts";

/** One gesture, such as deleting a folder, may touch many documents. */
const REPEAT_MS = 5000;

type Explain = (text: string) => void;

function explaining(): Explain {
  const said = new Map<string, number>();
  return (text) => {
    if (Date.now() - (said.get(text) ?? 0) > REPEAT_MS) notify(text);
    said.set(text, Date.now());
  };
}

/** Foundry 13 can report a replaced `ownership` under another key. */
export const changesOwnership = (changes: object): boolean => "ownership" in changes || "==ownership" in changes;

/** The system's own writes always carry its flags. */
const isOurs = (changes: object): boolean => foundry.utils.getProperty(changes, `flags.${SYSTEM_ID}`) !== undefined;
const isMine = (document: { pack: string | null }, userId: string): boolean =>
  userId === game.user.id && !document.pack;
const isShared = ({ id }: { id: string | null }): boolean =>
  [TABLE_ID, CHRONICLE_ID, ...STACK_IDS, ...recordEntries().map((entry) => entry.id)].includes(id ?? "");

function onActorDeleted(actor: Actor.Implementation, save: Save | null, explain: Explain): void {
  const { user: made = "", game: played } = flagsOf(actor);
  const user = game.users.get(made);
  const seat = save && user ? seatOf(save, user.id) : null;
  const playing =
    save && (save.story.people.some((one) => one.actor === actor.id) || (seat !== null && played === save.head.gameId));
  if (playing) explain(say()("World.SeatedActor"));
  else if (user && madeFor(user).length === 0 && !chosenFor(user)) explain(say()("World.LastActor"));
}

/** A character that a GM assigns becomes that player's own. */
async function onUserUpdated({ id }: User.Implementation, changes: object, userId: string): Promise<void> {
  const user = game.users.get(id ?? "");
  if (!user || userId !== game.user.id || !("character" in changes) || isOurs(changes)) return;
  const actor = game.actors.get(user.character?.id ?? "");
  if (!isCharacter(actor)) return;
  if (game.user.isGM && !actor.testUserPermission(user, "OWNER"))
    await actor.update({ ownership: { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
}

/** Someone who sat down before the host assigned them a character changes to it, while they have none of their own. */
function takeAssigned(session: Session): void {
  const [save, actor] = [session.live, chosenFor(game.user)];
  const seat = save && seatOf(save, game.user.id);
  if (!save || seat === null || !actor?.isOwner || seatOfActor(save, actor) !== null || flagsOf(actor).game) return;
  const blank = seatAt(save.head.game, seat).character === null && !at(save.story.people, seat).name;
  const command = sitCommand(actor);
  if (blank && !session.refusalOf(command)) submit(session, command);
}

/** Whether the system writes this page, from the present game or from an earlier one that it can read. */
function isWritten(page: JournalEntryPage.Implementation, save: Save | null): boolean {
  const gameId = page.flags[SYSTEM_ID]?.game ?? "";
  if (page.parent?.id !== CHRONICLE_ID || placeOf(page) === undefined) return false;
  return save !== null && gameOf(save, gameId) !== undefined;
}

function onCopy(copy: JournalEntry.Implementation | JournalEntryPage.Implementation, explain: Explain): void {
  const pages = copy instanceof JournalEntry ? copy.pages.contents : [copy];
  const copied = (page: JournalEntryPage.Implementation): boolean =>
    Boolean(page.flags[SYSTEM_ID]?.game) && (page.parent?.id !== CHRONICLE_ID || placeOf(page) === undefined);
  const table =
    copy instanceof JournalEntry &&
    copy.name !== SCRATCH &&
    (copy.flags[SYSTEM_ID]?.terms ?? copy.flags[SYSTEM_ID]?.records);
  if (table || (copy.name !== SCRATCH && pages.some(copied))) explain(say()("World.Copy"));
}

export function answerHost(session: Session, stacks: StackMirror, problems: Problems): void {
  const explain = explaining();
  Hooks.on("deleteActor", (actor, _options, userId) => {
    if (isMine(actor, userId)) onActorDeleted(actor, session.live, explain);
  });
  Hooks.on("updateUser", (user, changes, _options, userId) => start(onUserUpdated(user, changes, userId)));
  for (const hook of ["updateUser", "updateActor"] as const) Hooks.on(hook, () => takeAssigned(session));
  // An editor left open would put back a note struck meanwhile, so other words than the game's are not saved.
  Hooks.on("preUpdateJournalEntryPage", (page, changes) => {
    const content: unknown = foundry.utils.getProperty(changes, "text.content");
    if (typeof content !== "string" || page.pack || isOurs(changes) || !isWritten(page, session.live)) return true;
    if (wordsOn(content) === wordsOn(page.text.content ?? "")) return true;
    const t = say();
    const text = t("World.PageKept", { name: page.name });
    problems.keepForDownload("edit", page.id ?? "", text, content);
    explain(game.user.isGM ? `${text} ${t("World.Download")}` : text);
    return false;
  });
  for (const hook of ["createJournalEntry", "createJournalEntryPage"] as const)
    Hooks.on(hook, (copy: Parameters<typeof onCopy>[0], _options: object, userId: string) => {
      if (isMine(copy, userId) && !isShared(copy)) onCopy(copy, explain);
    });
  for (const hook of ["updateJournalEntry", "updateCards"] as const)
    Hooks.on(
      hook,
      (one: JournalEntry.Implementation | Cards.Implementation, changes: object, _: object, userId: string) => {
        if (
          changesOwnership(changes) &&
          isMine(one, userId) &&
          isShared(one) &&
          one.ownership.default !== sharedLevel()
        )
          explain(say()("World.Shared", { setting: say()("Settings.playWithoutGM.Name") }));
      },
    );
  for (const hook of ["preCreateCard", "preUpdateCard", "preDeleteCard"] as const)
    Hooks.on(hook, (card: Card.Implementation) => {
      if (stacks.isByHand(card)) explain(say()("World.Cards"));
    });
  Hooks.on("createCards", (stack, _options, userId) => {
    const dealt = stack.type !== "deck" && stack.cards.some(({ _source }) => STACK_IDS.includes(_source.origin ?? ""));
    if (isMine(stack, userId) && dealt) explain(say()("World.Cards"));
  });
  Hooks.on("deleteJournalEntryPage", (page, options, userId) => {
    if (isMine(page, userId) && !wasAsked(options) && isWritten(page, session.live)) explain(say()("World.PageRemade"));
  });
  for (const hook of ["deleteCards", "deleteJournalEntry"] as const)
    Hooks.on(hook, (document: Cards.Implementation | JournalEntry.Implementation, _options: object, userId: string) => {
      if (isMine(document, userId) && isShared(document) && document.id !== TABLE_ID) explain(say()("World.Remade"));
    });
}
