/** What one measure lets pass, and what it insists on. All are selectors. */
export interface Rules {
  /** The boxes that may scroll. */
  scrolls: string;
  /** The texts that may end in an ellipsis. */
  shortened: string;
  /** What must show whole without scrolling. */
  inView: string[];
}

/** Runs in the page. Measures every line of text in the table, and says which are cut off or run into something. */
export function layoutFaults({ scrolls, shortened, inView }: Rules): string[] {
  type Box = { left: number; top: number; right: number; bottom: number };
  const SLACK = 1.5;
  const table = document.querySelector(".rnvp-table")!;
  const found = new Set<string>();
  const nameOf = (element: Element) => {
    const named = element.closest("[id], [class]")!;
    const text = element.textContent!.replace(/\s+/g, " ").trim().slice(0, 28);
    return `${named.id ? `#${named.id}` : `.${named.classList[0]}`}${text && ` “${text}”`}`;
  };
  const common = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isSomething = (box: Box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const pastSide = (box: Box, frame: Box) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const pastEnd = (box: Box, frame: Box) => box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;

  // The boxes that something must stay in: those that hide what sticks out, and those whose edge shows.
  const frames = new Map<Element, { element: Element; box: Box; clips: boolean; scrolling: boolean }[] | null>();
  /** Null inside what is only there for a screen reader. */
  function framesOf(element: Element) {
    if (frames.has(element)) return frames.get(element)!;
    const outer = element === table ? [] : framesOf(element.parentElement!);
    const { overflowY, clipPath, display } = getComputedStyle(element);
    const clips = element === table || (overflowY !== "visible" && display !== "inline");
    const edged = element.matches(".rnvp-button, .rnvp-theme, .rnvp-dock, .rnvp-bar");
    const own = { element, box: element.getBoundingClientRect(), clips, scrolling: overflowY === "auto" };
    frames.set(element, !outer || clipPath === "inset(50%)" ? null : clips || edged ? [own, ...outer] : outer);
    return frames.get(element)!;
  }

  /** The part of a box that shows. */
  function shownOf(element: Element, whole: Box, within = framesOf(element)!): Box {
    let box = whole;
    for (const frame of within) {
      const mayHide = frame.scrolling ? frame.element.matches(scrolls) : frame.element.matches(shortened);
      if (pastEnd(box, frame.box) && frame.scrolling && !mayHide) found.add(`${nameOf(frame.element)} has to scroll`);
      else if (isSomething(box) && (pastSide(box, frame.box) || pastEnd(box, frame.box)))
        if (!mayHide || (frame.scrolling && pastSide(box, frame.box)))
          found.add(
            `${nameOf(element)} ${frame.clips ? "is cut off by" : "sticks out of"} ${nameOf(frame.element).split(" ")[0]}`,
          );
      if (frame.clips) box = common(box, frame.box);
      if (!isSomething(box)) break;
    }
    return box;
  }

  const shows = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: false }) && framesOf(element) !== null;
  const things: { element: Element; box: Box; kind: "text" | "control" | "piece" }[] = [];
  const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement!;
    if (!text.textContent!.trim() || element.closest("svg, select, textarea") || !shows(element)) continue;
    range.selectNode(text);
    const size = parseFloat(getComputedStyle(element).fontSize);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const middle = (top + bottom) / 2;
      const letters = { left, right, top: middle - 0.36 * size, bottom: middle + 0.42 * size };
      if (right > left) things.push({ element, box: shownOf(element, letters), kind: "text" });
    }
  }
  if (things.length === 0 && !table.matches("[data-light=stopped]")) found.add("there is no text to measure");
  for (const [kind, selector] of [
    ["control", "button, select, input, textarea"],
    ["piece", ".rnvp-card, .rnvp-die, .rnvp-piles, .rnvp-portrait"],
  ] as const)
    for (const element of table.querySelectorAll(selector)) {
      if (!shows(element)) continue;
      const box = element.getBoundingClientRect();
      const within = framesOf(element.parentElement!)!.filter(({ clips }) => clips);
      // A picture may run off the edge.
      const shown =
        kind === "control"
          ? shownOf(element, box, within)
          : within.reduce((part, frame) => common(part, frame.box), box as Box);
      things.push({ element, box: shown, kind });
    }

  const layerOf = (element: Element) => element.closest(".rnvp-menu");
  const visible = things.filter(({ box }) => isSomething(box));
  for (const [index, one] of visible.entries())
    for (const other of visible.slice(index + 1)) {
      // Texts come first. They must stay clear of everything, and controls of each other.
      if (one.kind === "piece" || (one.kind === "control" && other.kind === "piece")) continue;
      if (!isSomething(common(one.box, other.box)) || layerOf(one.element) !== layerOf(other.element)) continue;
      if (other.element.contains(one.element) || one.element.contains(other.element)) continue;
      // A seat's tags are pinned on its edge, the speaker's card lies on their portrait, and a note lies under its field.
      const onPaper = one.element.closest(".rnvp-prop") ? ".rnvp-figure" : ".rnvp-theme";
      const whole = other.kind === "control" ? ".rnvp-seat, .rnvp-note-line, .rnvp-themes > li" : onPaper;
      if (one.element.closest(whole)?.contains(other.element)) continue;
      found.add(`${nameOf(one.element)} overlaps ${nameOf(other.element)}`);
    }

  for (const selector of inView) {
    const element = table.querySelector(selector);
    const hidden = (box: Box) => framesOf(element!)!.some((frame) => frame.clips && pastEnd(box, frame.box));
    if (!element || !shows(element) || hidden(element.getBoundingClientRect())) found.add(`${selector} is not in view`);
  }
  return [...found];
}
