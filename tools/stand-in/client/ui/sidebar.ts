import type { Data } from "../../common/data.ts";
import { ApplicationV2 } from "../applications/application.ts";
import { button, h, parseHTML } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { currentUser } from "../documents/user.ts";
import { boot } from "../state.ts";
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

/** Core's other tabs, which only take up room here. With them a GM has twelve, or thirteen in v14. */
const otherTabs = (): string[] => [
  ...["Combat Encounters", "Items", "Macros", "Playlists"],
  ...(currentUser().isGM ? ["Scenes"] : []),
  ...(boot.generation >= 14 ? ["Placeables"] : []),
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

  readonly #content = h("div", { id: "sidebar-content" });
  #active = "chat";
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
    this.#placeChat();
    Hooks.callAll("collapseSidebar", this, !expanded);
  }

  changeTab(id: string): void {
    this.#activate(id);
    this.expand();
    this.#placeChat();
  }

  /** Chat floats beside the sidebar unless its tab is open or the page is narrow (types, ChatLog#_toggleNotifications). */
  #placeChat(): void {
    const floating = !(this.expanded && this.#active === "chat") && innerWidth >= 1024;
    for (const { tab } of this.#tabs) if (tab instanceof ChatLog) tab.float(floating);
  }

  #activate(id: string): void {
    this.#active = id;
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
    const others = otherTabs().map((name) => control(`${name} (not modelled)`, "M7 8h2", () => undefined));
    const buttons = this.#tabs.map(({ opener }) => opener).toSpliced(-2, 0, ...others);
    const items = [...buttons, toggle].map((one) => h("li", {}, one));
    const strip = h("nav", { id: "sidebar-tabs", class: "tabs faded-ui" }, h("menu", { class: "flexcol" }, ...items));
    content.replaceChildren(strip, this.#content);
  }

  override _insertElement(element: HTMLElement): void {
    const right = h("section", { id: "ui-right" }, h("div", { id: "ui-right-column-1" }), element);
    document.querySelector("#interface")?.append(right);
  }

  override async _onFirstRender(): Promise<void> {
    for (const { tab } of this.#tabs) await tab.render({ force: true });
    // It starts collapsed (release notes 13.341).
    this.#activate("chat");
    this.#placeChat();
    addEventListener("resize", () => this.#placeChat());
  }
}
