// The room that Foundry's page leaves for a window.

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const MARGIN = 8;
/** With less room than this, the window covers the sidebar, then the cameras, rather than shrink further. */
const LEAST = { width: 640, height: 420 };
/** Beside an open sidebar, the floating chat is left clear only by a window that is still this wide. */
const AMPLE = 1000;
/** A page that is narrower or lower than this is a phone's. */
const PHONE = { width: 720, height: 500 };
/** Lower than this, the window takes all the height that there is. */
const LOW = 740;

/** Its column is there even when it is not in use, and then the chat's input is elsewhere. */
const FLOATING_CHAT = "#chat-notifications:has(#chat-message)";

export const neighbours = (): Element[] =>
  ["#camera-views", "#sidebar", FLOATING_CHAT].flatMap((selector) => document.querySelector(selector) ?? []);

export const onPhone = (): boolean => innerWidth < PHONE.width || innerHeight < PHONE.height;

/** What a phone's keyboard leaves of the page. Someone who has zoomed in wants to see only a part of it. */
export function visiblePage(): Box {
  const view = visualViewport;
  if (!view || view.scale > 1.01) return { left: 0, top: 0, width: innerWidth, height: innerHeight };
  return { left: view.offsetLeft, top: view.offsetTop, width: view.width, height: view.height };
}

/** The largest part of `room` that lies to one side of `taken`. */
export function beside(room: Box, taken: DOMRect): Box {
  if (taken.width === 0 || taken.height === 0) return room;
  const [right, bottom] = [room.left + room.width, room.top + room.height];
  const [left, top] = [Math.max(room.left, taken.right), Math.max(room.top, taken.bottom)];
  const sides = [
    { ...room, width: Math.min(right, taken.left) - room.left },
    { ...room, height: Math.min(bottom, taken.top) - room.top },
    { ...room, left, width: right - left },
    { ...room, top, height: bottom - top },
  ];
  return sides.reduce((a, b) => (b.width * b.height > a.width * a.height ? b : a));
}

export const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;

function leaveClear(room: Box, neighbour: Element): Box {
  const left = beside(room, neighbour.getBoundingClientRect());
  const leastWidth = neighbour.matches(FLOATING_CHAT) && ui.sidebar.expanded ? AMPLE : LEAST.width;
  return left.width < leastWidth || left.height < LEAST.height ? room : left;
}

/** As large as the page allows beside the cameras, the sidebar and the chat, wherever they are and whatever their scale. */
export function fittedPosition(): Box {
  if (onPhone()) return visiblePage();
  const room = neighbours().reduce(leaveClear, visiblePage());
  const gap = room.height < LOW ? 0 : MARGIN;
  return {
    left: Math.ceil(room.left) + MARGIN,
    top: Math.ceil(room.top) + gap,
    width: Math.floor(room.width) - 2 * MARGIN,
    height: Math.floor(room.height) - 2 * gap,
  };
}
