import { OWN_TABLES } from "../../views/common/own-words.ts";
import { SYSTEM_ID } from "../ids.ts";
import { provisionSoon } from "./provision.ts";

export function registerSettings(redraw: () => void): void {
  const labelled = (key: string): { name: string; hint: string } => ({
    name: `RNVP.Settings.${key}.Name`,
    hint: `RNVP.Settings.${key}.Hint`,
  });
  const toggle = { config: true, type: Boolean, default: true };
  game.settings.register(SYSTEM_ID, "playWithoutGM", {
    ...labelled("playWithoutGM"),
    ...toggle,
    scope: "world",
    onChange: provisionSoon,
  });
  for (const key of ["hints", "animate", "sounds"] as const) {
    game.settings.register(SYSTEM_ID, key, { ...labelled(key), ...toggle, scope: "client", onChange: redraw });
  }
  // Chosen in the table's Croupier panel, which lists the world's roll tables as they are at that moment.
  for (const table of OWN_TABLES) {
    game.settings.register(SYSTEM_ID, `${table}Table`, {
      scope: "world",
      config: false,
      type: String,
      default: "",
      onChange: redraw,
    });
  }
}
