import { MOOT, MOOT_ON_TOUCH } from "../applications/page/overlays.ts";
import type { Check } from "./trial.ts";

function isInView(element: Element | null): boolean {
  const box = element?.getBoundingClientRect();
  return box !== undefined && box.width > 0 && box.right <= innerWidth && box.bottom <= innerHeight;
}

/** What the table expects to find around it. */
export const checkPage: Check = (trial) => {
  for (const name of ["open", "xCard"])
    trial.expect(`launcher.${name}`, isInView(document.querySelector(`.rnvp-launcher-${name}`)));
  trial.expect("mainMenu", ui.menu instanceof foundry.applications.api.ApplicationV2 && !ui.menu.hasFrame);
  for (const id of ["sidebar", "notifications", "chat-notifications", "chat-message"])
    trial.expect(`#${id}`, document.getElementById(id));
  for (const key of [...MOOT, ...MOOT_ON_TOUCH]) trial.expect(key, game.i18n.has(key));
  if (game.settings.get("core", "noCanvas")) trial.note("no canvas");
  if (!isSecureContext) trial.note("no wake lock without HTTPS");
};
