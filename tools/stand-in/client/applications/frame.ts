import { h } from "../dom.ts";
import { boot } from "../state.ts";

export interface Position {
  width: number | "auto";
  height: number | "auto";
  left?: number;
  top?: number;
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string;
  minimizable: boolean;
  resizable: boolean;
  contentTag: keyof HTMLElementTagNameMap;
  contentClasses: string[];
}

export interface Frame {
  header: HTMLElement;
  title: HTMLElement;
  close: HTMLElement;
  content: HTMLElement;
  resize: HTMLElement | undefined;
}

/** The markup of a window (wiki, api/applicationv2). */
export function buildFrame(element: HTMLElement, options: WindowOptions): Frame {
  const title = h("h1", { class: "window-title" });
  const attributes = { type: "button", class: "header-control", "data-action": "close", "aria-label": "Close Window" };
  const close = h("button", attributes, "×");
  const detach = h("button", { ...attributes, "data-action": "detach", "aria-label": "Detach or attach" }, "↗");
  const icon = h("i", { class: `window-icon ${options.icon}`, inert: true });
  const header = h("header", { class: "window-header" }, icon, title, boot.generation >= 14 && detach, close);
  const content = h(options.contentTag, { class: ["window-content", ...options.contentClasses].join(" ") });
  const resize = options.resizable ? h("div", { class: "window-resize-handle" }) : undefined;
  element.classList.add("application");
  element.append(header, content, ...(resize ? [resize] : []));
  return { header, title, close, content, resize };
}

const clamp = (value: number, max: number): number => Math.max(0, Math.min(value, max));

/** Keeps the window inside the viewport, centred until it is moved (types, ApplicationV2#_updatePosition). */
export function place(element: HTMLElement, wanted: Position): Position {
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView ?? window;
  const width = wanted.width === "auto" ? "auto" : clamp(wanted.width, innerWidth);
  const height = wanted.height === "auto" ? "auto" : clamp(wanted.height, innerHeight);
  element.style.width = width === "auto" ? "" : `${width}px`;
  element.style.height = height === "auto" ? "" : `${height}px`;
  const [spareX, spareY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  const left = clamp(wanted.left ?? spareX / 2, spareX);
  const top = clamp(wanted.top ?? spareY / 2, spareY);
  element.style.left = `${left}px`;
  element.style.top = `${top}px`;
  return { width, height, left, top };
}

/** Reports a drag of `handle`, with the box that `element` had when it began. */
export function onDrag(
  element: HTMLElement,
  handle: HTMLElement,
  move: (start: DOMRect, dx: number, dy: number) => void,
): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.target instanceof Element && down.target.closest("button")) return;
    const start = element.getBoundingClientRect();
    const follow = (event: PointerEvent): void =>
      move(start, event.clientX - down.clientX, event.clientY - down.clientY);
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener("pointermove", follow);
    handle.addEventListener("lostpointercapture", () => handle.removeEventListener("pointermove", follow), {
      once: true,
    });
  });
}
