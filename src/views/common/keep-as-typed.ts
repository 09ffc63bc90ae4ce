/**
 * Foundry turns `[[1d6]]`, `@UUID[...]` and web addresses into rolls and links, one text node at a time. An element
 * around their first sign splits the node, so they stay as typed. The HTML must come from an escaping template.
 */
export const keepAsTyped = (html: string): string =>
  html.replace(/<[^>]*>|[[@]|:(?=\/\/)|(?<=www)\./gi, (found) =>
    found.startsWith("<") ? found : `<span>${found}</span>`,
  );
