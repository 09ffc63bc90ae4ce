import { uniqBy } from "es-toolkit";
import { seated } from "../../engine/state.ts";
import { digest } from "../../story/digest.ts";
import { accountAt, actorIdAt, chosenFor } from "../data/characters.ts";
import { type Unread, unreadText } from "../data/flags.ts";
import { chronicleDocument, sharedDocuments } from "../data/shared-documents.ts";
import { CHRONICLE_ID, STACK_IDS, SYSTEM_ID } from "../ids.ts";
import { say } from "../language.ts";
import { placeOf } from "../mirrors/pages.ts";
import { notify } from "../notices.ts";
import { afterAWhile } from "../../window/base/tasks.ts";
import { unreadable } from "./unreadable.ts";
import { holdsRecords } from "../data/records.ts";
import type { Save } from "../../table/save/save.ts";
import { Session } from "../../table/sync/session.ts";

/** How many problems a browser remembers having told of. */
const REMEMBERED = 100;
/** Lets the table open first, and a change of several steps finish. */
const SETTLE_MS = 1000;

/** Something in the world that the system cannot put right by itself. */
export interface Problem {
  /** The same for as long as the problem lasts. */
  id: string;
  /** For the self-check's report, which holds no names. */
  kind: string;
  text: string;
  /** What is kept and cannot be read, for download. */
  data?: () => unknown;
}

const problem = (kind: string, about: string, text: string, data?: () => unknown): Problem => ({
  id: digest(kind, about),
  kind,
  text,
  ...(data && { data }),
});

function locks(): Problem[] {
  if (!game.settings.get(SYSTEM_ID, "playWithoutGM")) return [];
  const t = say();
  const players = game.users.filter((user) => !user.isGM && user.role !== CONST.USER_ROLES.NONE);
  const isLocked = (one: JournalEntry.Stored | Cards.Stored | JournalEntryPage.Implementation): boolean =>
    players.some((user) => !one.testUserPermission(user, "OWNER"));
  const chronicle = chronicleDocument();
  const pages = chronicle && !isLocked(chronicle) ? chronicle.pages.contents : [];
  return [
    ...sharedDocuments()
      .filter(isLocked)
      .map(({ id, name }) => problem("locked", id, t("World.Locked", { name }))),
    ...pages
      .filter((page) => isLocked(page) && placeOf(page) !== undefined)
      .map(({ id, name }) => problem("lockedPage", id ?? "", t("World.LockedPage", { name }))),
  ];
}

/** Characters that their player cannot write to. */
function unowned(save: Save | null): Problem[] {
  const playing = save
    ? seated(save.head.game).map((seat) => ({
        user: accountAt(save, seat),
        actor: game.actors.get(actorIdAt(save, seat)),
      }))
    : [];
  const all = [...playing, ...game.users.map((user) => ({ user, actor: chosenFor(user) }))];
  return all.flatMap(({ user, actor }) =>
    user && actor && !actor.testUserPermission(user, "OWNER")
      ? problem("unowned", user.id + actor.id, say()("World.Unowned", { name: actor.name, user: user.name }))
      : [],
  );
}

interface SetAside {
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): unknown;
}

/** The system's documents that Foundry refused to load. The table's own is shown at the table. */
function invalid(): Problem[] {
  const among = (documents: SetAside | undefined, ours: (id: string) => boolean = () => true): Problem[] =>
    [...(documents?.invalidDocumentIds ?? [])]
      .filter(ours)
      .map((id) => problem("invalid", id, say()("World.Invalid", { id }), () => documents?.getInvalid(id)));
  return [
    ...among(game.journal, (id) => id === CHRONICLE_ID || holdsRecords(game.journal.getInvalid(id))),
    ...among(game.cards, (id) => STACK_IDS.includes(id)),
    ...among(game.actors),
    ...among(chronicleDocument()?.pages),
  ];
}

function unread(all: Unread[]): Problem[] {
  return all.map((found) => {
    const { fault, documents } = found;
    const kind = fault.kind === "newer" ? `format ${fault.format}` : fault.part;
    const about = documents.map(({ uuid }) => uuid).join();
    return problem(kind, about, unreadText(say(), found), () => documents.map((one) => one.toObject()));
  });
}

export class Problems {
  /** Those that only this tab knows of, until it is closed. */
  readonly #passing = new Map<string, Problem>();
  readonly #soundMessages = new WeakMap<object, unknown>();

  constructor(private readonly session: Session) {}

  get all(): Problem[] {
    const save = this.session.live;
    const lasting = [...invalid(), ...unread(unreadable(save, this.#soundMessages)), ...locks(), ...unowned(save)];
    return uniqBy([...lasting, ...this.#passing.values()], ({ id }) => id);
  }

  keepForDownload(kind: string, about: string, text: string, data: unknown): void {
    const kept = problem(kind, about, text, () => data);
    this.#passing.set(kept.id, kept);
  }

  /** Tells a GM of each problem once. The self-check lists them for as long as they last. */
  readonly tell = afterAWhile(SETTLE_MS, async () => {
    if (!game.user.isGM) return;
    const told = game.settings.get(SYSTEM_ID, "told").split(",");
    const fresh = this.all.filter(({ id }) => !told.includes(id) && !this.#passing.has(id));
    if (fresh.length === 0) return;
    // The host may not be looking when the world loads, so news of data at risk stays until it is clicked.
    for (const { text, data } of fresh) notify(data ? `${text} ${say()("World.Download")}` : text, data !== undefined);
    await game.settings.set(SYSTEM_ID, "told", [...told.slice(-REMEMBERED), ...fresh.map(({ id }) => id)].join());
  });
}
