const MARGIN = 8;
/** The sidebar, open, with its tabs. */
const SIDEBAR = 352;
const LARGEST = { width: 1560, height: 1020 };
/** Narrower than this, the window covers the sidebar rather than shrink further. */
const NARROWEST = 720;
/** Lower than this, the window takes the page's whole height. */
const LOW = 740;

/** As large as the page allows beside the sidebar. */
export function fittedPosition(): { left: number; top: number; width: number; height: number } {
  const beside = innerWidth - SIDEBAR - 2 * MARGIN;
  const width = beside < NARROWEST ? innerWidth - 2 * MARGIN : Math.min(beside, LARGEST.width);
  const height = innerHeight < LOW ? innerHeight : Math.min(innerHeight - 2 * MARGIN, LARGEST.height);
  return { width, height, left: MARGIN + Math.max(0, (beside - width) / 2), top: (innerHeight - height) / 2 };
}

/** Fits a window again when the page is resized or zoomed, unless the user has placed it and it is still all in view. */
export function keepFitted(app: foundry.applications.api.ApplicationV2.Any): void {
  const place = (): string => [app.position.left, app.position.top, app.position.width, app.position.height].join();
  let pressed = "";
  let chosen = "";
  addEventListener("pointerdown", () => (pressed = place()), { capture: true });
  addEventListener(
    "pointerup",
    () => {
      if (place() !== pressed) chosen = place();
    },
    { capture: true },
  );
  addEventListener("resize", () => {
    // A detached window is in a page of its own.
    if (!app.rendered || app.minimized || app.element.ownerDocument !== document) return;
    const { right, bottom } = app.element.getBoundingClientRect();
    if (place() !== chosen || right > innerWidth || bottom > innerHeight) app.setPosition(fittedPosition());
  });
}
