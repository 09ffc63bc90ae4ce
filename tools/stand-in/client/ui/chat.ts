import { escapeHTML, type Data } from "../../common/data.ts";
import type { Action } from "../../common/protocol.ts";
import { AudioHelper } from "../audio.ts";
import { ChatMessage, messages } from "../documents/chat-message.ts";
import { watchers } from "../documents/database.ts";
import { currentUser } from "../documents/user.ts";
import { button, h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { SidebarTab } from "./tab.ts";

/** Only the newest messages are drawn. */
const SHOWN = 100;
/** Types, ChatLog.NOTIFY_DURATION. */
const NOTIFY_MS = 5000;

export class ChatLog extends SidebarTab {
  static override DEFAULT_OPTIONS: Data = { id: "chat" };

  /** Messages are light whatever the theme (foundryvtt issue 14643). */
  readonly #log = h("ol", { class: "chat-log themed theme-light" });
  readonly #cards = h("ol", { class: "chat-log themed theme-light" });
  /** It keeps its width when it is empty, as modules that hide it report. */
  readonly #notifications = h("div", { id: "chat-notifications" }, h("div", { class: "overflow" }, this.#cards));
  readonly #input = h("textarea", {
    id: "chat-message",
    rows: "2",
    "aria-label": "Chat message",
    placeholder: "Enter message",
  });
  #queue = Promise.resolve();

  get #floating(): boolean {
    return this.#notifications.contains(this.#input);
  }

  /** Moves the input beside the sidebar, where new messages then show for a while, or back under the log. */
  float(floating: boolean): void {
    if (floating === this.#floating) return;
    if (floating) this.#notifications.append(this.#input);
    else this.element?.querySelector(".chat-scroll")?.after(this.#input);
    this.#cards.replaceChildren();
    Hooks.callAll("renderChatInput", this, { "#chat-message": this.#input }, {});
  }

  protected draw(): Node[] {
    const input = this.#input;
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      if (input.value.trim()) void ChatMessage.create({ content: escapeHTML(input.value) });
      input.value = "";
    });
    const clear = button("Clear chat log", () => ChatMessage.deleteDocuments(messages.map(({ id }) => id)));
    const scroll = h("div", { class: "chat-scroll", tabindex: "0" }, this.#log);
    return [scroll, input, ...(currentUser().isGM ? [clear] : [])];
  }

  override async _onFirstRender(): Promise<void> {
    document.querySelector("#ui-right-column-1")?.append(this.#notifications);
    const history = messages.contents.sort((a, b) => a.timestamp - b.timestamp);
    for (const message of history.slice(-SHOWN)) await this.#show("create", message);
    watchers.add(({ action }, documents) => {
      for (const message of documents) {
        if (!(message instanceof ChatMessage)) continue;
        this.#queue = this.#queue.then(() => this.#show(action, message)).catch(reportError);
        if (action === "create") this.#queue = this.#queue.then(() => this.#notify(message)).catch(reportError);
        if (action === "create" && message.sound && message.visible) void AudioHelper.play({ src: message.sound });
      }
    });
  }

  async #notify(message: ChatMessage): Promise<void> {
    if (!this.#floating || !message.visible) return;
    const card = await message.renderHTML();
    this.#cards.append(card);
    setTimeout(() => card.remove(), NOTIFY_MS);
  }

  /** A message created again under the same id is drawn again. */
  async #show(action: Action, message: ChatMessage): Promise<void> {
    if (action === "create") {
      if (message.visible) this.#log.append(await message.renderHTML());
      if (this.#log.childElementCount > SHOWN) this.#log.firstElementChild?.remove();
      return;
    }
    for (const prior of this.#log.querySelectorAll(`[data-message-id="${message.id}"]`)) {
      if (action === "update" && message.visible) prior.replaceWith(await message.renderHTML());
      else prior.remove();
    }
  }
}
