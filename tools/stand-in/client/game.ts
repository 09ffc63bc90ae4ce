import { WORLD_DOCUMENTS, type Change, type PackListing, type Snapshot } from "../common/protocol.ts";
import { registerHelpers } from "./applications/templates.ts";
import { addPack } from "./compendium.ts";
import { applyChange } from "./documents/database.ts";
import { currentUser } from "./documents/user.ts";
import { defineDocuments, loadDocuments } from "./documents/world.ts";
import { installGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { loadLanguage } from "./i18n.ts";
import { listenToKeys } from "./keybindings.ts";
import { loadScripts } from "./packages.ts";
import { getSetting, settings, watchWorldSettings } from "./settings.ts";
import { connection } from "./socket.ts";
import { boot, reached, session, type Stage } from "./state.ts";
import { greet } from "./ui/arrival.ts";
import { registerInterfaceSettings, showInterface } from "./ui/interface.ts";
import { dismiss } from "./ui/main-menu.ts";
import { registerCoreSheets } from "./ui/sheets.ts";
import { Sidebar } from "./ui/sidebar.ts";
import { setActive, showStatus, togglePause } from "./ui/status.ts";

/** What arrives while the client loads waits until it is ready (release notes 12.318). */
const buffered: (() => unknown)[] = [];

function whenReady(task: () => unknown): void {
  if (reached("ready")) task();
  else buffered.push(task);
}

/** The world is fetched once: a reconnection replays nothing. */
function connect(): Promise<Snapshot> {
  connection.on("change", (change: Change) => whenReady(() => applyChange(change)));
  connection.on("pack", (listing: PackListing) => whenReady(() => addPack(listing)));
  connection.on("activity", (userId: string, active: boolean) => whenReady(() => setActive(userId, active)));
  connection.on("pause", (paused: boolean, userId: string) => whenReady(() => togglePause(paused, { userId })));
  connection.on("connect_error", () => {
    // socket.io stops trying only when the server has refused the user.
    if (!connection.active) location.assign("join");
  });
  return new Promise((resolve) => {
    const fetchWorld = (): void =>
      void connection.emit("world", (snapshot: Snapshot) => {
        connection.off("connect", fetchWorld);
        // The snapshot already holds whatever came before it.
        buffered.length = 0;
        resolve(snapshot);
      });
    connection.on("connect", fetchWorld).connect();
  });
}

function applyTheme(): void {
  for (const theme of ["light", "dark"]) {
    document.body.classList.toggle(`theme-${theme}`, getSetting("stand-in.theme") === theme);
  }
}

function registerCoreSettings(): void {
  const languages = (boot.manifest.languages ?? []).map(({ lang, name }) => [lang, name] as const);
  const common = { scope: "client", config: true, type: String };
  const choices = { en: "English", ...Object.fromEntries(languages) };
  settings.register("core", "language", { ...common, name: "Language", choices, default: "en", requiresReload: true });
  const noCanvas = { name: "Disable Game Canvas", type: Boolean, default: false, requiresReload: true };
  settings.register("core", "noCanvas", { ...common, ...noCanvas });
  const themes = { dark: "Dark", light: "Light" };
  settings.register("stand-in", "theme", {
    ...common,
    name: "Theme",
    choices: themes,
    default: "dark",
    onChange: applyTheme,
  });
}

function enter(stage: Stage): void {
  session.stage = stage;
  if (stage === "ready") for (const task of buffered.splice(0)) task();
  Hooks.callAll(stage);
}

/** Loads the system through its manifest, in Foundry's order (wiki, api/game). */
export async function runGame(userId: string): Promise<void> {
  session.userId = userId;
  defineDocuments();
  registerHelpers();
  registerCoreSheets();
  registerCoreSettings();
  registerInterfaceSettings();
  applyTheme();
  const snapshot = await connect();
  session.paused = snapshot.paused;
  session.active = new Set(snapshot.active);
  loadDocuments("Setting", snapshot.documents.Setting);
  watchWorldSettings();
  const sidebar = new Sidebar();
  installGlobals(sidebar);

  await loadScripts();
  enter("init");
  await loadLanguage(String(getSetting("core.language")));
  enter("i18nInit");
  for (const name of WORLD_DOCUMENTS) loadDocuments(name, snapshot.documents[name]);
  snapshot.packs.forEach(addPack);
  enter("setup");
  showStatus();
  await showInterface();
  await sidebar.render({ force: true });
  listenToKeys(currentUser().isGM, () => void dismiss());
  greet();
  enter("ready");
}
