import { SYSTEM_PATH } from "../../views/common/labels.ts";
import { isMyMove, myTurn } from "../../views/common/my-move.ts";
import type { Pace } from "../../views/common/screen.ts";
import type { Host } from "../host.ts";

type Sound = "x-card" | "turn";

/** What tells someone who is looking elsewhere that the table wants them: two sounds, and the tab's title. */
export class Cues {
  readonly #last: Partial<Record<Sound, string | null>> = {};
  #mark = "";

  constructor(private readonly host: Host) {}

  follow({ bankShown, held }: Pace): void {
    const { table, people, language } = this.host;
    const { save } = table;
    this.#markTab(save && isMyMove(save, people.me) ? `● ${language.t("Tab.YourMove")} · ` : "");
    if (!save) return;
    this.#sound("x-card", table.stop === "x-card" ? "pressed" : null);
    if (bankShown === null && !held) this.#sound("turn", myTurn(save, people.me));
  }

  /** Plays it when `occasion` becomes a new one. What was already so when the page loaded is silent. */
  #sound(sound: Sound, occasion: string | null): void {
    const last = this.#last[sound];
    this.#last[sound] = occasion;
    if (occasion !== null && last !== undefined && occasion !== last && this.host.preferences.get("sounds"))
      this.host.assets.play(`${SYSTEM_PATH}/sounds/${sound}.wav`);
  }

  /** The rest of the title is left as whoever set it had it. */
  #markTab(mark: string): void {
    const { title } = document;
    const next = mark + (title.startsWith(this.#mark) ? title.slice(this.#mark.length) : title);
    this.#mark = mark;
    if (next !== title) document.title = next;
  }
}
