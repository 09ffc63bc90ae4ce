/** About the time that it takes to see a change and hold back a click that was already on its way. */
const REACTION_MS = 400;
/** How much of the smaller of two places they must share to count as the same place. */
const SAME_PLACE = 0.2;

interface Place {
  meaning: string;
  box: DOMRect;
}

/** What a control does and to whom. A button that keeps its id for the next seat is another control. */
export function meaningOf(control: Element): string {
  // The attribute was written by this system's own views, from an Intent.
  const { type, seat } = JSON.parse(control.getAttribute("data-intent") ?? "{}") as { type?: string; seat?: number };
  return [control.id, type, seat].join();
}

function coincide(a: DOMRect, b: DOMRect): boolean {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return width > 0 && height > 0 && width * height > SAME_PLACE * Math.min(a.width * a.height, b.width * b.height);
}

/**
 * A control that appears where another could be clicked a moment ago carries `data-fresh` for that moment, and the
 * stylesheet lets the pointer through it. The X-card never does. The keyboard is looked after by `morph`.
 */
export function guardAgainstStaleClicks(content: HTMLElement): void {
  let usable: Place[] = [];
  const vacated = new Set<Place>();
  let controls: (Place & { control: Element })[] = [];
  let due = false;

  function mark(): void {
    for (const { control, meaning, box } of controls) {
      const fresh = [...vacated].some((place) => place.meaning !== meaning && coincide(place.box, box));
      control.toggleAttribute("data-fresh", fresh && control.id !== "rnvp-x-card");
    }
  }

  function measure(): void {
    const { x, y } = content.getBoundingClientRect();
    controls = [...content.querySelectorAll("button[data-intent]")].map((control) => {
      const { left, top, width, height } = control.getBoundingClientRect();
      return { control, meaning: meaningOf(control), box: new DOMRect(left - x, top - y, width, height) };
    });
    usable = controls.filter(({ control, box }) => box.width > 0 && control.ariaDisabled !== "true");
  }

  function survey(): void {
    if (!due) return;
    due = false;
    const before = usable;
    measure();
    const gone = before.filter((was) => !usable.some((is) => is.meaning === was.meaning && coincide(is.box, was.box)));
    for (const place of gone) vacated.add(place);
    mark();
    if (gone.length === 0) return;
    setTimeout(() => {
      for (const place of gone) vacated.delete(place);
      mark();
    }, REACTION_MS);
  }

  // With the next frame, which lays the page out anyway, unless the pointer comes first.
  new MutationObserver(() => {
    if (!due) content.ownerDocument.defaultView?.requestAnimationFrame(survey);
    due = true;
  }).observe(content, { subtree: true, childList: true, attributeFilter: ["data-intent", "aria-disabled"] });
  for (const type of ["pointermove", "pointerdown"]) content.addEventListener(type, survey, { capture: true });
  // What the user scrolls or resizes takes nobody by surprise.
  const follow = (): void => (due ? survey() : measure());
  content.addEventListener("scroll", follow, { capture: true, passive: true });
  new ResizeObserver(follow).observe(content);
}
