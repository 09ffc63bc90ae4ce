import type { Data } from "../../common/data.ts";
import { ApplicationV2, instances } from "../applications/application.ts";
import { button } from "../dom.ts";
import { nue } from "./arrival.ts";

/** A modal, which only Escape closes (types, client/applications/ui/main-menu; foundryvtt issues 12691 and 13318). */
class MainMenu extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "menu", tag: "dialog", window: { frame: false, positioned: false } };

  toggle(): Promise<unknown> {
    return this.rendered ? this.close() : this.render({ force: true });
  }

  override _renderHTML(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  override _replaceHTML(_result: unknown, content: HTMLElement): void {
    content.replaceChildren(button("Log out", () => location.assign("join")));
  }

  override _onFirstRender(): Promise<void> {
    if (this.element instanceof HTMLDialogElement) this.element.showModal();
    return Promise.resolve();
  }
}

export const menu = new MainMenu();

/** Escape leaves a tour, or else closes every window at once. If none did close, it goes to the menu (issues 10784 and 12127). */
export async function dismiss(): Promise<void> {
  if (nue.Tour.activeTour) {
    nue.Tour.activeTour.exit();
    return;
  }
  const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
  await Promise.all(windows.map((app) => app.close({ closeKey: true })));
  if (windows.every(({ id }) => instances.has(id))) await menu.toggle();
}
