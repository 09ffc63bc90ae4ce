import { escapeRegExp } from "es-toolkit";

/** Their text cannot hold an element. */
const PLAIN = "textarea, option, svg";

/** Marks these names wherever they stand, so that a browser which translates the page leaves them alone. */
export function markNames(root: Element, names: string[]): void {
  if (names.length === 0) return;
  const page = root.ownerDocument;
  const any = names.toSorted((a, b) => b.length - a.length).map(escapeRegExp);
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${any.join("|")})(?![\\p{L}\\p{N}])`, "u");
  const walker = page.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const found: Node[] = [];
  while (walker.nextNode()) if (pattern.test(walker.currentNode.nodeValue ?? "")) found.push(walker.currentNode);
  for (const node of found) {
    const [parent, text] = [node.parentElement, node.nodeValue ?? ""];
    if (!parent || parent.closest(PLAIN)) continue;
    if (parent.childNodes.length === 1 && names.includes(text.trim())) {
      parent.translate = false;
      continue;
    }
    // One element for one text, of a kind that no stylesheet knows, so that the layout stays as it is.
    const sentence = page.createElement("rnvp-words");
    const name = (textContent: string): Node =>
      Object.assign(page.createElement("rnvp-words"), { textContent, translate: false });
    sentence.append(...text.split(pattern).map((part, place) => (place % 2 ? name(part) : part)));
    parent.replaceChild(sentence, node);
  }
}
