import type { Intent } from "../../views/common/intent.ts";
import { guardAgainstStaleClicks } from "./stale-clicks.ts";
import { textOf } from "../base/files.ts";
import { start } from "../base/tasks.ts";
import type { DraftBox } from "../base/memory.ts";
import { NO_PORTRAIT } from "../../views/common/labels.ts";

/** Keys that a host may take for its own ends, and that a keyboard user needs here. */
const OWN_KEYS = ["Tab", "Enter", " ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown"];

// The attribute was written by this system's own views, from an Intent.
const intentIn = (json: string | undefined): Intent | null => (json ? (JSON.parse(json) as Intent) : null);

const closest = (event: Event, selector: string): HTMLInputElement | null =>
  // Not `instanceof`: a detached window has classes of its own. Every target in a window is an element.
  (event.target as Element).closest<HTMLInputElement>(selector);

interface Listeners {
  /** `value` is that of the field or list, or the text of a dropped file. */
  act: (intent: Intent, value: string) => void;
  /** Says why a control cannot be used. */
  refuse: (why: string) => void;
  drafts: () => DraftBox;
}

/** Turns what is done in a window into intents. */
export function bindControls(content: HTMLElement, { act, refuse, drafts }: Listeners): void {
  guardAgainstStaleClicks(content);
  // A click beside the controls leaves the focus in the window, where Tab is ours.
  content.tabIndex = -1;
  let clicked = "";
  content.addEventListener("click", (event) => {
    const button = closest(event, "button[data-intent]");
    const intent = intentIn(button?.dataset.intent);
    if (!button || !intent) return;
    // The second click of a double click would land on whatever the first one brought.
    const repeatable = intent.type === "x-card" || (intent.type === "local" && button.id === clicked);
    if (event.detail > 1 && !repeatable) return;
    clicked = button.id;
    if (button.dataset.why) refuse(button.dataset.why);
    else if (button.ariaBusy !== "true") act(intent, "");
  });
  content.addEventListener("input", (event) => {
    const field = closest(event, "[data-draft]");
    if (field?.dataset.draft) drafts().set(field.dataset.draft, field.value);
  });
  const commit = (event: Event, selector: string): void => {
    const field = closest(event, selector);
    const intent = intentIn(field?.dataset.change);
    if (field && intent) act(intent, field.value);
  };
  content.addEventListener("change", (event) => {
    event.stopPropagation();
    commit(event, "select[data-change]");
  });
  // Leaving a field saves it, even a draft that came back after a reload and so fires no change.
  content.addEventListener("focusout", (event) => commit(event, "[data-draft][data-change]"));
  // A portrait whose file has gone gives way to the blank one, until the table names another.
  const onError = (event: Event): void => {
    const picture = closest(event, "img:is(.rnvp-portrait, .rnvp-member > *):not([data-missing])");
    picture?.setAttribute("data-missing", picture.getAttribute("src") ?? "");
    picture?.setAttribute("src", NO_PORTRAIT);
  };
  content.addEventListener("error", onError, { capture: true });
  const onFile = (event: DragEvent): void => {
    const intent = intentIn(closest(event, "[data-drop]")?.dataset.drop);
    if (!intent || !event.dataTransfer?.types.includes("Files")) return;
    // Or the browser would open the file in place of the game.
    event.preventDefault();
    const file = event.type === "drop" && event.dataTransfer.files[0];
    if (file) start(textOf(file).then((text) => act(intent, text)));
  };
  for (const name of ["dragover", "drop"] as const) content.addEventListener(name, onFile);
  // On the frame, since Tab must also get past the buttons of its header.
  (content.closest<HTMLElement>(".rnvp-window") ?? content).addEventListener("keydown", (event) => {
    // A held key would press Borrow or Hit again each time that the table answers.
    if (event.repeat && event.key === "Enter" && !closest(event, "textarea")) event.preventDefault();
    if (OWN_KEYS.includes(event.key)) event.stopPropagation();
    const field = event.key === "Enter" && !event.isComposing ? closest(event, "input, [data-enter]") : null;
    if (!field) return;
    event.preventDefault();
    const intent = intentIn(field.dataset.enter ?? field.dataset.change);
    if (intent) act(intent, field.value);
  });
}
