/** The window's one live region. Each thing is said once, when its key first appears. */
export class Announcer {
  #live: HTMLElement | undefined;
  /** It is rewritten in place, since a new node would have the whole table's styles worked out again. */
  readonly #text = new Text();
  #said: string[] = [];

  attach(content: HTMLElement): void {
    this.#live = Object.assign(content.ownerDocument.createElement("div"), { className: "rnvp-live" });
    this.#live.setAttribute("aria-live", "polite");
    this.#said = [];
    content.append(this.#live);
  }

  say(now: { key: string; text: string }[]): void {
    const fresh = now.filter(({ key }) => !this.#said.includes(key));
    this.#said = now.map(({ key }) => key);
    if (fresh.length === 0) return;
    this.#text.data = fresh.map(({ text }) => text).join(" ");
    // A browser that translates the page takes the node out.
    if (this.#text.parentNode !== this.#live) this.#live?.replaceChildren(this.#text);
  }
}
