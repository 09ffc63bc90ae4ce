import { fittedPosition, neighbours, onPhone } from "./room.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the types can only be extended this way
  namespace Hooks {
    interface HookConfig {
      clientSettingChanged: (key: string) => void;
      renderChatInput: () => void;
    }
  }
}

type App = foundry.applications.api.ApplicationV2.Any;

/**
 * Fits a window again whenever the free space changes, unless the user has placed it and it is still all in view.
 * Returns a function that does so at once.
 */
export function keepFitted(app: App): () => void {
  const place = (): string => [app.position.left, app.position.top, app.position.width, app.position.height].join();
  // Not `rendered`, which is false during each redraw. A detached window is in a page of its own.
  const frame = (): HTMLElement | null => document.getElementById(app.id);
  let pressed: string | null = null;
  let chosen = "";

  function fit(): void {
    const element = frame();
    if (!element || app.minimized || pressed !== null) return;
    element.classList.toggle("rnvp-full", onPhone());
    const { right, bottom } = element.getBoundingClientRect();
    if (!onPhone() && place() === chosen && right <= innerWidth && bottom <= innerHeight) return;
    app.setPosition(fittedPosition());
    element.querySelector("input:focus, textarea:focus")?.scrollIntoView({ block: "nearest" });
  }

  const sizes = new ResizeObserver(fit);
  function fitSoon(): void {
    sizes.disconnect();
    for (const element of neighbours()) sizes.observe(element);
    requestAnimationFrame(fit);
  }

  const press = ({ target }: Event): void => {
    const onFrame = target instanceof Element && target.closest(".window-header, .window-resize-handle");
    pressed = onFrame && frame()?.contains(onFrame) ? place() : null;
  };
  const release = (): void => {
    if (pressed !== null && place() !== pressed) chosen = place();
    pressed = null;
  };
  addEventListener("pointerdown", press, { capture: true });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, { capture: true });
  addEventListener("resize", fit);
  for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, fit);
  // A change of scale or of side moves them without resizing them.
  for (const hook of ["collapseSidebar", "renderChatInput", "renderCameraViews", "clientSettingChanged"] as const)
    Hooks.on(hook, fitSoon);
  fitSoon();
  return fit;
}
