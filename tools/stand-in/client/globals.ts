// The whole of Foundry's API as the stand-in offers it. Any other name throws.
import { escapeHTML, getProperty, randomID } from "../common/data.ts";
import { LEVELS, ROLES } from "../common/permissions.ts";
import type { DocumentName } from "../common/protocol.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { ActorSheetV2, DocumentSheetConfig, DocumentSheetV2 } from "./applications/document-sheet.ts";
import { FilePicker } from "./applications/file-picker.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./applications/templates.ts";
import { audio, AudioHelper, sounds } from "./audio.ts";
import { CompendiumCollection, packs } from "./compendium.ts";
import { CONFIG, TypeDataModel } from "./data-model.ts";
import { PLAYLIST_MODES } from "./documents/playlist.ts";
import { classes, collectionOf } from "./documents/registry.ts";
import { currentUser } from "./documents/user.ts";
import { h } from "./dom.ts";
import { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } from "./fields.ts";
import { forbidOldGlobals, release } from "./generations.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";
import { keybindings, PRECEDENCE } from "./keybindings.ts";
import { notifications } from "./notifications.ts";
import { modules, system } from "./packages.ts";
import { fromUuid, fromUuidSync, importFromCompendium } from "./packs.ts";
import { Die, Roll } from "./roll.ts";
import { settings } from "./settings.ts";
import { ask, socket } from "./socket.ts";
import { boot, notBefore, reached, session } from "./state.ts";
import { strict } from "./strict.ts";
import { nue, tours } from "./ui/arrival.ts";
import { menu } from "./ui/main-menu.ts";
import type { Sidebar } from "./ui/sidebar.ts";
import { togglePause } from "./ui/status.ts";

const COLLECTIONS: Record<string, DocumentName> = {
  users: "User",
  actors: "Actor",
  cards: "Cards",
  journal: "JournalEntry",
  tables: "RollTable",
  messages: "ChatMessage",
  folders: "Folder",
  macros: "Macro",
  playlists: "Playlist",
};

function createGame(): object {
  const { generation, build } = release();
  const game = {
    system,
    world: strict("game.world", { id: "stand-in", title: "Stand-in" }),
    version: `${generation}.${build}`,
    release: release(),
    userId: session.userId,
    modules,
    dice3d: undefined,
    clipboard: strict("game.clipboard", { copyPlainText: (text: string) => navigator.clipboard.writeText(text) }),
    // One request to the server and its reply, which the module User Latency times.
    time: strict("game.time", { sync: () => ask("echo") }),
    ...{ i18n, settings, keybindings, socket, audio, tours, togglePause },
  };
  const live = (name: string, get: () => unknown): void => void Object.defineProperty(game, name, { get });
  // Documents do not exist yet during init (wiki, api/game).
  const fromSetup = (name: string, get: () => unknown): void =>
    live(name, () => {
      notBefore("setup", `game.${name}`);
      return get();
    });
  live("ready", () => reached("ready"));
  live("paused", () => session.paused);
  fromSetup("user", currentUser);
  fromSetup("packs", () => packs);
  for (const [key, name] of Object.entries(COLLECTIONS)) fromSetup(key, () => collectionOf(name));
  for (const name of ["Cards", "JournalEntry", "RollTable", "Macro", "Playlist"] as const)
    Object.assign(collectionOf(name), { importFromCompendium });
  return strict("game", game);
}

function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

const readTextFromFile = (file: File): Promise<string> => file.text();

const getRoute = (path: string): string => `${boot.prefix}/${path.replace(/^\/+|\/+$/g, "")}`;

const CONST = strict("CONST", {
  DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
  USER_ROLES: ROLES,
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
  TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  PLAYLIST_MODES,
  KEYBINDING_PRECEDENCE: PRECEDENCE,
  SORT_INTEGER_DENSITY: 100_000,
});

function createFoundry(): object {
  const fields = { StringField, NumberField, BooleanField, SchemaField, ArrayField, ObjectField };
  const debouncedReload = (): void => void setTimeout(() => location.reload(), 250);
  const utils = {
    randomID,
    getRoute,
    saveDataToFile,
    readTextFromFile,
    fromUuid,
    fromUuidSync,
    escapeHTML,
    getProperty,
    debouncedReload,
  };
  return strict("foundry", {
    CONST,
    nue,
    abstract: strict("foundry.abstract", { TypeDataModel }),
    audio: strict("foundry.audio", { AudioHelper }),
    data: strict("foundry.data", { fields: strict("foundry.data.fields", fields) }),
    dice: strict("foundry.dice", { Roll, terms: strict("foundry.dice.terms", { Die }) }),
    documents: strict("foundry.documents", {
      ...Object.fromEntries(classes),
      collections: strict("foundry.documents.collections", { CompendiumCollection }),
    }),
    utils: strict("foundry.utils", utils),
    applications: strict("foundry.applications", {
      instances,
      api: strict("foundry.applications.api", { ApplicationV2, DocumentSheetV2, HandlebarsApplicationMixin }),
      apps: strict("foundry.applications.apps", { DocumentSheetConfig, FilePicker }),
      sheets: strict("foundry.applications.sheets", { ActorSheetV2 }),
      handlebars: strict("foundry.applications.handlebars", { getTemplate, loadTemplates, renderTemplate }),
    }),
  });
}

export function installGlobals(sidebar: Sidebar): void {
  forbidOldGlobals();
  Object.assign(globalThis, Object.fromEntries(classes), {
    ...{ Hooks, CONFIG, CONST, Roll, fromUuid },
    game: createGame(),
    foundry: createFoundry(),
    ui: strict("ui", { notifications, sidebar, menu }),
    /** For tests alone. */
    standIn: { sounds, caughtUp: () => ask("echo") },
  });
}
