import { isEqual } from "es-toolkit";
import { readStored } from "../../table/save/format.ts";
import { bulletin } from "../../table/save/save-schema.ts";
import type { Bulletin } from "../../table/save/save.ts";
import { type ChatState, type Showing, chatStateOf, chatDigest } from "../../views/chat/chat-state.ts";
import { SEALED, chatCard } from "../../views/chat/chat.ts";
import { SYSTEM_ID } from "../ids.ts";
import { say } from "../language.ts";
import { start } from "../../window/base/tasks.ts";
import { drawNow, templatesLoaded } from "../templates.ts";
import type { ShownTable } from "../../window/intents/desk.ts";

interface Shown {
  /** Foundry drops and redraws messages without saying so, and a detached window has a document of its own. */
  element: WeakRef<Element>;
  bulletin: Bulletin;
  state: ChatState | null;
}

/** A message grows as the Bank's cards are turned, and a log that was scrolled to its end stays there. */
function fillKeepingEnd(element: Element, html: string): void {
  let log = element.isConnected ? element.parentElement : null;
  while (log && !["auto", "scroll"].includes(getComputedStyle(log).overflowY)) log = log.parentElement;
  const atEnd = log !== null && log.scrollHeight - log.clientHeight - log.scrollTop < 2;
  element.innerHTML = html;
  if (atEnd) log?.scrollTo({ top: log.scrollHeight });
}

/** Words the system's messages in the reader's language, and hides in them whatever the table is hiding. */
export class ChatCards {
  readonly #shown = new Set<Shown>();
  readonly #dropped = new FinalizationRegistry<Shown>((shown) => this.#shown.delete(shown));
  #state = "";

  /** The log is first drawn before there is a table. */
  constructor(private readonly table: () => ShownTable | undefined) {}

  onRender(message: ChatMessage.Implementation, html: HTMLElement): void {
    const parsed = readStored("bulletin", message.flags[SYSTEM_ID]?.bulletin, bulletin);
    const element = html.querySelector(".message-content");
    if (parsed.kind !== "read" || !element) return;
    const shown: Shown = { element: new WeakRef(element), bulletin: parsed.value, state: null };
    this.#shown.add(shown);
    this.#dropped.register(element, shown);
    if (this.#draw(shown)) return;
    // The stored text of a format 1 message quotes its prompts, until a GM's tab has rewritten it.
    element.replaceChildren();
    start(templatesLoaded().then(() => this.#draw(shown)));
  }

  refresh(): void {
    const showing = this.#showing();
    const state = showing ? chatDigest(showing) : "";
    if (state === this.#state) return;
    this.#state = state;
    for (const shown of this.#shown) this.#draw(shown);
  }

  #draw(shown: Shown): boolean {
    const element = shown.element.deref();
    if (!element) return this.#shown.delete(shown);
    const showing = this.#showing();
    const state = showing ? chatStateOf(shown.bulletin, showing) : SEALED;
    if (isEqual(state, shown.state)) return true;
    const html = drawNow("chat", chatCard(say(), shown.bulletin, state));
    if (html === undefined) return false;
    // Only then, since it lays the page out, and an X-card redraws every message.
    if (shown.state?.bankShown) fillKeepingEnd(element, html);
    else element.innerHTML = html;
    shown.state = state;
    return true;
  }

  #showing(): Showing | null {
    const table = this.table();
    if (!table?.save) return null;
    const { save, stop, pacing } = table;
    return { save, stopped: stop === "x-card", bankShown: pacing.bankShown, held: pacing.held };
  }
}
