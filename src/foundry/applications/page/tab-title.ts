let shown = "";

/** Puts words before the tab's title, or takes them off. The rest of the title is left as whoever set it had it. */
export function markTab(words: string | null): void {
  const wanted = words ? `● ${words} · ` : "";
  const { title } = document;
  const next = wanted + (title.startsWith(shown) ? title.slice(shown.length) : title);
  shown = wanted;
  if (next !== title) document.title = next;
}
