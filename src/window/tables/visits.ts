import type { Save } from "../../table/save/save.ts";
import type { Panel } from "../../views/common/local.ts";
import { storyOf } from "../../views/common/screen.ts";
import { type Visit, isLongAgo, nextVisit, visit, welcomeBack } from "../../views/keeping/visit.ts";
import type { Memory } from "../base/memory.ts";

/** How far this browser last saw the game. It holds the ids of tellings, and none of their text. */
export class Visits {
  #noted = "";
  #last: Visit | null = null;

  constructor(private readonly memory: Memory) {}

  /** A tab may stay open all night, so a stir of its user is a reason to look again. */
  get isStale(): boolean {
    return this.#last !== null && isLongAgo(this.#last, Date.now());
  }

  /** For each change, while the table is in view. Returns "Previously" to someone who has not seen it for a while. */
  follow(save: Save): Panel | null {
    const { head } = save;
    const now = [head.gameId, head.rev].join();
    if (now === this.#noted && !this.isStale) return null;
    const story = storyOf(save, false);
    const panel = welcomeBack(head, story, this.memory.recall("visit", visit), Date.now());
    this.#last = nextVisit(head, story, Date.now());
    this.#noted = now;
    this.memory.remember("visit", this.#last);
    return panel;
  }
}
