import { oneAtATime } from "../../window/base/tasks.ts";
import { keepFitted } from "./page/fit.ts";
import { raise } from "./page/front.ts";
import { keepXCardClear } from "./page/other-windows.ts";
import { clearNotifications, dismiss, keepOverlaysOff, uncover } from "./page/overlays.ts";
import { fittedPosition } from "./page/room.ts";
import type { TableWindow } from "../../window/table-window.ts";
import { templatesLoaded } from "../templates.ts";

type ClosingOptions = Parameters<foundry.applications.api.ApplicationV2["close"]>[0];

/** How the table's window lives in Foundry's page: its size, its place among the others, and its keys. */
export class RienNeVaPlusTable extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "rnvp-table",
    classes: ["rnvp-window"],
    // Numbers, though it is fitted as it opens: Foundry applies its default, "auto", again after every redraw.
    position: { width: 1000, height: 740 },
    window: { title: "RNVP.Title", resizable: true },
  };

  #asked = false;
  #stop: string | null = null;
  readonly #fit = keepFitted(this);

  constructor(private readonly table: TableWindow) {
    super();
    keepOverlaysOff();
    keepXCardClear();
    // With the focus nowhere, the keys are the table's.
    document.body.addEventListener("keydown", (event) => {
      if (event.target === document.body && this.#isInPage) dismiss(event);
    });
    // With a scene active, Foundry takes Tab for tokens, of which this game has none, and the focus then stays where it is.
    addEventListener("keydown", (event) => this.#enterByTab(event), { capture: true });
  }

  protected override async _renderHTML(): Promise<string> {
    await templatesLoaded();
    return "";
  }

  protected override _replaceHTML(_result: string, content: HTMLElement): void {
    this.table.draw(content);
  }

  protected override _onFirstRender(): Promise<void> {
    this.element.addEventListener("keydown", dismiss);
    return Promise.resolve();
  }

  /** Redraws, if the window is open. A break or an X-card opens it, and puts it in front of everything. */
  readonly refresh = oneAtATime(async () => {
    const { stop } = this.table.real;
    const stopping = stop !== null && stop !== this.#stop;
    const asked = this.#asked;
    this.#stop = stop;
    this.#asked = false;
    if (stopping) uncover();
    if (!asked && !stopping) return this.render();
    const closed = !this.rendered;
    await this.render({ force: true, ...(closed ? { position: fittedPosition() } : {}) });
    if (closed) this.#fit();
    raise(this);
    clearNotifications();
    // A stop does not take the keyboard from someone who is writing elsewhere.
    if (asked && !stopping) this.#takeFocus();
    else if (document.activeElement === document.body) this.#takeFocus();
  });

  open(): void {
    this.#asked = true;
    this.refresh();
  }

  /** Escape closes every window at once. Here it closes a panel, and the table closes by its own button. */
  override async close(options?: ClosingOptions): Promise<this> {
    if (options?.closeKey) this.table.closePanel();
    else await super.close(options);
    clearNotifications();
    return this;
  }

  /** The page may have changed while the window was minimised. */
  override async maximize(): Promise<void> {
    const { minimized } = this;
    await super.maximize();
    if (minimized) this.#fit();
  }

  get #isInPage(): boolean {
    // Not `rendered`, which is false during each redraw. A detached window is in a page of its own.
    return document.getElementById(this.id) !== null && !this.minimized;
  }

  #takeFocus(): void {
    if (!this.rendered || this.element.contains(this.element.ownerDocument.activeElement)) return;
    const within = (selector: string): HTMLElement | null => this.element.querySelector(selector);
    (within("[data-rest]") ?? within(".window-content"))?.focus({ preventScroll: true });
  }

  #enterByTab(event: KeyboardEvent): void {
    const focused = document.activeElement;
    if (event.key !== "Tab" || !this.#isInPage || !focused || this.element.contains(focused)) return;
    // An editor may have a use of its own for the key.
    if (!focused.matches("input, textarea, [contenteditable]")) event.stopPropagation();
    // The browser then moves on from there, to the first control.
    if (focused === document.body) this.#takeFocus();
  }
}
