/** About two lines: a text whose top is lower than this above the box's edge does not count as in view. */
const READABLE = 60;

/** Brings a text or an answer into view as it is posted, since a long one may fill the stage. */
export class NewPosts {
  readonly #seen = new Set<string>();

  /** `opening`: the window has only just been drawn, so nothing in it is new. */
  follow(content: HTMLElement, opening: boolean): void {
    const posts = [...content.querySelectorAll<HTMLElement>("[data-post]")];
    const fresh = posts.find(({ dataset: { post = "" } }) => !this.#seen.has(post));
    for (const { dataset } of posts) this.#seen.add(dataset.post ?? "");
    const box = fresh?.closest(".rnvp-prompt-body");
    if (opening || !fresh || !box) return;
    fresh.closest("details")?.toggleAttribute("open", true);
    const [post, view] = [fresh.getBoundingClientRect(), box.getBoundingClientRect()];
    const shows = post.top >= view.top && Math.min(post.bottom, post.top + READABLE) <= view.bottom;
    if (!shows) box.scrollTop += Math.min(post.top - view.top, post.bottom - view.bottom + READABLE / 2);
  }
}
