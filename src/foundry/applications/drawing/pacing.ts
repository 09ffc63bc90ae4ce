import type { Save } from "../../../table/save/save.ts";
import { SYSTEM_ID, messageId } from "../../ids.ts";

const CARD_MS = 600;
/** Dice So Nice may never say that it has finished. */
const LONGEST_DICE_MS = 4000;

export const wantsMotion = (page: Document): boolean =>
  game.settings.get(SYSTEM_ID, "animate") && !page.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;

const hasDice3d = (): boolean => Boolean(Reflect.get(game, "dice3d"));

/** What one screen plays out after a move is saved. It only ever delays this screen's picture, never the game. */
export class Pacing {
  /** While the Bank's cards are being turned: how many show. */
  bankShown: number | null = null;
  /** While dice roll on the screen: the save from before the loan. */
  held: Save | null = null;
  #message = "";
  #last: Save | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Dice So Nice only shows the dice that are `rolledInChat`. */
  constructor(
    private readonly changed: () => void,
    private readonly rolledInChat = true,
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
      wantsMotion(document)
    ) {
      this.#clear();
      this.#turn(1, now.bank.length);
    } else if (loan >= 0 && this.rolledInChat && hasDice3d()) {
      this.#message = messageId(gameId, rev, loan);
      if (this.held) return;
      this.held = before;
      this.#timer = setTimeout(() => this.skip(), LONGEST_DICE_MS);
    }
  }

  onDiceLanded(message: string): void {
    if (this.held && message === this.#message) this.skip();
  }

  skip(): void {
    this.#clear();
    this.changed();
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
