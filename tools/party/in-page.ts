// What runs inside a player's page. Playwright's own waits poll at each frame, and its click takes a dozen round trips:
// these do the usual case in one. They are text, since tsx adds helpers of its own to a function's source.

/** After this long, the caller falls back on Playwright, which says what it was waiting for if it gives up. */
const PATIENCE_MS = 2000;

const REVISION = `Number(document.querySelector(".rnvp-table")?.dataset.rev)`;

/** Resolves to the expression's value as soon as it has one that is true, or else to null. */
const soon = (expression: string): string => `new Promise((resolve) => {
  const look = () => ${expression};
  if (look()) return resolve(look());
  const end = (value) => (observer.disconnect(), clearTimeout(timer), resolve(value));
  const observer = new MutationObserver(() => look() && end(look()));
  const timer = setTimeout(end, ${PATIENCE_MS}, null);
  observer.observe(document, { subtree: true, childList: true, attributes: true });
})`;

const hasRevision = (least: number): string => `${REVISION} >= ${least}`;
export const awaitRevision = (least: number): string => soon(hasRevision(least));

/** The same, once this control no longer waits for its answer: another move may have come in before its own. */
export const awaitAnswer = (id: string, least: number): string =>
  soon(`${hasRevision(least)} && !document.querySelector('#rnvp-${id}[aria-busy="true"]')`);

export interface Aim {
  x: number;
  y: number;
  revision: number;
}

/**
 * Resolves to the `Aim` of a control that is in view and not covered, or else to null. Should the page shift before
 * the mouse goes down, the click is swallowed: `LANDED` then says that it has yet to be made.
 */
export const aimAt = (selector: string): string => `${soon(`document.querySelector(${JSON.stringify(selector)})`)}
  .then((control) => {
    if (!control?.checkVisibility()) return null;
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    if (!control.contains(document.elementFromPoint(x, y))) return null;
    const guard = (globalThis.clickGuard = Object.assign(new AbortController(), { missed: false, landed: false }));
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
      addEventListener(type, (event) => {
        guard.missed ||= !event.target.closest?.(${JSON.stringify(selector)});
        if (type === "click") (guard.landed = !guard.missed), guard.abort();
        if (guard.missed) event.preventDefault(), event.stopImmediatePropagation();
      }, { capture: true, signal: guard.signal });
    }
    return { x, y, revision: ${REVISION} };
  })`;

/** A page with no guard is one that the click has reloaded. */
export const LANDED = `(globalThis.clickGuard?.abort(), globalThis.clickGuard?.landed ?? true)`;
