// The page's answer to each of the window's ports.
import * as v from "valibot";
import { Games } from "../table/keeping/games.ts";
import { DraftBox } from "../window/base/memory.ts";
import { start } from "../window/base/tasks.ts";
import type { Host, Language } from "../window/host.ts";
import { noticesIn } from "./page/notices.ts";
import { part } from "./page/parts.ts";
import type { Draw } from "./page/templates.ts";
import { storedPlaysets } from "./storage/playsets.ts";
import type { SaveStore } from "./storage/save-store.ts";
import { SCREEN, type StoredTable } from "./storage/stored-table.ts";
import type { StoredTexts } from "./storage/texts.ts";

interface Parts {
  table: StoredTable;
  store: SaveStore;
  playsets: StoredTexts;
  memory: Host["memory"];
  language: Language;
  draw: Draw;
  redraw: () => void;
}

function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only once the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

const assets: Host["assets"] = {
  address: (path) => path,
  // A browser plays nothing before the first gesture.
  play: (path) => void new Audio(path).play().catch(() => undefined),
};

export function webHost({ table, store, playsets, memory, language, draw, redraw }: Parts): Host {
  const notices = noticesIn(part("notices"));
  return {
    table,
    people: { me: SCREEN.id, all: () => [SCREEN] },
    language,
    notices,
    preferences: {
      get: (name) => memory.browser.recall(name, v.boolean()) ?? true,
      set(name, on) {
        memory.browser.remember(name, on);
        redraw();
        return Promise.resolve();
      },
    },
    memory,
    drafts: new DraftBox(memory.tab, "drafts"),
    assets,
    templates: { draw },
    frame: { redraw, reload: () => location.reload(), download },
    games: new Games(table),
    playsets: storedPlaysets(playsets, language.t, notices, redraw),
    rescue: {
      download: () =>
        start(
          store.raw().then((all) => download("rien-ne-va-plus-save.json", "application/json", JSON.stringify(all))),
        ),
      startAfresh: () => start(table.startAfresh()),
    },
  };
}
