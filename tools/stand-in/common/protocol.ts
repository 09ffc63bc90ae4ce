import type { Data } from "./data.ts";
import type { Host } from "./host.ts";

export type Generation = 13 | 14;

export const WORLD_DOCUMENTS = [
  "User",
  "Setting",
  "Folder",
  "Actor",
  "Cards",
  "JournalEntry",
  "RollTable",
  "ChatMessage",
  "Macro",
  "Playlist",
] as const;
export type WorldDocumentName = (typeof WORLD_DOCUMENTS)[number];
export type DocumentName = WorldDocumentName | "Card" | "JournalEntryPage" | "TableResult" | "PlaylistSound";

/** Each parent has one embedded collection that the stand-in models. */
export const EMBEDDED: Partial<Record<DocumentName, { name: DocumentName; field: string }>> = {
  Cards: { name: "Card", field: "cards" },
  JournalEntry: { name: "JournalEntryPage", field: "pages" },
  RollTable: { name: "TableResult", field: "results" },
  Playlist: { name: "PlaylistSound", field: "sounds" },
};

export type Action = "create" | "update" | "delete";

export interface Request {
  documentName: DocumentName;
  action: Action;
  parent?: { documentName: DocumentName; id: string };
  /** The id of the compendium that holds the document, or its parent. */
  pack?: string;
  /** Whole sources to create, differences to apply, or bare `{_id}` to delete. */
  data: Data[];
  options: Data;
}

export interface Change extends Request {
  userId: string;
}

export type Reply = { change: Change } | { error: string };

export interface PackManifest {
  name: string;
  label: string;
  type: DocumentName;
  path?: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

export type PackageType = "system" | "module";

export interface PackMetadata extends PackManifest {
  id: string;
  packageName: string;
  packageType: PackageType | "world";
}

/** What a page is told of a compendium when it connects: no document, only the index. */
export interface PackListing {
  metadata: PackMetadata;
  index: Data[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  socket?: boolean;
  library?: boolean;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Record<string, Data>;
  packs?: PackManifest[];
}

/** What the page knows before it connects. */
export interface Boot {
  manifest: Manifest;
  /** The active modules. */
  modules: Manifest[];
  host: Host;
  generation: Generation;
  prefix: string;
}

export interface Snapshot {
  documents: Record<string, Data[]>;
  packs: PackListing[];
  active: string[];
  paused: boolean;
}
