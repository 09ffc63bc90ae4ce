const SLIDE = { duration: 400, easing: "ease-out", fill: "backwards" } as const;
const TURN = { duration: 350, easing: "ease-out" } as const;
const BETWEEN_CARDS_MS = 50;

/** Where a card lies, and which it is. */
function keyOf(card: Element): string {
  const place = [...(card.parentElement?.children ?? [])].indexOf(card);
  return [(card.closest("li[id]") ?? card.closest("[id]"))?.id, place, card.ariaLabel].join();
}

function slide(cards: Element[], content: HTMLElement): void {
  const felt = content.querySelector(".rnvp-felt")?.getBoundingClientRect();
  const shoe = content.querySelector(".rnvp-shoe")?.getBoundingClientRect();
  // Where the shoe does not show, the cards come from its corner all the same.
  const [x, y] = shoe?.width ? [shoe.left, shoe.top] : [felt?.right ?? 0, felt?.top ?? 0];
  const boxes = cards.map((card) => ({ card, box: card.getBoundingClientRect() }));
  for (const [order, { card, box }] of boxes.entries()) {
    const transform = `translate(${x - box.left}px, ${y - box.top}px) rotate(24deg)`;
    const frames = [{ transform, opacity: 0 }, { opacity: 1, offset: 0.15 }, { transform: "none" }];
    card.animate(frames, { ...SLIDE, delay: order * BETWEEN_CARDS_MS });
  }
}

function turn(card: Element): void {
  card.animate({ transform: ["perspective(30em) rotateY(90deg)", "none"] }, TURN);
  // The Bank's row is centred, so each new card moves it aside.
  const place = card.closest(".rnvp-themes:has(#rnvp-next-card) > li + li");
  place?.parentElement?.animate({ transform: [`translateX(${place.clientWidth / 2}px)`, "none"] }, TURN);
}

/** Moves each card once, when it is dealt. A stylesheet would move it again whenever a panel or a stop uncovers it. */
export class Dealing {
  readonly #seen = new Set<string>();
  #round = "";

  /** With `still`, the cards on the table count as dealt, and none moves. */
  follow(content: HTMLElement, round: string, still: boolean): void {
    if (round !== this.#round) this.#seen.clear();
    this.#round = round;
    const fresh = [...content.querySelectorAll(".rnvp-card[data-suit]")].filter((card) => {
      const key = keyOf(card);
      return !this.#seen.has(key) && this.#seen.add(key);
    });
    if (fresh.length === 0 || still) return;
    const held = fresh.filter((card) => card.closest(".rnvp-hand"));
    if (held.length > 0) slide(held, content);
    for (const card of fresh) if (!held.includes(card)) turn(card);
  }
}
