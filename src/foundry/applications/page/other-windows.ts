// The system's other windows, such as a sheet, keep off the X-card.
import { clamp } from "es-toolkit";
import { beside, onPhone, overlap, visiblePage } from "./room.ts";

/** The table's, or with the table out of sight, the sidebar's. */
const xCard = (): DOMRect | undefined =>
  [...document.querySelectorAll("#rnvp-table #rnvp-x-card"), ...document.querySelectorAll(".rnvp-launcher-xCard")]
    .map((card) => card.getBoundingClientRect())
    .find(({ width }) => width > 0);

/** On a phone each takes all the room beside it. Elsewhere one is only moved if it covers it. */
function clearXCard(): void {
  for (const app of foundry.applications.instances.values()) {
    // A detached window is in a page of its own.
    const frame = app.options.classes.includes("rnvp-window") && document.getElementById(app.id);
    const card = frame && app.id !== "rnvp-table" && xCard();
    if (!card) continue;
    const [room, box] = [beside(visiblePage(), card), frame.getBoundingClientRect()];
    if (onPhone() && !app.minimized) app.setPosition(room);
    else if (overlap(box, card)) {
      const [width, height] = [Math.min(box.width, room.width), Math.min(box.height, room.height)];
      const left = clamp(box.left, room.left, room.left + room.width - width);
      const top = clamp(box.top, room.top, room.top + room.height - height);
      app.setPosition({ left, top, ...(!app.minimized && { width, height }) });
    }
  }
}

/** Whenever a window is drawn or dragged, or the page changes shape: a frame later, once everything has been placed. */
export function keepXCardClear(): void {
  const soon = (): void => void requestAnimationFrame(clearXCard);
  Hooks.on("renderApplicationV2", soon);
  Hooks.on("closeApplicationV2", soon);
  for (const type of ["resize", "pointerup"]) addEventListener(type, soon, { capture: true });
  visualViewport?.addEventListener("resize", soon);
}
