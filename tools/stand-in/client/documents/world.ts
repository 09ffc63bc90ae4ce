import type { Data } from "../../common/data.ts";
import { EMBEDDED, WORLD_DOCUMENTS, type DocumentName } from "../../common/protocol.ts";
import { Collection } from "../collection.ts";
import { Actor } from "./actor.ts";
import { Card, Cards } from "./cards.ts";
import { ChatMessage } from "./chat-message.ts";
import { isValid } from "./database.ts";
import { Document } from "./document.ts";
import { Macro } from "./macro.ts";
import { Playlist, PlaylistSound } from "./playlist.ts";
import { classes, classOf, collectionOf, collections, worldCollection } from "./registry.ts";
import { RollTable, TableResult } from "./roll-table.ts";
import { clean, fieldNames } from "./schemas.ts";
import { User } from "./user.ts";

export class JournalEntryPage extends Document {
  static override documentName: DocumentName = "JournalEntryPage";
  declare readonly sort: number;
  declare readonly title: { show: boolean; level: number };
  declare readonly text: { content: string };
}

export class JournalEntry extends Document {
  static override documentName: DocumentName = "JournalEntry";
  declare readonly pages: Collection<JournalEntryPage>;
}

class Folder extends Document {
  static override documentName: DocumentName = "Folder";
}

class Setting extends Document {
  static override documentName: DocumentName = "Setting";
}

const PARENTS = [User, Setting, Folder, Actor, Cards, JournalEntry, RollTable, ChatMessage, Macro, Playlist];

/** Gives each class a getter for every field that it does not read in a way of its own. */
export function defineDocuments(): void {
  for (const Class of [...PARENTS, Card, JournalEntryPage, TableResult, PlaylistSound]) {
    const { documentName, prototype } = Class;
    classes.set(documentName, Class);
    const define = (key: string, read: (document: Document) => unknown): void => {
      if (key in prototype) return;
      Object.defineProperty(prototype, key, {
        get(this: Document) {
          return read(this);
        },
      });
    };
    for (const key of fieldNames(documentName)) define(key, (document) => Document.ownSource(document)[key]);
    const embedded = EMBEDDED[documentName];
    if (embedded) define(embedded.field, Document.childrenOf);
  }
  for (const name of WORLD_DOCUMENTS) if (!collections.has(name)) worldCollection(name);
}

/** Stored data that fails validation hides its document (foundryvtt issue 8486). */
export function loadDocuments(name: DocumentName, sources: Data[] = []): void {
  for (const source of sources) {
    const document = new (classOf(name))(source);
    if (isValid(name, clean(name, source))) collectionOf(name).set(document.id, document);
    else Collection.setAside(collectionOf(name), document.id, document);
  }
}
