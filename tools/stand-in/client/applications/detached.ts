// v14's detached windows (foundryvtt issues 13128 and 13889, and dnd5e's use of `renderChild` and `windowId`).
import { h } from "../dom.ts";
import { boot } from "../state.ts";

/** Browser windows, by the id of the application that was detached into each. */
const pages = new Map<string, Window>();

export function onlyInV14(what: string): void {
  if (boot.generation < 14) throw new Error(`${what} does not exist in Foundry v${boot.generation}.`);
}

export const pageOf = (windowId: string | undefined): Document => pages.get(windowId ?? "")?.document ?? document;

/** A page with the same styles and no script: what is in it is still run by the main one. */
export function openPage(windowId: string, { width, height }: DOMRect, onClosed: () => void): void {
  const page = open("", windowId, `popup,width=${Math.round(width)},height=${Math.round(height)}`);
  if (!page) throw new Error("The browser refused to open a window.");
  pages.set(windowId, page);
  const { documentElement, head, body } = page.document;
  const styles = [...document.querySelectorAll("style, link")].map((style) => style.cloneNode(true));
  head.append(h("base", { href: document.baseURI }), ...styles);
  documentElement.style.cssText = document.documentElement.style.cssText;
  body.className = `${document.body.className} detached`;
  page.addEventListener("pagehide", () => {
    if (pages.delete(windowId)) onClosed();
  });
  addEventListener("pagehide", () => page.close());
}

export function closePage(windowId: string): void {
  const page = pages.get(windowId);
  pages.delete(windowId);
  page?.close();
}
