import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** All that a change of theme can alter, since it only changes colours. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** What axe holds against these parts of the page, each of which must be there. */
export const violations = (page: Page, ...parts: string[]) => audit(page, { type: "tag", values: WCAG }, parts);
export const colourViolations = (page: Page, ...parts: string[]) =>
  audit(page, { type: "rule", values: COLOUR_RULES }, parts);

async function audit(page: Page, runOnly: { type: "tag" | "rule"; values: string[] }, parts: string[]) {
  // Sending axe to the page costs more than running it.
  const axeSource = (await page.evaluate("'axe' in globalThis")) ? ";" : undefined;
  const builder = new AxeBuilder({ page, axeSource }).options({ resultTypes: ["violations"], runOnly }).setLegacyMode();
  for (const part of parts) {
    if ((await page.locator(part).count()) === 0) throw new Error(`There is no ${part} to audit.`);
    builder.include(part);
  }
  const { violations } = await builder.analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}

/** Lists, and the lobby with its playsets, are meant to scroll. Nothing else in the table may be cut off, or stick out of its box. */
const LISTS = ".rnvp-panel-body, .rnvp-menu, #rnvp-lobby, .rnvp-remedies, .rnvp-prompt-body:has(.rnvp-baggage)";

export function overflows(page: Page) {
  return page.evaluate(async (lists) => {
    await document.fonts.ready;
    const found: string[] = [];
    const table = document.querySelector(".rnvp-table")!;
    const frame = table.getBoundingClientRect();
    const sidebar = document.querySelector("#sidebar")!.getBoundingClientRect();
    if (frame.right > sidebar.left || frame.bottom > innerHeight || frame.left < 0) found.push("the window");
    for (const element of [table, ...table.querySelectorAll("*")]) {
      const style = getComputedStyle(element);
      const box = element.getBoundingClientRect();
      if (
        box.width <= 1 ||
        !element.checkVisibility() ||
        element.closest("select, svg, .rnvp-unseen") ||
        element.matches("input")
      )
        continue;
      const name = `${element.localName}#${element.id}.${element.className} “${element.textContent!.replace(/\s+/g, " ").slice(0, 30)}”`;
      // A name that ends in an ellipsis is shortened on purpose, and whole in its seat's panel.
      const shortened = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
      const boxed = style.overflowY !== "visible" || element.matches("button:not(.rnvp-plate), .rnvp-dock");
      const tall = element.scrollHeight > element.clientHeight + 2 && !element.matches(lists);
      const wide = element.scrollWidth > element.clientWidth + 2 && !element.matches(".rnvp-felt");
      if (boxed && !shortened && (tall || wide)) found.push(`${name} is cut off`);
      const outside = box.left < frame.left - 1 || box.right > frame.right + 1 || box.bottom > frame.bottom + 1;
      if (outside && !element.closest(lists) && !element.closest(".rnvp-prompt-body")) found.push(`${name} sticks out`);
    }
    return found;
  }, LISTS);
}

/** The table's controls that cannot be scrolled to a place where a click would land on them. */
export function unreachable(page: Page) {
  return page.evaluate(() => {
    const all = [...document.querySelectorAll(".rnvp-table :is(button:enabled, input, select, summary)")];
    // An open menu covers what lies under it.
    const covered = (control: Element) => document.querySelector(".rnvp-menu") && control.closest(".rnvp-felt");
    const controls = all.filter((control) => control.checkVisibility() && !covered(control));
    if (controls.length === 0) return ["no control at all"];
    return controls.flatMap((control) => {
      control.scrollIntoView({ block: "center" });
      const { left, top, width, height } = control.getBoundingClientRect();
      const hit = document.elementFromPoint(left + width / 2, top + height / 2);
      return hit && control.contains(hit) ? [] : [control.id || control.outerHTML];
    });
  });
}

export const scrollsSideways = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".rnvp-table, .rnvp-stage")].flatMap((box) =>
      box.scrollWidth > box.clientWidth + 1 ? "scrolls sideways" : [],
    ),
  );
