// Plain sheets for the core documents, enough to read and try them.
import { asText, type Data } from "../../common/data.ts";
import { DocumentSheetV2 } from "../applications/document-sheet.ts";
import { Cards } from "../documents/cards.ts";
import type { Document } from "../documents/document.ts";
import { me, sheets } from "../documents/registry.ts";
import { RollTable, type TableResult } from "../documents/roll-table.ts";
import { JournalEntry, JournalEntryPage } from "../documents/world.ts";
import { button, h, onChange } from "../dom.ts";
import { enrich } from "../enrich.ts";
import { notifications } from "../notifications.ts";
import { fromUuid } from "../packs.ts";

class CoreSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "div",
    window: { resizable: true },
    position: { width: 640, height: 600 },
  };

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    const top = content.firstElementChild?.scrollTop;
    if (result instanceof Element) content.replaceChildren(result);
    content.firstElementChild?.scrollTo({ top });
  }

  /** These sheets disable their own fields, since a reader still needs their buttons. */
  override async _onRender(): Promise<void> {}
}

class JournalEntrySheet extends CoreSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    position: { width: 900, height: 700 },
  };
  #pageId = "";

  override async _renderHTML(_context: Data, options: Data): Promise<HTMLElement> {
    this.#pageId = asText(options.pageId) || this.#pageId;
    const pages = (this.document instanceof JournalEntry ? this.document.pages.contents : [])
      .filter((page) => page.testUserPermission(me(), "OBSERVER"))
      .sort((a, b) => a.sort - b.sort);
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const links = pages.map(({ id, name }) =>
      button(name, () => this.render({ pageId: id }), { "aria-current": String(id === shown?.id) }),
    );
    const article = h(
      "article",
      { class: "journal-entry-page text", "data-page-id": shown?.id, tabindex: "0" },
      shown?.title.show && h("header", { class: "journal-page-header" }, h("h1", {}, shown.name)),
      h("section", { class: "journal-page-content" }, await enrich(shown?.text.content ?? "")),
    );
    return h(
      "div",
      { class: "stand-in-journal" },
      h("nav", { class: "stand-in-list", "aria-label": "Pages" }, ...links),
      article,
    );
  }
}

class CardsSheet extends CoreSheet {
  override _renderHTML(): Promise<HTMLElement> {
    const stack = this.document instanceof Cards ? this.document : undefined;
    const rows = (stack?.cards.contents ?? []).map((card) =>
      h(
        "tr",
        {},
        h("td", {}, card.img !== "" && h("img", { src: card.img, alt: "", height: "48", loading: "lazy" })),
        h("td", {}, card.name),
        h("td", {}, card.isHome && card.drawn ? "Drawn" : ""),
      ),
    );
    const count = h("p", {}, `${stack?.availableCards.length ?? 0} available of ${rows.length}`);
    return Promise.resolve(h("div", { class: "stand-in-scroll" }, count, h("table", {}, h("tbody", {}, ...rows))));
  }
}

class RollTableSheet extends CoreSheet {
  override async _renderHTML(): Promise<HTMLElement> {
    const table = this.document;
    if (!(table instanceof RollTable)) return h("div");
    const rows = await Promise.all(
      table.results.contents.sort((a, b) => a.range[0] - b.range[0]).map((one) => this.#row(one)),
    );
    return h(
      "div",
      { class: "stand-in-scroll" },
      h("div", {}, await enrich(table.description)),
      button(`Draw a result (${table.formula})`, () => table.draw()),
      h("table", {}, h("tbody", {}, ...rows)),
    );
  }

  async #row(result: TableResult): Promise<HTMLElement> {
    const range = [...new Set(result.range)].join("–");
    const field = (key: "name" | "description"): HTMLElement =>
      onChange(
        h("input", { type: "text", name: key, value: result[key], "aria-label": `${range}: ${key}` }),
        ({ value }) => result.update({ [key]: value }, { render: false }),
      );
    const cells = this.isEditable
      ? [field("name"), field("description")]
      : [result.name, await enrich(result.description)];
    return h("tr", { "data-result-id": result.id }, h("th", {}, range), ...cells.map((cell) => h("td", {}, cell)));
  }
}

export async function openSheet(document: Document | null): Promise<void> {
  const page = document instanceof JournalEntryPage ? document : undefined;
  const sheet = (page?.parent ?? document)?.sheet;
  if (sheet) await sheet.render({ force: true, pageId: page?.id });
  else notifications.error("That document does not exist, or has no sheet.");
}

export function registerCoreSheets(): void {
  sheets.set("JournalEntry", JournalEntrySheet).set("Cards", CardsSheet).set("RollTable", RollTableSheet);
  const follow = (event: Event): void => {
    const link = event.target instanceof Element ? event.target.closest("a[data-link][data-uuid]") : null;
    if (link) void fromUuid(link.getAttribute("data-uuid") ?? "").then(openSheet);
  };
  document.body.addEventListener("click", follow);
  document.body.addEventListener("keydown", (event) => {
    if (event.key === "Enter") follow(event);
  });
}
