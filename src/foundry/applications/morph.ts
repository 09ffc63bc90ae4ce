import morphdom from "morphdom";

/**
 * Changes only what differs, where Foundry would replace the whole of a window's content. So focus, caret, scroll,
 * folds and running animations all survive other people's moves.
 */
export function morph(content: HTMLElement, html: string): void {
  const template = content.ownerDocument.createElement("template");
  template.innerHTML = html;
  const next = template.content.firstElementChild;
  const root = content.querySelector(":scope > .rnvp");
  if (!next) return;
  if (!root) return content.prepend(next);

  const focused = content.ownerDocument.activeElement;
  const hadFocus = root.contains(focused);
  // Leaving a field saves it, so one that is about to go is left first.
  const field = root.querySelector<HTMLElement>("[data-draft][data-change]:focus");
  if (field && !next.querySelector(`#${CSS.escape(field.id)}`)) field.blur();
  morphdom(root, next, {
    onBeforeElUpdated(from, to) {
      if (from.localName === "details") to.toggleAttribute("open", from.hasAttribute("open"));
      return !from.isEqualNode(to);
    },
  });
  // An untouched field may still show a draft that has since been saved or dropped.
  for (const field of root.querySelectorAll<HTMLInputElement>("[data-draft]")) {
    const { value = "" } = field.dataset;
    if (field.value !== value) field.value = value;
  }
  if (!hadFocus || (root.contains(content.ownerDocument.activeElement) && !focused?.matches(":disabled"))) return;
  // The control was moved, disabled or removed. The keyboard then rests beside the buttons, never on one that it could press.
  const same = focused?.id ? root.querySelector<HTMLElement>(`#${CSS.escape(focused.id)}:not(:disabled)`) : null;
  (same ?? root.querySelector<HTMLElement>("[data-rest]"))?.focus({ preventScroll: true });
}
