// What Foundry puts in front of someone who has just joined.
import { asText, type Data } from "../../common/data.ts";
import { DocumentSheetV2 } from "../applications/document-sheet.ts";
import { sheets } from "../documents/registry.ts";
import { currentUser } from "../documents/user.ts";
import { button, h } from "../dom.ts";
import { clientKey } from "../identity.ts";
import { notifications } from "../notifications.ts";
import { getSetting } from "../settings.ts";
import { session } from "../state.ts";
import { strict } from "../strict.ts";

/** Its overlay takes every click until the tour is left (types, client/nue/tour). */
class Tour {
  static activeTour: Tour | null = null;
  #elements: HTMLElement[] = [];

  static get tourInProgress(): boolean {
    return Tour.activeTour !== null;
  }

  start(): Promise<void> {
    Tour.activeTour?.exit();
    Tour.activeTour = this;
    const leave = button("Leave the tour", () => this.exit());
    const step = h("aside", { class: "tour tour-center-step" }, h("p", {}, "Welcome to your new world."), leave);
    this.#elements = [h("div", { class: "tour-overlay" }), step];
    document.body.append(...this.#elements);
    return Promise.resolve();
  }

  exit(): void {
    for (const element of this.#elements) element.remove();
    Tour.activeTour = null;
  }
}

const welcome = new Tour();
export const tours = new Map([["core.welcome", welcome]]);
export const nue = strict("foundry.nue", { Tour });

/** Once for each Gamemaster's browser, and some time after `ready`. */
function startWelcomeTour(): void {
  const key = clientKey(session.userId, "core.tourProgress");
  if (localStorage.getItem(key)) return;
  localStorage.setItem(key, "started");
  setTimeout(() => void welcome.start(), 100);
}

class UserConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["user-config"], position: { width: 480, height: 420 } };

  override get isVisible(): boolean {
    return true;
  }

  override get title(): string {
    return `User Configuration: ${this.document.name}`;
  }

  override _renderHTML(): Promise<string> {
    return Promise.resolve(`Player character: ${asText(this.document._source.character) || "none"}`);
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(h("p", {}, asText(result)));
  }
}
sheets.set("User", UserConfig);

let banner: Element | null = null;

/** A permanent error, checked again at each resize (reported by the modules that adapt Foundry to phones). */
function checkScreen(): void {
  banner?.remove();
  if (innerWidth >= 1024 && innerHeight >= 768) return;
  const format = { width: String(innerWidth), height: String(innerHeight) };
  notifications.error("ERROR.RESOLUTION.Window", { format, permanent: true, console: false });
  banner = document.querySelector("#notifications > :last-child");
}

/** Both last. A phone's browser can be taken for an old one (reported by awesome-vtt-mobile). */
function warnOfDevice(): void {
  const lasting = { permanent: true, console: false };
  if (navigator.maxTouchPoints > 0)
    notifications.error("ERROR.BrowserVersion", { ...lasting, format: { browser: "Safari", version: "12.0" } });
  if (getSetting("core.noCanvas"))
    notifications.info("INFO.SceneViewCanvasDisabled", { ...lasting, format: { name: "Welcome" } });
}

export function greet(): void {
  const user = currentUser();
  warnOfDevice();
  checkScreen();
  addEventListener("resize", checkScreen);
  if (user.isGM) startWelcomeTour();
  // At every load (foundryvtt issue 13051). No source says whether before a system's windows or after, so it is after.
  else if (!user._source.character) setTimeout(() => void user.sheet?.render({ force: true }), 100);
}
