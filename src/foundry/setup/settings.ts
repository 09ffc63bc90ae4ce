import { start } from "../../window/base/tasks.ts";
import { doWithoutCanvas } from "../applications/page/canvas.ts";
import { SYSTEM_ID } from "../ids.ts";
import { languages } from "../language.ts";
import { registerOwnTables } from "../playsets/own-tables.ts";

export function registerSettings(redraw: () => void, reconsider: () => void): void {
  const labelled = (key: string): { name: string; hint: string } => ({
    name: `RNVP.Settings.${key}.Name`,
    hint: `RNVP.Settings.${key}.Hint`,
  });
  const toggle = { config: true, type: Boolean, default: true };
  game.settings.register(SYSTEM_ID, "playWithoutGM", {
    ...labelled("playWithoutGM"),
    ...toggle,
    scope: "world",
    onChange: reconsider,
  });
  game.settings.register(SYSTEM_ID, "storedLanguage", {
    ...labelled("storedLanguage"),
    scope: "world",
    config: true,
    type: String,
    choices: {
      "": "RNVP.Settings.storedLanguage.Host",
      ...Object.fromEntries(languages().map(({ lang, name = lang }) => [lang, name])),
    },
    default: "",
    onChange: reconsider,
  });
  // What the system remembers of its own doings in this world.
  const hidden = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM_ID, "hostLanguage", { ...hidden, type: String, default: "", onChange: reconsider });
  game.settings.register(SYSTEM_ID, "deletedMessages", { ...hidden, type: String, default: "" });
  game.settings.register(SYSTEM_ID, "music", { ...hidden, type: String, default: "" });
  game.settings.register(SYSTEM_ID, "sheetsMade", { ...hidden, type: Number, default: 0 });
  game.settings.register(SYSTEM_ID, "filed", { ...hidden, type: Boolean, default: false });
  game.settings.register(SYSTEM_ID, "compendiaCopied", { ...hidden, type: Boolean, default: false });
  game.settings.register(SYSTEM_ID, "told", { ...hidden, scope: "client", type: String, default: "" });
  game.settings.register(SYSTEM_ID, "turnedCanvasOff", { ...hidden, scope: "client", type: Boolean, default: false });
  game.settings.register(SYSTEM_ID, "noCanvas", {
    ...labelled("noCanvas"),
    ...toggle,
    scope: "client",
    default: false,
    requiresReload: true,
    onChange: (wanted) => start(doWithoutCanvas(wanted)),
  });
  for (const key of ["hints", "animate", "sounds"] as const) {
    game.settings.register(SYSTEM_ID, key, { ...labelled(key), ...toggle, scope: "client", onChange: redraw });
  }
  registerOwnTables();
}
