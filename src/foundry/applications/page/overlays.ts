// What Foundry lays over the page by itself, and which would hide the table or its X-card.
import { start } from "../../../window/base/tasks.ts";
import { overlap } from "./room.ts";

/** Foundry starts its welcome tour once it has made a first scene, which can take a while after `ready`. */
const WELCOME_WITHIN_MS = 30_000;
/** Lasting banners that do not concern this game, which fits any screen and uses no scene. */
export const MOOT = [
  ...["Screen", "Scale", "Window"].map((cause) => `ERROR.RESOLUTION.${cause}`),
  "INFO.SceneViewCanvasDisabled",
];
/** Foundry takes a phone's browser for an old one. On a computer, this banner is believed. */
export const MOOT_ON_TOUCH = ["ERROR.BrowserVersion"];

const leaveTour = (): void => foundry.nue.Tour.activeTour?.exit();

/** A tour and the main menu each cover every window. */
export function uncover(): void {
  leaveTour();
  if (ui.menu.rendered) start(ui.menu.close());
}

/** What Escape does in Foundry, less its last resort, which is to open the main menu. */
export function dismiss(event: KeyboardEvent): void {
  if (event.key !== "Escape" || ui.menu.rendered) return;
  event.stopPropagation();
  // Every target of a key is an element.
  if ((event.target as Element).matches("input, select, textarea")) return;
  if (foundry.nue.Tour.activeTour) return leaveTour();
  for (const app of foundry.applications.instances.values()) if (app.hasFrame) start(app.close({ closeKey: true }));
}

/** The tour stays in Tour Management for whoever wants it. */
function skipWelcomeTour(): void {
  const leave = (): void => {
    if (foundry.nue.Tour.activeTour !== game.tours.get("core.welcome")) return;
    leaveTour();
    watcher.disconnect();
  };
  const watcher = new MutationObserver(() => void setTimeout(leave));
  watcher.observe(document.body, { childList: true });
  setTimeout(() => watcher.disconnect(), WELCOME_WITHIN_MS);
  leave();
}

/** Foundry asks a player with no character to choose one. Here they make it at the table. */
function skipUserConfiguration(): void {
  const { sheet } = game.user;
  if (sheet instanceof foundry.applications.api.ApplicationV2 && sheet.rendered) return start(sheet.close());
  const hook = Hooks.once("renderUserConfig", (app) => start(app.close()));
  // Once the user has turned to Foundry's own interface, it is they who open it.
  const giveWay = ({ target }: Event): void => {
    if (!(target instanceof Element && target.closest("#rnvp-table"))) Hooks.off("renderUserConfig", hook);
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, giveWay, { capture: true });
}

function isMoot({ textContent }: Element): boolean {
  const keys = matchMedia("(pointer: coarse)").matches ? [...MOOT, ...MOOT_ON_TOUCH] : MOOT;
  const wordings = keys.filter((key) => game.i18n.has(key)).map((key) => game.i18n.localize(key));
  return wordings.some((wording) => wording.split(/{\w+}/).every((part) => textContent.includes(part.trim())));
}

/** While the table is open, those banners are hidden, and any other notification keeps off the X-card. */
export function clearNotifications(): void {
  const list = document.getElementById("notifications");
  if (!list) return;
  const open = document.getElementById("rnvp-table") !== null;
  for (const item of list.children) item.classList.toggle("rnvp-moot", open && isMoot(item));
  list.style.translate = "";
  if (list.childElementCount === 0) return;
  const card = document.getElementById("rnvp-x-card")?.getBoundingClientRect();
  const box = list.getBoundingClientRect();
  if (card && overlap(box, card)) list.style.translate = `0 ${card.bottom - box.top}px`;
}

/** Once, as the table first opens. */
export function keepOverlaysOff(): void {
  skipWelcomeTour();
  if (!game.user.isGM && !game.user.character) skipUserConfiguration();
  const list = document.getElementById("notifications");
  if (list) new MutationObserver(clearNotifications).observe(list, { childList: true });
  addEventListener("resize", () => void requestAnimationFrame(clearNotifications));
}
