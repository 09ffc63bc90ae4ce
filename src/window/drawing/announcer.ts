/** The window's one live region. Each thing is said once, when its key first appears. */
export class Announcer {
  #live: HTMLElement | undefined;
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
    if (this.#live && fresh.length > 0) this.#live.textContent = fresh.map(({ text }) => text).join(" ");
  }
}
