import morphdom from "morphdom";
import { meaningOf } from "./stale-clicks.ts";
import { markNames } from "./names.ts";

/**
 * Changes only what differs, so that focus, caret, scroll, folds and running animations all survive other people's
 * moves.
 */
export function morph(content: HTMLElement, drawing: string | Element, names: string[] = []): void {
  const template = content.ownerDocument.createElement("template");
  if (typeof drawing === "string") template.innerHTML = drawing;
  else template.content.append(drawing);
  const next = template.content.firstElementChild;
  const root = content.querySelector(":scope > .rnvp");
  if (!next) return;
  markNames(next, names);
  if (!root) return content.prepend(next);

  const focused = content.ownerDocument.activeElement;
  const hadFocus = root.contains(focused);
  const meaning = focused && meaningOf(focused);
  // A control that is about to go is left first. That saves a field, and spares Chromium a layout of the half-changed
  // page, which it makes whenever the focus is removed.
  const leaving = root.querySelector<HTMLElement>("[id]:focus");
  if (leaving && !next.querySelector(`#${CSS.escape(leaving.id)}`)) leaving.blur();
  morphdom(root, next, {
    onBeforeElUpdated(from, to) {
      if (from.hasAttribute("data-missing") && from.getAttribute("data-missing") === to.getAttribute("src"))
        return false;
      // What one person unfolded must not stay open for the next.
      if (from.localName === "details" && from.dataset.of === to.dataset.of)
        to.toggleAttribute("open", from.hasAttribute("open"));
      for (const mark of ["data-fresh", "data-more"]) if (from.hasAttribute(mark)) to.toggleAttribute(mark, true);
      return !from.isEqualNode(to);
    },
  });
  // An untouched field may still show a draft that has since been saved or dropped.
  for (const field of root.querySelectorAll<HTMLInputElement>("[data-draft]")) {
    const { value = "" } = field.dataset;
    if (field.value !== value) field.value = value;
  }
  if (!hadFocus) return;
  const unchanged = (control: Element): boolean => !control.matches(":disabled") && meaningOf(control) === meaning;
  const { activeElement } = content.ownerDocument;
  if (activeElement && root.contains(activeElement) && unchanged(activeElement)) return;
  // The control was moved, disabled, removed or put to another use. The keyboard then rests beside the buttons, never
  // on one that it could press.
  const same = focused?.id ? root.querySelector<HTMLElement>(`#${CSS.escape(focused.id)}`) : null;
  (same && unchanged(same) ? same : root.querySelector<HTMLElement>("[data-rest]"))?.focus({ preventScroll: true });
}
