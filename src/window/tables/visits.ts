import type { Save } from "../../table/save/save.ts";
import type { Panel } from "../../views/common/local.ts";
import { storyOf } from "../../views/common/screen.ts";
import { nextVisit, visit, welcomeBack } from "../../views/keeping/visit.ts";
import type { Memory } from "../base/memory.ts";

/** How far this browser last saw the game. It holds the ids of tellings, and none of their text. */
export class Visits {
  #looking = false;
  #noted = "";

  constructor(private readonly memory: Memory) {}

  /** For each change. Returns "Previously" to someone who has just come back to the table after a while. */
  follow(save: Save, visible: boolean): Panel | null {
    const { head } = save;
    const last = this.memory.recall("visit", visit);
    const arriving = visible && (!this.#looking || last?.gameId !== head.gameId);
    const panel = arriving ? welcomeBack(head, storyOf(save, false), last, Date.now()) : null;
    const now = [head.gameId, head.rev, visible].join();
    // Leaving is noted too, but what came with it has not been seen.
    if (visible ? now !== this.#noted : this.#looking && this.#noted.startsWith(`${head.gameId},${head.rev},`))
      this.memory.remember("visit", nextVisit(head, storyOf(save, false), Date.now()));
    this.#noted = now;
    this.#looking = visible;
    return panel;
  }
}
