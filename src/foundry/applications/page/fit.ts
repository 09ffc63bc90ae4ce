declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the types can only be extended this way
  namespace Hooks {
    interface HookConfig {
      clientSettingChanged: (key: string) => void;
    }
  }
}

type App = foundry.applications.api.ApplicationV2.Any;

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const MARGIN = 8;
/** With less room than this, the window covers the sidebar, then the cameras, rather than shrink further. */
const LEAST = { width: 640, height: 420 };
/** A page that is narrower or lower than this is a phone's. */
const PHONE = { width: 720, height: 500 };
/** Lower than this, the window takes all the height that there is. */
const LOW = 740;

const neighbours = (): Element[] => ["#camera-views", "#sidebar"].flatMap((id) => document.querySelector(id) ?? []);

const onPhone = (): boolean => innerWidth < PHONE.width || innerHeight < PHONE.height;

/** What a phone's keyboard leaves of the page. Someone who has zoomed in wants to see only a part of it. */
function visiblePage(): Box {
  const view = visualViewport;
  if (!view || view.scale > 1.01) return { left: 0, top: 0, width: innerWidth, height: innerHeight };
  return { left: view.offsetLeft, top: view.offsetTop, width: view.width, height: view.height };
}

/** The largest part of `room` that lies to one side of `taken`. */
function beside(room: Box, taken: DOMRect): Box {
  if (taken.width === 0 || taken.height === 0) return room;
  const [right, bottom] = [room.left + room.width, room.top + room.height];
  const [left, top] = [Math.max(room.left, taken.right), Math.max(room.top, taken.bottom)];
  const sides = [
    { ...room, width: Math.min(right, taken.left) - room.left },
    { ...room, height: Math.min(bottom, taken.top) - room.top },
    { ...room, left, width: right - left },
    { ...room, top, height: bottom - top },
  ];
  const best = sides.reduce((a, b) => (b.width * b.height > a.width * a.height ? b : a));
  return best.width < LEAST.width || best.height < LEAST.height ? room : best;
}

/** As large as the page allows beside the cameras and the sidebar, wherever they are and whatever their scale. */
export function fittedPosition(): Box {
  if (onPhone()) return visiblePage();
  const room = neighbours().reduce((free, element) => beside(free, element.getBoundingClientRect()), visiblePage());
  const gap = room.height < LOW ? 0 : MARGIN;
  return {
    left: Math.ceil(room.left) + MARGIN,
    top: Math.ceil(room.top) + gap,
    width: Math.floor(room.width) - 2 * MARGIN,
    height: Math.floor(room.height) - 2 * gap,
  };
}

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
  for (const hook of ["collapseSidebar", "renderCameraViews", "clientSettingChanged"] as const) Hooks.on(hook, fitSoon);
  fitSoon();
  return fit;
}
