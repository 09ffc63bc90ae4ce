const BOXES =
  ".rnvp-prompt-body, .rnvp-panel-body, .rnvp-page-of, .rnvp-menu, .rnvp-last-words, .rnvp-betting, .rnvp-bank, .rnvp-stop, .rnvp-notice, .rnvp-late > div";
/** Time to read a screenful aloud. */
const PAGE_MS = 15_000;
/** A line or two of the last page stay in view. */
const PAGE_SHARE = 0.8;

const hasMore = (box: Element): boolean => box.scrollHeight - box.clientHeight - box.scrollTop > 4;

/**
 * Marks a box that goes on below with `data-more`, since a touch screen shows no scrollbar. Nobody can scroll a
 * television, so on the display view such a box turns its own pages, and then begins again.
 */
export function followOverflow(content: HTMLElement): void {
  let due = false;
  let turning: ReturnType<typeof setTimeout> | undefined;
  const boxes = (): Element[] => [...content.querySelectorAll(BOXES)];

  function turn(): void {
    turning = undefined;
    for (const box of boxes()) box.scrollTop = hasMore(box) ? box.scrollTop + PAGE_SHARE * box.clientHeight : 0;
    look();
  }

  function look(): void {
    due = false;
    const all = boxes().map((box) => ({ box, more: hasMore(box), begun: box.scrollTop > 0 }));
    for (const { box, more } of all) box.toggleAttribute("data-more", more);
    if (content.querySelector(".rnvp-display") && all.some(({ more, begun }) => more || begun)) {
      turning ??= setTimeout(turn, PAGE_MS);
      return;
    }
    clearTimeout(turning);
    turning = undefined;
  }

  // With the next frame, which lays the page out anyway.
  function soon(): void {
    if (!due) content.ownerDocument.defaultView?.requestAnimationFrame(look);
    due = true;
  }

  new MutationObserver(soon).observe(content, { subtree: true, childList: true, attributeFilter: ["open"] });
  new ResizeObserver(soon).observe(content);
  content.addEventListener("scroll", soon, { capture: true, passive: true });
}
