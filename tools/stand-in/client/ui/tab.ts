import type { Data } from "../../common/data.ts";
import { ApplicationV2 } from "../applications/application.ts";

/** A panel of the sidebar. It is an application, so that its render hook is named after its class. */
export abstract class SidebarTab extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  #stale = false;

  protected abstract draw(): Node[];

  /** Redraws soon if it shows, and else when it next does: most changes happen behind the chat. */
  invalidate(): void {
    if (this.#stale) return;
    this.#stale = true;
    setTimeout(() => this.refresh());
  }

  refresh(): void {
    if (!this.#stale || !this.element?.classList.contains("active")) return;
    this.#stale = false;
    void this.render();
  }

  override _renderHTML(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  override _replaceHTML(_result: unknown, content: HTMLElement): void {
    content.replaceChildren(...this.draw());
  }

  override _insertElement(element: HTMLElement): void {
    document.querySelector("#sidebar-content")?.append(element);
  }
}
