import * as v from "valibot";
import { GAME_OVER } from "../engine/debt.ts";
import type { Game, Loan } from "../engine/state.ts";
import { news, words } from "../table/save-schema.ts";
import { type Bulletin, NO_VEIL, type Veil, chatCard } from "../views/chat.ts";
import { session } from "./connection.ts";
import { SYSTEM_ID } from "./ids.ts";
import { say } from "./language.ts";
import type { Pacing } from "./pacing.ts";
import { start } from "./tasks.ts";
import { drawNow, templatesLoaded } from "./templates.ts";

const stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ gameId: v.string(), news, names: v.array(v.string()), words, themesFrom: v.picklist(["bank", "hand"]) }),
);

interface Shown {
  /** Foundry drops and redraws messages without saying so, and a detached window has a document of its own. */
  element: WeakRef<Element>;
  bulletin: Bulletin;
  veil: string;
}

/** Game over is told as an epilogue, so that is where its prompt is changed. */
const swappedEpilogues = ({ phase }: Game): number[] =>
  "ending" in phase ? phase.talk.parts.filter(({ swaps }) => swaps > 0).map(({ seat }) => seat) : [];

const isSwapped = (table: Game, loan: Loan | undefined): boolean =>
  loan !== undefined &&
  (loan.swapped.includes("scene") || (loan.event === GAME_OVER && swappedEpilogues(table).includes(loan.seat)));

/** Words the system's messages in the reader's language, and hides in them whatever the table is hiding. */
export class ChatCards {
  readonly #shown = new Set<Shown>();
  #state = "";

  constructor(private readonly pacing: Pacing) {}

  onRender(message: ChatMessage.Implementation, html: HTMLElement): void {
    const parsed = v.safeParse(stored, message.flags[SYSTEM_ID]?.bulletin);
    const element = html.querySelector(".message-content");
    if (!parsed.success || !element) return;
    const shown = { element: new WeakRef(element), bulletin: parsed.output, veil: "" };
    this.#shown.add(shown);
    if (!this.#draw(shown)) start(templatesLoaded().then(() => this.#draw(shown)));
  }

  refresh(): void {
    const { save, stop } = session() ?? {};
    const swapped = save?.head.game.loans.filter((loan) => loan.swapped.includes("scene")).length;
    const state = [
      stop,
      save?.head.game.ruledOut.themes,
      swapped,
      save && swappedEpilogues(save.head.game).length,
      this.pacing.bankShown,
      this.pacing.held !== null,
    ].join();
    if (state === this.#state) return;
    this.#state = state;
    for (const shown of this.#shown) this.#draw(shown);
  }

  #draw(shown: Shown): boolean {
    const element = shown.element.deref();
    if (!element) return this.#shown.delete(shown);
    const veil = this.#veilFor(shown.bulletin);
    const key = Object.values(veil).join();
    if (key === shown.veil) return true;
    const html = drawNow("chat", chatCard(say(), shown.bulletin, veil));
    if (html === undefined) return false;
    element.innerHTML = html;
    shown.veil = key;
    return true;
  }

  #veilFor({ gameId, news }: Bulletin): Veil {
    const { save, stop } = session() ?? {};
    if (!save) return NO_VEIL;
    const { game: now } = save.head;
    const thisGame = gameId === save.head.gameId;
    const thisRound = thisGame && "round" in news && news.round === now.round;
    const loans = news.kind === "loan" && thisGame ? (save.story.rounds[news.round - 1] ?? now).loans : [];
    const { held, bankShown } = this.pacing;
    return {
      stopped: stop === "x-card",
      ruledOut: now.ruledOut.themes,
      sceneSwapped: news.kind === "loan" && isSwapped(now, loans[news.index]),
      bankShown: thisRound && news.kind === "settled" ? bankShown : null,
      diceRolling:
        held !== null &&
        thisGame &&
        (news.kind === "ended" || (thisRound && news.kind === "loan" && news.index >= held.head.game.loans.length)),
    };
  }
}
