// What Foundry lays over the page by itself, and which would hide the table or its X-card.
import { start } from "../../../window/base/tasks.ts";

/** Foundry starts its welcome tour once it has made a first scene, which can take a while after `ready`. */
const WELCOME_WITHIN_MS = 30_000;
const SMALL_SCREEN = ["Screen", "Scale", "Window"].map((cause) => `ERROR.RESOLUTION.${cause}`);

export const leaveTour = (): void => foundry.nue.Tour.activeTour?.exit();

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

function saysScreenIsSmall({ textContent }: Element): boolean {
  const wordings = SMALL_SCREEN.filter((key) => game.i18n.has(key)).map((key) => game.i18n.localize(key));
  return wordings.some((wording) => wording.split(/{\w+}/).every((part) => textContent.includes(part.trim())));
}

/** While the table is open, the small-screen banner is hidden, and any other notification keeps off the X-card. */
export function clearNotifications(): void {
  const list = document.getElementById("notifications");
  if (!list) return;
  const open = document.getElementById("rnvp-table") !== null;
  for (const item of list.children) item.classList.toggle("rnvp-moot", open && saysScreenIsSmall(item));
  list.style.translate = "";
  if (list.childElementCount === 0) return;
  const card = document.getElementById("rnvp-x-card")?.getBoundingClientRect();
  const { left, right, top, bottom } = list.getBoundingClientRect();
  if (card && left < card.right && right > card.left && top < card.bottom && bottom > card.top)
    list.style.translate = `0 ${card.bottom - top}px`;
}

/** Once, as the table first opens. */
export function keepOverlaysOff(): void {
  skipWelcomeTour();
  if (!game.user.isGM && !game.user.character) skipUserConfiguration();
  const list = document.getElementById("notifications");
  if (list) new MutationObserver(clearNotifications).observe(list, { childList: true });
}
