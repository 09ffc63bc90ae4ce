const STOPS = ":is(button, input, select, textarea, summary, [tabindex]):not([tabindex='-1'])";

/**
 * The keyboard rests beside the buttons, which are last in the table. From there Tab goes past them to the top, through
 * all the rest, and only then leaves.
 */
export function goRoundByTab(content: HTMLElement): void {
  let fromRest = false;
  content.addEventListener("keydown", (event) => {
    if (event.key !== "Tab" || event.shiftKey) return;
    // Every target in a window is an element.
    const from = event.target as Element;
    const stops = [...content.querySelectorAll<HTMLElement>(STOPS)].filter((one) => one.offsetParent !== null);
    fromRest = from.matches("[data-rest]") || (fromRest && from.closest("#rnvp-dock") !== null);
    if (!fromRest || stops.some((one) => from.compareDocumentPosition(one) & Node.DOCUMENT_POSITION_FOLLOWING)) return;
    fromRest = false;
    event.preventDefault();
    stops[0]?.focus();
  });
}
