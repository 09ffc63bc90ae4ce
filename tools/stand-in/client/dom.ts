type Child = Node | string | false | undefined;

/** Builds an element. Strings become text, never markup. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string | boolean | undefined> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function button(text: string, onClick: () => unknown, attributes: Record<string, string> = {}): HTMLElement {
  const element = h("button", { type: "button", ...attributes }, text);
  element.addEventListener("click", () => void onClick());
  return element;
}

export function onChange<E extends HTMLElement>(element: E, listener: (element: E) => unknown): E {
  element.addEventListener("change", () => void listener(element));
  return element;
}

export function parseHTML(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}
