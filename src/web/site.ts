// The one place where the web edition's parts are made, and handed to each other.
import { delay } from "es-toolkit";
import { Memory } from "../window/base/memory.ts";
import { oneAtATime, start } from "../window/base/tasks.ts";
import { TableWindow } from "../window/table-window.ts";
import { webHost } from "./host.ts";
import { loadLanguage } from "./page/language.ts";
import { Page } from "./page/page.ts";
import { drawingIn } from "./page/templates.ts";
import { Database } from "./storage/database.ts";
import { SaveStore } from "./storage/save-store.ts";
import { StoredTable } from "./storage/stored-table.ts";
import { StoredTexts } from "./storage/texts.ts";

const NAME = "rien-ne-va-plus";

export async function openSite(): Promise<void> {
  const memory = { tab: new Memory("sessionStorage", NAME), browser: new Memory("localStorage", NAME) };
  /** Another tab may be heard from before there is a window to tell. */
  let window: TableWindow | undefined = undefined;
  const database = new Database();
  const store = new SaveStore(database);
  /** The sender of a move goes on to put away its drafts and panels. Drawing waits for that, so a move is drawn once. */
  let settled = Promise.resolve();
  const table = new StoredTable(store, () => {
    settled = delay(0);
    window?.changed();
  });
  const playsets = new StoredTexts(database, "playsets", () => window?.redraw());
  const [language] = await Promise.all([
    loadLanguage(memory.browser),
    table.open(),
    // The table says so if storage is refused.
    playsets.load().catch(() => undefined),
  ]);
  const draw = drawingIn(language.t);
  const drawPage = oneAtATime(() => Promise.resolve().then(() => page.draw()));
  const redraw = (): void => start(settled.then(drawPage));
  const host = webHost({ table, store, playsets, memory, language, draw, redraw });
  window = new TableWindow(host);
  const page = new Page(window, host, table, draw);
  window.changed();
}
