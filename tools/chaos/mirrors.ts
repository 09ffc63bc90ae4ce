import type { Evening } from "../../src/story/evening.ts";
import type { Head, News } from "../../src/table/save/save.ts";
import type { Tab } from "./tab.ts";
import { pastGamesOf } from "../common/rehearsal.ts";

/**
 * Plain stand-ins for the stacks, the chat and the journal. They hold only what an authority gave them when it was told
 * to mirror, so they show whether it is told often enough, and with the right save.
 */
export class Mirrors {
  /** The head that the stacks were last laid out from. */
  stacks: Head | null = null;
  /** By game and revision. */
  readonly chat = new Map<string, News[]>();
  /** Past games, by id. */
  journal = new Map<string, Evening>();

  update({ session, page }: Tab): void {
    const { save } = session;
    if (!save || !session.isAuthority || page.state !== "connected") return;
    if (save.head.rev > (this.stacks?.rev ?? -1)) this.stacks = save.head;
    for (const { gameId, rev, items } of save.news) this.chat.set(`${gameId} ${rev}`, items);
    this.journal = new Map(pastGamesOf(save).map((game) => [game.gameId, game]));
  }
}
