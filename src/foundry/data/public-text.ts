/** A link or an embed, such as `@UUID[Actor.id]{label}`, and an inline roll, such as `[[/r 1d6]]{label}`. */
const LINK = /@(\w+)\[([^\]]*)\](?:\{([^}]*)\})?/g;
const ROLL = /\[\[(?:\/\w+ )?(.*?)\]{2,3}(?:\{([^}]*)\})?/g;

/** What a link with no label shows: the name of its document. */
function nameAt(kind: string, target: string): string {
  if (kind !== "UUID") return kind === "Embed" || kind === "Compendium" ? "" : target;
  try {
    const found: unknown = foundry.utils.fromUuidSync(target.replace(/#.*/, ""));
    return found instanceof Object && "name" in found && typeof found.name === "string" ? found.name : "";
  } catch {
    // Foundry throws for what lies inside a document of a compendium that it has not loaded.
    return "";
  }
}

export const withoutLinks = (text: string): string =>
  text
    .replace(LINK, (_, kind: string, target: string, label?: string) => label ?? nameAt(kind, target))
    .replace(ROLL, (_, formula: string, label?: string) => label ?? formula)
    .replace(/[ \t\r\n]+/g, " ")
    .trim();

/** A parsed document runs and loads nothing. */
export const parseHtml = (html: string): HTMLElement => new DOMParser().parseFromString(html, "text/html").body;

/** What a player would read of the HTML that Foundry's editor wrote. */
export function publicText(html: string): string {
  const spaced = html.replace(/<(br|\/?(p|li|div|h[1-6]|td|th|section|blockquote|summary))\b/gi, " $&");
  const body = parseHtml(spaced);
  for (const hidden of body.querySelectorAll(".secret:not(.revealed), [hidden], script, style")) hidden.remove();
  return withoutLinks(body.textContent);
}
