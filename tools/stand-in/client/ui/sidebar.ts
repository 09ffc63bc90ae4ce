import type { Data } from "../../common/data.ts";
import { ApplicationV2 } from "../applications/application.ts";
import { button, h, parseHTML } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { ChatLog } from "./chat.ts";
import {
  ActorDirectory,
  CardsDirectory,
  CompendiumDirectory,
  JournalDirectory,
  RollTableDirectory,
} from "./directories.ts";
import { Settings } from "./settings-tab.ts";

const TABS = [
  { Tab: ChatLog, name: "Chat Messages", path: "M2 3h12v8H7l-3 3v-3H2z" },
  { Tab: ActorDirectory, name: "Actors", path: "M8 2a3 3 0 1 0 .01 0M2 14a6 5 0 0 1 12 0z" },
  { Tab: CardsDirectory, name: "Card Stacks", path: "M6 2h8v10H6zM6 4H2v10h8v-2" },
  { Tab: JournalDirectory, name: "Journal", path: "M8 4 2 2v10l6 2 6-2V2zv10" },
  { Tab: RollTableDirectory, name: "Rollable Tables", path: "M2 3h12v10H2zM2 8h12M6 3v10" },
  { Tab: CompendiumDirectory, name: "Compendium Packs", path: "M2 2h3v12H2zM5 4h3v10H5zM9 4l3-1 2 10-3 1z" },
  { Tab: Settings, name: "Game Settings", path: "M2 4h12M2 8h12M2 12h12M5 2v4M11 6v4M7 10v4" },
];

function control(name: string, path: string, onClick: () => void): HTMLElement {
  const element = button("", onClick, { class: "ui-control plain icon", "aria-label": name, title: name });
  element.append(
    parseHTML(`<svg class="stand-in-icon" viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`),
  );
  return element;
}

/** The strip is `#sidebar-tabs > menu > li > button`, with the collapse button last, as public modules expect. */
export class Sidebar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "sidebar", tag: "aside", window: { frame: false, positioned: false } };

  readonly #content = h("div", { id: "sidebar-content", class: "expanded" });
  readonly #tabs = TABS.map(({ Tab, name, path }) => {
    const tab = new Tab();
    const opener = control(name, path, () => this.changeTab(tab.id));
    opener.dataset.tab = tab.id;
    return { tab, opener };
  });

  get expanded(): boolean {
    return this.#content.classList.contains("expanded");
  }

  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }

  toggleExpanded(expanded = !this.expanded): void {
    if (expanded === this.expanded) return;
    this.#content.classList.toggle("expanded", expanded);
    Hooks.callAll("collapseSidebar", this, !expanded);
  }

  changeTab(id: string): void {
    this.expand();
    for (const { tab, opener } of this.#tabs) {
      opener.setAttribute("aria-pressed", String(tab.id === id));
      tab.element?.classList.toggle("active", tab.id === id);
      tab.refresh();
    }
  }

  override _renderHTML(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  override _replaceHTML(_result: unknown, content: HTMLElement): void {
    const toggle = control("Collapse or expand", "m6 3 5 5-5 5", () => this.toggleExpanded());
    const items = [...this.#tabs.map(({ opener }) => opener), toggle].map((one) => h("li", {}, one));
    const strip = h("nav", { id: "sidebar-tabs", class: "tabs faded-ui" }, h("menu", { class: "flexcol" }, ...items));
    content.replaceChildren(strip, this.#content);
  }

  override _insertElement(element: HTMLElement): void {
    document.querySelector("#interface")?.append(element);
  }

  override async _onFirstRender(): Promise<void> {
    for (const { tab } of this.#tabs) await tab.render({ force: true });
    this.changeTab("chat");
  }
}
