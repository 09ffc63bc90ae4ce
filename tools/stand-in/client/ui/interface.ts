// The interface's scale, its font size and the camera dock (crlngn-ui; foundryvtt issue 10318).
import { asData, asText, type Data } from "../../common/data.ts";
import { DOCKS } from "../../common/host.ts";
import { ApplicationV2 } from "../applications/application.ts";
import { users } from "../documents/user.ts";
import { h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { getSetting, settings } from "../settings.ts";
import { boot } from "../state.ts";

/** The root element's font size for each `fontScale`, from 1 to 10. */
export const FONT_SIZES = [8, 10, 12, 14, 16, 18, 20, 24, 28, 32];

class CameraViews extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "camera-views", window: { frame: false, positioned: false } };

  override _renderHTML(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  override _replaceHTML(_result: unknown, content: HTMLElement): void {
    document.body.dataset.cameras = asText(getSetting("stand-in.cameras"));
    const views = users.filter(({ active }) => active).map(({ name }) => h("div", { class: "camera-view" }, name));
    content.replaceChildren(...views);
  }

  override _insertElement(element: HTMLElement): void {
    document.body.prepend(element);
  }
}

export const cameras = new CameraViews();

/** The scale is a transform of the interface around the windows. It changes no window. */
function applyScale(): void {
  const { uiScale, fontScale } = asData(getSetting("core.uiConfig"));
  document.body.style.setProperty("--ui-scale", String(uiScale));
  document.documentElement.style.fontSize = `${FONT_SIZES[Number(fontScale) - 1] ?? 16}px`;
}

export function registerInterfaceSettings(): void {
  const { uiScale, cameras: side } = boot.host;
  settings.register("core", "uiConfig", { default: { uiScale, fontScale: 5 }, onChange: applyScale });
  settings.register("stand-in", "cameras", {
    config: true,
    name: "Camera dock",
    type: String,
    choices: Object.fromEntries(DOCKS.map((dock) => [dock, dock])),
    default: side,
    onChange: () => cameras.render(),
  });
}

export async function showInterface(): Promise<void> {
  applyScale();
  if (boot.host.uiModule) document.head.append(h("link", { rel: "stylesheet", href: "stand-in/ui-module.css" }));
  await cameras.render({ force: true });
  Hooks.on("userConnected", () => void cameras.render());
}
