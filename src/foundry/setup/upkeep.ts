import type { Session } from "../../table/sync/session.ts";
import { Mirrors } from "../mirrors/mirrors.ts";
import { Problems } from "./problems.ts";
import { Provision } from "./provision.ts";
import { ActorMirror } from "../mirrors/actors.ts";
import { Upgrade } from "./upgrade.ts";
import { followDetails } from "../playsets/follow.ts";
import { followMusic } from "../playsets/music.ts";
import { assignCharacters } from "./assignment.ts";
import { oneAtATime } from "../../window/base/tasks.ts";
import { setDamagedAside } from "./afresh.ts";
import { answerHost, changesOwnership } from "./by-hand.ts";
import { writesTo } from "../data/write-hooks.ts";
import { CHRONICLE_ID, SHOE_ID, TABLE_ID } from "../ids.ts";
import { holdsRecords } from "../data/records.ts";

/** Keeps the world's documents in step with the table: whatever is deleted or unshared is made again, and refilled. */
export class Upkeep {
  readonly mirrors: Mirrors;
  readonly problems: Problems;
  readonly #provision: Provision;
  readonly #actors: ActorMirror;
  /** For each change of the table, in this order. */
  readonly #followers: (() => void)[];

  constructor(private readonly session: Session) {
    this.mirrors = new Mirrors(session);
    this.problems = new Problems(session);
    this.#provision = new Provision(session, this.mirrors.stacks, this.problems.tell);
    this.#actors = new ActorMirror(session);
    const upgrade = new Upgrade(session);
    this.#followers = [
      this.#actors.update,
      followDetails(session),
      followMusic(session),
      this.mirrors.updateLockedPages,
      assignCharacters(session),
      () => this.#provision.review(),
      () => upgrade.review(),
    ];
  }

  follow(): void {
    if (this.session.save) this.mirrors.chat.follow(this.session.save);
    for (const follower of this.#followers) follower();
  }

  /** A world setting has changed. */
  reconsider(): void {
    this.#provision.soon();
    this.mirrors.refill();
  }

  readonly startAfresh = oneAtATime(() => setDamagedAside(this.session).then(this.#provision.now));

  readonly #recordChat = oneAtATime(async () => {
    if (this.session.live) await this.mirrors.chat.recordDeleted(this.session.live);
  });

  /** `changed` is for what the table's window shows of the Actors. */
  watch(changed: () => void): void {
    const { mirrors, problems, session } = this;
    Hooks.on("updateActor", (actor, changes, options, userId) =>
      this.#actors.onUpdate(actor, changes, options, userId),
    );
    answerHost(session, mirrors.stacks, problems);
    const shared = ["updateCards", "deleteCards", "deleteJournalEntry"] as const;
    for (const hook of [...writesTo("User"), ...writesTo("Actor"), ...shared]) Hooks.on(hook, this.#provision.soon);
    for (const hook of writesTo("Actor")) Hooks.on(hook, changed);
    for (const hook of ["createCards", "createJournalEntry"] as const) Hooks.on(hook, mirrors.refill);
    Hooks.on("updateCards", mirrors.update);
    Hooks.on("updateJournalEntry", (entry, changes) => {
      const ours = entry.id === TABLE_ID || entry.id === CHRONICLE_ID || holdsRecords(entry);
      if (ours && changesOwnership(changes)) this.reconsider();
    });
    for (const hook of writesTo("JournalEntryPage"))
      Hooks.on(hook, (page: JournalEntryPage.Implementation) => {
        if (page.parent?.id !== CHRONICLE_ID || mirrors.journal.writer.isOwnWrite(page)) return;
        mirrors.refill();
        problems.tell();
      });
    Hooks.on("updateChatMessage", problems.tell);
    Hooks.on("createCard", (card) => {
      if (card.parent?.id === SHOE_ID) mirrors.update();
    });
    Hooks.on("deleteChatMessage", (message, _options, userId) => {
      mirrors.chat.onDeleted(message);
      if (game.user.isGM && (userId === game.user.id || !game.users.get(userId)?.isGM)) this.#recordChat();
    });
    this.#provision.now();
  }
}
