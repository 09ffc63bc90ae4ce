import { asText, type Data } from "../../common/data.ts";
import type { DocumentName } from "../../common/protocol.ts";
import { type CompendiumCollection, packs } from "../compendium.ts";
import { Actor } from "../documents/actor.ts";
import { Cards } from "../documents/cards.ts";
import { watchers } from "../documents/database.ts";
import type { Document } from "../documents/document.ts";
import { collectionOf, me } from "../documents/registry.ts";
import { currentUser } from "../documents/user.ts";
import { button, h } from "../dom.ts";
import { importFromCompendium } from "../packs.ts";
import { boot } from "../state.ts";
import { openSheet } from "./sheets.ts";
import { SidebarTab } from "./tab.ts";

const LISTED_FIELDS = ["name", "ownership", "folder"];

function entry(document: Document): HTMLElement {
  const { id, name } = document;
  const remove = (): unknown => confirm(`Delete ${name}?`) && document.delete();
  return h(
    "li",
    { class: "directory-item", "data-entry-id": id },
    button(name, () => openSheet(document), { class: "entry-name" }),
    document instanceof Cards && h("span", { class: "hint" }, String(document.availableCards.length)),
    document.canUserModify(me(), "delete") && button("×", remove, { "aria-label": `Delete ${name}` }),
  );
}

abstract class DocumentDirectory extends SidebarTab {
  protected abstract readonly documentName: DocumentName;

  protected actions(): Node[] {
    return [];
  }

  /** `.header-actions` is where dnd5e and many modules add their buttons. */
  protected draw(): Node[] {
    const documents = collectionOf(this.documentName)
      .filter(({ visible }) => visible)
      .sort((a, b) => a.name.localeCompare(b.name));
    const folders = [...new Set(documents.map(({ folder }) => folder))].sort((a, b) => Number(!a) - Number(!b));
    const groups = folders.flatMap((folder) => {
      const entries = documents.filter((document) => document.folder === folder).map(entry);
      return folder ? h("li", { class: "folder" }, h("h3", {}, folder.name), h("ol", {}, ...entries)) : entries;
    });
    const actions = h("div", { class: "header-actions action-buttons flexrow" }, ...this.actions());
    return [
      h("header", { class: "directory-header" }, h("h2", {}, this.title), actions),
      h("ol", { class: "directory-list stand-in-list" }, ...groups),
    ];
  }

  override _onFirstRender(): Promise<void> {
    watchers.add(({ documentName, action, data }) => {
      const listed = action !== "update" || data.some((changes) => LISTED_FIELDS.some((key) => key in changes));
      const counted = documentName === "Card" && this.documentName === "Cards";
      if (counted || (listed && [this.documentName, "Folder"].includes(documentName))) this.invalidate();
    });
    return Promise.resolve();
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "actors", window: { title: "Actors" } };
  protected readonly documentName = "Actor";

  protected override actions(): Node[] {
    const [type] = Object.keys(boot.manifest.documentTypes?.Actor ?? {});
    const create = (): unknown => Actor.create({ name: "New Actor", type }, { renderSheet: true });
    return currentUser().can("ACTOR_CREATE") ? [button("Create Actor", create)] : [];
  }
}

export class CardsDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "cards", window: { title: "Card Stacks" } };
  protected readonly documentName = "Cards";
}

export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "journal", window: { title: "Journal" } };
  protected readonly documentName = "JournalEntry";
}

export class RollTableDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "tables", window: { title: "Rollable Tables" } };
  protected readonly documentName = "RollTable";
}

function packEntry(pack: CompendiumCollection, indexed: Data): HTMLElement {
  const [id, name] = [asText(indexed._id), asText(indexed.name)];
  return h(
    "li",
    { class: "directory-item", "data-entry-id": id },
    button(name, () => pack.getDocument(id).then(openSheet), { class: "entry-name" }),
    currentUser().isGM && button("Import", () => importFromCompendium(pack, id), { "aria-label": `Import ${name}` }),
  );
}

export class CompendiumDirectory extends SidebarTab {
  static override DEFAULT_OPTIONS: Data = { id: "compendium", window: { title: "Compendium Packs" } };

  protected draw(): Node[] {
    const list = packs
      .filter(({ visible }) => visible)
      .map((pack) => {
        const entries = h("ol", {}, ...pack.index.map((indexed) => packEntry(pack, indexed)));
        return h("details", { "data-pack": pack.collection }, h("summary", {}, pack.title), entries);
      });
    return [h("h2", {}, this.title), h("div", { class: "stand-in-list" }, ...list)];
  }
}
