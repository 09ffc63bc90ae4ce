import { h, parseHTML } from "./dom.ts";
import { FORMULA, Roll } from "./roll.ts";

const MARKUP =
  /\[\[(?<roll>.*?)\]\]|@UUID\[(?<uuid>[^\]]+)\](?:\{(?<name>[^}]+)\})?|(?<url>(?:https?:\/\/|www\.)[^\s<]+)/g;

async function replacement({ roll, uuid, name, url }: Record<string, string | undefined>): Promise<HTMLElement> {
  if (url) return h("a", { class: "hyperlink", href: url, target: "_blank", rel: "noopener" }, url);
  if (uuid) return h("a", { class: "content-link", "data-link": true, "data-uuid": uuid, tabindex: "0" }, name ?? uuid);
  const total = roll && FORMULA.test(roll) ? (await new Roll(roll).evaluate({ allowInteractive: false })).total : roll;
  return h("a", { class: "inline-roll inline-result" }, String(total));
}

/**
 * Turns `[[rolls]]`, `@UUID[links]` and bare addresses into elements (API, TextEditor.enrichHTML). It reads decoded
 * text nodes, so character references do not protect what a player typed; an element in the middle of it does.
 */
export async function enrich(html: string): Promise<DocumentFragment> {
  const fragment = parseHTML(html);
  const walker = document.createTreeWalker(fragment, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) if (walker.currentNode instanceof Text) nodes.push(walker.currentNode);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(MARKUP)].reverse()) {
      if (match.groups?.url && node.parentElement?.closest("a")) continue;
      const found = node.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(await replacement(match.groups ?? {}));
    }
  }
  return fragment;
}
