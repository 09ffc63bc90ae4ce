import * as v from "valibot";
import { confirmation } from "../../views/common/confirmation.ts";
import { NOTHING_LOCAL } from "../../views/common/local.ts";
import type { Screen } from "../../views/common/screen.ts";
import { type WebIntent, footView, frontView } from "../../views/web.ts";
import { isUnderWay } from "../../table/save/save.ts";
import { start } from "../../window/base/tasks.ts";
import { morph } from "../../window/drawing/morph.ts";
import type { Host } from "../../window/host.ts";
import type { TableWindow } from "../../window/table-window.ts";
import { Offline } from "./offline.ts";
import { part } from "./parts.ts";
import type { Draw } from "./templates.ts";

/** What is around the table's window: the first screen, the line at the foot, and the keyboard. */
export class Page {
  /** This tab has gone in to the real table, and comes back there after a reload. */
  #entered: boolean;
  readonly #offline = new Offline();

  constructor(
    private readonly window: TableWindow,
    private readonly host: Host,
    private readonly storage: { unstored: boolean },
    private readonly drawn: Draw,
  ) {
    this.#entered = host.memory.tab.recall("entered", v.boolean()) ?? false;
    for (const box of [part("front"), part("foot")]) box.addEventListener("click", (event) => this.#onClick(event));
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("beforeunload", (event) => {
      if (storage.unstored && this.#screen?.game.seats.length) event.preventDefault();
    });
    this.#offline.install();
  }

  get #screen(): Screen | null {
    return this.window.real.screen(NOTHING_LOCAL);
  }

  get #shown(): "front" | "practice" | "table" {
    if (this.window.practice.save) return "practice";
    return this.#entered || this.host.table.fault ? "table" : "front";
  }

  draw(): void {
    const { t } = this.host.language;
    const [shown, screen, front, table] = [this.#shown, this.#screen, part("front"), part("table")];
    const moved = table.hidden !== (shown === "front");
    front.hidden = shown !== "front";
    table.hidden = shown === "front";
    if (shown === "front") morph(front, this.drawn("front", frontView(t, screen)));
    else this.window.draw(part("content"));
    morph(part("foot"), this.drawn("foot", footView(t, screen, shown, this.storage.unstored)));
    if (moved && shown !== "front") part("content").focus();
    // A game that could not be stored would not outlast the update either.
    this.#offline.follow(shown !== "front" || this.storage.unstored);
  }

  #enter(entered: boolean): void {
    this.#entered = entered;
    this.host.memory.tab.remember("entered", entered);
    // Browsers decide by themselves or ask, and offer this to secure pages alone. WebKitGTK does not have it at all.
    if (entered && "storage" in navigator) start(navigator.storage.persist());
    this.window.redraw();
  }

  async #carryOut(intent: WebIntent): Promise<unknown> {
    const { window, host } = this;
    const screen = this.#screen;
    if (intent === "speak-en" || intent === "speak-fr") return host.language.change(intent.slice("speak-".length));
    if (intent === "try") {
      window.practice.begin();
      return;
    }
    if (intent === "home" || !screen) {
      this.#enter(false);
      return;
    }
    if (intent === "keep-file") {
      window.act({ type: "download", gameId: screen.head.gameId, format: "json" });
      return;
    }
    const underWay = isUnderWay(screen.head);
    if (intent === "carry-on") window.set({ panel: underWay ? null : { name: "games" } });
    else if (underWay) window.set({ panel: confirmation("restart", { type: "restart" }) });
    else {
      if (screen.game.phase.name === "closing") await window.submit({ type: "restart" });
      window.set({ panel: { name: "guests" } });
    }
    this.#enter(true);
    return undefined;
  }

  #onClick(event: MouseEvent): void {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    // The attribute was written by this page's own views.
    if (button && event.detail < 2)
      start(this.#carryOut((JSON.parse(button.dataset.intent ?? "{}") as { type: WebIntent }).type));
  }

  #onKey(event: KeyboardEvent): void {
    const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
    if (this.#shown === "front" || typing || !plain) return;
    if (event.shiftKey && event.key.toUpperCase() === "X") this.window.pressXCard(true);
    if (event.key === "Escape") this.window.closePanel();
  }
}
