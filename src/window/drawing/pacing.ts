import type { Save } from "../../table/save/save.ts";
import type { Host } from "../host.ts";

const CARD_MS = 600;
/** A host's dice may never say that they have landed. */
const LONGEST_DICE_MS = 4000;

export const wantsMotion = ({ preferences }: Pick<Host, "preferences">, page: Document): boolean =>
  preferences.get("animate") && !page.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** What one screen plays out after a move is saved. It only ever delays this screen's picture, never the game. */
export class Pacing {
  /** While the Bank's cards are being turned: how many show. */
  bankShown: number | null = null;
  /** While dice roll on the screen: the save from before the loan. */
  held: Save | null = null;
  #rolling: Promise<void> | null = null;
  #last: Save | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: Pick<Host, "preferences" | "dice">,
    private readonly changed: () => void,
  ) {}

  follow(save: Save | null, stopped: boolean): void {
    const before = this.#last;
    this.#last = save;
    const continues =
      before && save && before.head.gameId === save.head.gameId && before.head.undos === save.head.undos;
    if (!continues || stopped) return this.#clear();
    const { game: now, rev, gameId } = save.head;
    if (this.bankShown !== null && now.phase.name !== "narration") this.#clear();
    if (rev === before.head.rev) return;

    const was = before.head.game.phase.name;
    const loan = save.news.find((slot) => slot.rev === rev)?.items.findIndex((news) => news.kind === "loan") ?? -1;
    if (
      now.phase.name === "narration" &&
      (was === "playing" || was === "betting") &&
      now.bank.length > 0 &&
      wantsMotion(this.host, document)
    ) {
      this.#clear();
      this.#turn(1, now.bank.length);
    } else if (loan >= 0) this.#hold(before, this.host.dice?.({ gameId, rev, index: loan }));
  }

  skip(): void {
    this.#clear();
    this.changed();
  }

  #hold(before: Save, rolling: Promise<void> | null | undefined): void {
    if (!rolling) return;
    this.#rolling = rolling;
    void rolling.then(() => this.held && this.#rolling === rolling && this.skip());
    if (this.held) return;
    this.held = before;
    this.#timer = setTimeout(() => this.skip(), LONGEST_DICE_MS);
  }

  #turn(shown: number, all: number): void {
    this.bankShown = shown;
    this.#timer = setTimeout(() => {
      if (shown === all) return this.skip();
      this.#turn(shown + 1, all);
      this.changed();
    }, CARD_MS);
  }

  #clear(): void {
    clearTimeout(this.#timer);
    this.bankShown = this.held = null;
  }
}
